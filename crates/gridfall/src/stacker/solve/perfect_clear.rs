//! The question of a perfect clear on one board.

use std::sync::Arc;

use super::boards::Boards;
use super::gaps::Gaps;
use super::queues::Queues;
use super::search::{Hold, Search};
use super::tilings::Region;
use super::{Chance, MAX_LINES, Move, Pattern, Solutions, SolveError, Solver};
use crate::Runner;
use crate::stacker::{Field, Piece};

/// A board, a number of lines and a set of queues, checked to make a question.
///
/// The board is to be cleared in exactly that many lines. A piece locks wholly below the ceiling
/// that they set, which sinks as rows clear. So the empty cells tell the number of pieces, and
/// queues are cut to that number, or one more with hold.
#[derive(Clone, Debug)]
pub struct PerfectClear {
    pub(super) solver: Solver,
    field: Field,
    lines: usize,
    pieces: usize,
    pub(super) queues: Arc<Queues>,
}

impl Solver {
    /// The question whether the queues of `pattern` clear the lowest `lines` rows of `field`. Its
    /// full rows count among them.
    ///
    /// # Errors
    ///
    /// Where `lines` is out of range or below the top of the stack, the empty cells are no
    /// multiple of four, or the queues are too short or too many.
    pub fn perfect_clear(
        &self,
        field: &Field,
        lines: usize,
        pattern: &Pattern,
    ) -> Result<PerfectClear, SolveError> {
        if !(1..=MAX_LINES).contains(&lines) {
            return Err(SolveError::Lines);
        }
        let height = field.height();
        let empty_in = |lines| gaps::<u128>(field, lines).count() as usize;
        let fits = |&lines: &usize| empty_in(lines) > 0 && empty_in(lines).is_multiple_of(4);
        let (empty, all) = (empty_in(lines), (height..=MAX_LINES).filter(fits));
        match all.min_by_key(|other| other.abs_diff(lines)) {
            Some(fitting) if fitting == lines => Ok(PerfectClear {
                solver: *self,
                field: field.clone(),
                lines,
                pieces: empty / 4,
                queues: Arc::new(self.queues(pattern, empty / 4)?),
            }),
            fitting if height > lines => Err(SolveError::TooHigh {
                height,
                lines,
                fitting,
            }),
            fitting => Err(SolveError::Cells {
                empty,
                lines,
                fitting,
            }),
        }
    }
}

impl PerfectClear {
    /// The board.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// The number of lines to clear.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// The number of pieces to place.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The number of distinct queues.
    pub fn total(&self) -> usize {
        self.queues.count()
    }

    /// Which queues have a perfect clear.
    pub fn chance(&self, runner: &Runner) -> Chance {
        self.saving(None, runner)
    }

    /// For each of [`Piece::ALL`], which queues have a perfect clear that leaves it over. That is
    /// seven searches.
    ///
    /// # Errors
    ///
    /// Where there is no hold, or the queues have no piece to spare.
    pub fn saves(&self, runner: &Runner) -> Result<[Chance; 7], SolveError> {
        let needed = self.pieces + 1;
        if self.queues.pieces() < needed {
            return Err(SolveError::NothingToSave { needed });
        }
        Ok(Piece::ALL.map(|piece| self.saving(Some(piece), runner)))
    }

    /// Every distinct set of placements that clears the board and that some queue can build.
    ///
    /// # Errors
    ///
    /// Where there are more than [`Solutions::MAX`], or their sets of queues would pass 1 GiB.
    pub fn solutions(&self, runner: &Runner) -> Result<Solutions, SolveError> {
        let empty = gaps::<u128>(&self.field, self.lines);
        let full = u128::below(self.lines as u32) ^ empty;
        let region = Region::new([full, empty, 0], self.pieces, self.queues.stocks());
        Solutions::find(&self.solver, &self.field, &region, &self.queues, runner)
    }

    /// The moves of a perfect clear for the first queue, which is meant to be the only one. It is
    /// `None` where there is none, or the runner was canceled.
    ///
    /// Where the queue has no piece to spare, the last move may take the held piece in exchange
    /// for one that the queue doesn't name.
    pub fn moves(&self, runner: &Runner) -> Option<Vec<Move>> {
        self.first_moves(Hold::default(), u64::MAX, runner)
    }

    fn saving(&self, saved: Option<Piece>, runner: &Runner) -> Chance {
        match self.is_low() {
            true => self.saving_in::<u64>(saved, runner),
            false => self.saving_in::<u128>(saved, runner),
        }
    }

    fn saving_in<G: Gaps>(&self, saved: Option<Piece>, runner: &Runner) -> Chance {
        let (solver, start) = (&self.solver, self.start::<G>());
        Chance::search(solver, &self.queues, saved, start, || self.boards(), runner)
    }

    /// Whether the short word holds the board.
    pub(super) fn is_low(&self) -> bool {
        self.start::<u128>().height() <= u64::ROWS
    }

    /// The empty cells, once the full rows have cleared.
    pub(super) fn start<G: Gaps>(&self) -> G {
        let mut field = self.field.clone();
        let cleared = field.clear_full_rows();
        gaps(&field, self.lines - cleared)
    }

    pub(super) fn search<'a, G: Gaps>(&'a self, runner: &'a Runner) -> Search<'a, Boards<'a, G>> {
        Search::new(self.boards(), &self.queues, self.solver.hold, runner)
    }

    fn boards<G: Gaps>(&self) -> Boards<'_, G> {
        Boards::new(&self.solver, self.start::<G>().height() as usize)
    }
}

fn gaps<G: Gaps>(field: &Field, lines: usize) -> G {
    G::from_fn(lines, |x, y| field.get(x, y).is_none())
}
