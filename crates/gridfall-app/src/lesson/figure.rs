//! An input as cells and blocks, which a person can change by drawing.

use gridfall::Grid;
use gridfall::holes::{Block, Pile};
use serde::{Deserialize, Serialize};

use super::{Lesson, Puzzle};

/// The most rows and columns of a board to draw on, which is the contest's limit for `clear`.
const MAX_SIDE: usize = 30;

/// The greatest x and the greatest height of a pile to draw on.
const MAX_EXTENT: i64 = 60;

/// An input that is small enough to draw by hand. While it is being drawn, it need not be valid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "problem", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Figure {
    /// The rows of the `board` and of the `pattern`, and the pattern's `column` from 1.
    Drop {
        board: Vec<Vec<u32>>,
        pattern: Vec<Vec<u32>>,
        column: i64,
    },
    /// The rows of the `board`.
    Clear { board: Vec<Vec<u32>> },
    /// The `blocks`, in the order in which they fall.
    Holes { blocks: Vec<Slab> },
}

/// A block of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slab {
    left: i64,
    right: i64,
    height: i64,
    /// Where it rests. This is no part of the input.
    #[serde(default)]
    bottom: u64,
}

impl Lesson {
    /// The input as a figure, unless it is too large to draw by hand.
    pub fn figure(&self) -> Option<Figure> {
        Some(match &self.0 {
            Puzzle::Drop(problem) => Figure::Drop {
                board: rows(problem.board()),
                pattern: rows(problem.shape().pattern()),
                column: problem.column() as i64 + 1,
            },
            Puzzle::Clear(board) => {
                let size = board.size();
                let is_small = size.rows().max(size.columns()) <= MAX_SIDE;
                let board = is_small.then(|| rows(&Grid::<u32>::from(board.clone())))?;
                Figure::Clear { board }
            }
            Puzzle::Holes(blocks) => Figure::Holes {
                blocks: slabs(blocks)?,
            },
        })
    }
}

fn rows<T: Copy + Into<u32>>(grid: &Grid<T>) -> Vec<Vec<u32>> {
    let row = |row: &[T]| row.iter().map(|&cell| cell.into()).collect();
    grid.rows().map(row).collect()
}

fn slabs(blocks: &[Block]) -> Option<Vec<Slab>> {
    let mut pile = Pile::new();
    let slab = |&block: &Block| {
        let landing = pile.place(block).ok()?;
        let fits = block.left() >= 0 && block.right() <= MAX_EXTENT;
        (fits && landing.top() <= MAX_EXTENT as u64).then_some(Slab {
            left: block.left(),
            right: block.right(),
            height: block.height(),
            bottom: landing.bottom(),
        })
    };
    blocks.iter().map(slab).collect()
}

impl Figure {
    /// The figure in its contest's input format.
    pub fn to_input(&self) -> String {
        match self {
            Self::Drop {
                board,
                pattern,
                column,
            } => format!("{}{}{column}\n", lines(board), lines(pattern)),
            Self::Clear { board } => {
                let columns = board.first().map_or(0, Vec::len);
                format!("{} {columns}\n{}", board.len(), lines(board))
            }
            Self::Holes { blocks } => {
                let line = |it: &Slab| format!("{} {} {}\n", it.left, it.right, it.height);
                let lines: String = blocks.iter().map(line).collect();
                format!("{}\n{lines}", blocks.len())
            }
        }
    }
}

fn lines(rows: &[Vec<u32>]) -> String {
    let line = |row: &Vec<u32>| {
        let cells: Vec<_> = row.iter().map(u32::to_string).collect();
        cells.join(" ") + "\n"
    };
    rows.iter().map(line).collect()
}
