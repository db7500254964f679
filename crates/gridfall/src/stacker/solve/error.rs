//! Why a question can't be answered.

use super::{MAX_LINES, MAX_QUEUES, Pattern};
use crate::text::counted;

/// Why a question can't be answered as it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The number of lines is out of range.
    #[error("a perfect clear takes from 1 to {MAX_LINES} lines")]
    Lines,
    /// The stack reaches above the lines to clear.
    #[error(
        "the stack is {height} rows high, more than the {} to clear{}",
        counted(*lines, "line"),
        mend(*fitting)
    )]
    #[non_exhaustive]
    TooHigh {
        /// The rows of the stack.
        height: usize,
        /// The lines to clear.
        lines: usize,
        /// The nearest number of lines that pieces could fill.
        fitting: Option<usize>,
    },
    /// No number of pieces fills the empty cells.
    #[error(
        "there {} {} in the lowest {}, and pieces fill 4, 8, 12 and so on{}",
        if *empty == 1 { "is" } else { "are" },
        counted(*empty, "empty cell"),
        counted(*lines, "row"),
        mend(*fitting)
    )]
    #[non_exhaustive]
    Cells {
        /// The empty cells under the ceiling.
        empty: usize,
        /// The lines to clear.
        lines: usize,
        /// The nearest number of lines that pieces could fill.
        fitting: Option<usize>,
    },
    /// The queues end before all pieces are placed.
    #[error(
        "this takes {}, and the queues have {given}{}",
        counted(*needed, "piece"),
        if *needed > Pattern::MAX_PIECES {
            "; no queue is that long, so start from a fuller board"
        } else {
            "; add pieces to the pattern, with a held piece first"
        }
    )]
    #[non_exhaustive]
    ShortQueues {
        /// The pieces to place.
        needed: usize,
        /// The pieces in each queue.
        given: usize,
    },
    /// The pattern has more than [`MAX_QUEUES`] queues.
    #[error(
        "the pattern has {count} queues, over the limit of {MAX_QUEUES}; \
        name more of its pieces, or start from a fuller board"
    )]
    #[non_exhaustive]
    TooManyQueues {
        /// The number of queues, those that several alternatives have counted for each.
        count: u128,
    },
    /// The pattern's alternatives are too many to merge.
    #[error("there are too many patterns to merge; split them over several runs")]
    TooManyPatterns,
    /// The solutions, each with its set of queues, would take too much memory.
    #[error(
        "there are more than {limit} solutions, the limit for this many queues; \
        name more of the pieces, or start from a fuller board"
    )]
    #[non_exhaustive]
    TooManySolutions {
        /// The most that can be listed.
        limit: usize,
    },
    /// The builds to cover, each with its set of queues, would take too much memory.
    #[error(
        "there are more than {limit} fumens, the limit for this many queues; \
        cover fewer at a time, or shorten the pattern"
    )]
    #[non_exhaustive]
    TooManyBuilds {
        /// The most that can be covered at once.
        limit: usize,
    },
    /// Saves were asked for where no piece is left over.
    #[error("no piece is left over: saves need hold, and queues of {needed} pieces")]
    #[non_exhaustive]
    NothingToSave {
        /// The pieces that a queue needs for one to be left.
        needed: usize,
    },
    /// A fumen to cover locks no piece, or more than a queue has.
    #[error(
        "a fumen to cover locks from 1 to {} pieces, one a page; painted cells are only its board",
        Pattern::MAX_PIECES
    )]
    Pieces,
    /// A page of a fumen to cover has another board than the pages before it leave.
    #[error("page {} changes the board; only pieces may be added after the first page", index + 1)]
    #[non_exhaustive]
    EditedPage {
        /// The index of the page.
        index: usize,
    },
    /// A page of a fumen to cover has its piece on full cells, or is too high.
    #[error("page {} has a piece that overlaps the stack, or is higher than a fumen", index + 1)]
    #[non_exhaustive]
    Overlap {
        /// The index of the page.
        index: usize,
    },
    /// A setup has nothing to fill.
    #[error("no cell has the color to fill, or the margin has the same color")]
    NothingToFill,
    /// A setup reaches above [`MAX_LINES`].
    #[error("a setup has at most {MAX_LINES} rows")]
    SetupTooHigh,
    /// A setup's cells don't suit the number of pieces.
    #[error(
        "{} can't cover {} within a margin of {margin}",
        counted(*pieces, "piece"),
        counted(*fill, "cell")
    )]
    #[non_exhaustive]
    SetupPieces {
        /// The pieces to place.
        pieces: usize,
        /// The cells to fill.
        fill: usize,
        /// The cells of the margin.
        margin: usize,
    },
}

fn mend(fitting: Option<usize>) -> String {
    match fitting {
        Some(lines) => format!("; ask for {}, or check the board", counted(lines, "line")),
        None => "; no number of lines fits, so check the board".into(),
    }
}
