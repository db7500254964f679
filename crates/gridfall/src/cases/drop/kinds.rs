//! The kinds of generated input of drop.

use crate::cases::catalog::Kind;
use crate::cases::dice::Dice;
use crate::cases::puzzle::Puzzle;
use crate::cases::setup::{COLUMNS, LAST_COLUMN, PATTERN_SIDE, PATTERNS, Pattern, ROWS, Setup};
use crate::{Cell, Size};

pub(super) const KINDS: &[Kind] = &[
    Kind {
        name: "random",
        aim: "a stack with gaps, as in a game",
        make: random,
    },
    Kind {
        name: "floating",
        aim: "floating cells in the piece's way, with room below them",
        make: floating,
    },
    Kind {
        name: "offset",
        aim: "patterns with empty left columns and bottom rows",
        make: offset,
    },
    Kind {
        name: "hooks",
        aim: "pieces that hang by a cell above their lowest row",
        make: hooks,
    },
    Kind {
        name: "edges",
        aim: "drops to the floor, in the first or last column",
        make: edges,
    },
    Kind {
        name: "lines",
        aim: "rows that the piece fills, and which must stay",
        make: lines,
    },
    Kind {
        name: "largest",
        aim: "a stack so high that the piece can hardly move",
        make: largest,
    },
];

/// A piece over a column, on a board that is yet to be filled.
struct Piece {
    pattern: Pattern,
    column: usize,
}

impl Piece {
    fn any(dice: &mut Dice) -> Self {
        Self::such_that(dice, |_| true)
    }

    fn such_that(dice: &mut Dice, suits: impl Fn(&[Cell]) -> bool) -> Self {
        loop {
            let pattern = dice.pick(&PATTERNS);
            if suits(&pattern.shape().cells().collect::<Vec<_>>()) {
                let column = dice.roll(0..=LAST_COLUMN);
                return Self { pattern, column };
            }
        }
    }

    fn lanes(&self) -> Vec<usize> {
        self.pattern.lanes(self.column)
    }

    fn over(&self, size: Size, full: impl FnMut(Cell) -> bool) -> Setup {
        Setup::new(self.pattern, self.column, size.rows(), full)
    }
}

fn random(dice: &mut Dice, size: Size) -> Puzzle {
    let tops = [(); COLUMNS].map(|()| ROWS - dice.roll(0..=size.rows()));
    let piece = Piece::any(dice);
    Puzzle::Drop(piece.over(size, |at| at.row() >= tops[at.column()] && dice.chance(80)))
}

fn floating(dice: &mut Dice, size: Size) -> Puzzle {
    let piece = Piece::any(dice);
    let row = ROWS - dice.roll(size.rows().div_ceil(2)..=size.rows());
    let stop = Cell::new(row, dice.pick(&piece.lanes()));
    Puzzle::Drop(piece.over(size, |at| at == stop || dice.chance(5)))
}

fn offset(dice: &mut Dice, size: Size) -> Puzzle {
    let clear_of_sides = |cell: &Cell| cell.column() > 0 && cell.row() < PATTERN_SIDE - 1;
    let piece = Piece::such_that(dice, |cells| cells.iter().all(clear_of_sides));
    // The cells beside the piece lie in the way of the pattern's empty part.
    let lanes = piece.lanes();
    let in_lanes = dice.pick(&[0, 10]);
    Puzzle::Drop(piece.over(size, |at| {
        dice.chance(if lanes.contains(&at.column()) {
            in_lanes
        } else {
            50
        })
    }))
}

fn hooks(dice: &mut Dice, size: Size) -> Puzzle {
    // The columns of the pattern that don't reach its lowest row.
    let overhangs = |cells: &[Cell]| -> Vec<usize> {
        let bottom = cells[cells.len() - 1].row();
        let columns = cells.iter().map(|cell| cell.column());
        (columns.filter(|&column| !cells.contains(&Cell::new(bottom, column)))).collect()
    };
    let piece = Piece::such_that(dice, |cells| !overhangs(cells).is_empty());
    let cells: Vec<Cell> = piece.pattern.shape().cells().collect();
    let tower = piece.column + dice.pick(&overhangs(&cells));
    let top = ROWS - dice.roll(1..=size.rows());
    Puzzle::Drop(piece.over(size, |at| match at.column() == tower {
        true => at.row() >= top,
        false => at.row() > top && dice.chance(15),
    }))
}

fn edges(dice: &mut Dice, size: Size) -> Puzzle {
    let (side, column) = dice.pick(&[(0, 0), (PATTERN_SIDE - 1, LAST_COLUMN)]);
    let mut piece = Piece::such_that(dice, |cells| cells.iter().any(|at| at.column() == side));
    piece.column = column;
    let lanes = piece.lanes();
    Puzzle::Drop(piece.over(size, |at| !lanes.contains(&at.column()) && dice.chance(70)))
}

fn lines(dice: &mut Dice, size: Size) -> Puzzle {
    let piece = Piece::any(dice);
    let base = ROWS - dice.index(size.rows());
    let flat = piece.over(size, |at| at.row() >= base).problem();
    let rest = flat.solve().landing().cells().to_vec();
    let in_the_way =
        |at: Cell| (rest.iter()).any(|cell| cell.column() == at.column() && cell.row() >= at.row());
    // One gap in each row below, so that only the piece completes any.
    let gaps = [(); ROWS].map(|()| dice.index(COLUMNS));
    Puzzle::Drop(piece.over(size, |at| match at.row() < base {
        true => at.row() >= rest[0].row() && !in_the_way(at),
        false => at.column() != gaps[at.row()],
    }))
}

fn largest(dice: &mut Dice, size: Size) -> Puzzle {
    let piece = Piece::any(dice);
    Puzzle::Drop(piece.over(size, |_| dice.chance(85)))
}
