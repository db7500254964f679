//! Which of the move generator's short cuts a kick table allows.
//!
//! The generator starts from a whole row of positions above the stack, and looks at only the
//! lowest 16 rows of a low one. Both are right for the usual systems and wrong for some tables, so
//! each table is checked here.

use super::{Kick, Table, Turn};
use crate::stacker::{Board, Orientation, Piece};

/// The rows that the search of a low stack sees.
const LOW_ROWS: usize = 16;

/// The highest stack that leaves an empty row and then a row to start from within those rows.
pub(crate) const LOW_STACK: usize = LOW_ROWS - 2;

/// No kick that is this short can lift a piece from the stack to where the ceiling blocks a turn.
const SHORT_KICK: u8 = 4;

/// The highest stack that can be searched in [`LOW_ROWS`] rows from the sky, or `None` where no
/// search can start from the sky.
pub(super) fn low_stack(table: &Table) -> Option<u8> {
    let mut lowest = LOW_STACK;
    for (piece, from, turn) in Table::turns() {
        let kicks = table.kicks(piece, from, turn);
        if kicks.is_empty() && turn == Turn::Half {
            continue;
        }
        let in_place = Kick::of_square(piece, from, turn, (0, 0));
        let first = kicks.first()?;
        let is_short = |kick: &Kick| kick.dy.unsigned_abs() <= SHORT_KICK;
        if (first.dx, first.dy) != (in_place.dx, in_place.dy) || !kicks.iter().all(is_short) {
            return None;
        }
        for x in columns(piece, from) {
            let targets = columns(piece, turn.apply(from));
            let is_inside = |kick: &&Kick| targets.contains(&(x + kick.dx));
            let rises: Vec<_> = kicks.iter().filter(is_inside).map(|it| it.dy).collect();
            // In the open, only walls block a turn. If none of those turns moves the piece's square
            // up or down, every position in the sky is reached, and none leads below the sky.
            if rises.first().is_some_and(|&dy| dy != in_place.dy) {
                return None;
            }
            while (0..LOW_ROWS).any(|y| is_misjudged(&rises, y, lowest)) {
                lowest -= 1;
            }
        }
    }
    Some(lowest as u8)
}

/// The columns that a bounding box can start in.
fn columns(piece: Piece, orientation: Orientation) -> std::ops::RangeInclusive<i8> {
    0..=Board::WIDTH as i8 - piece.shape(orientation).width as i8
}

/// Whether a search of [`LOW_ROWS`] rows might take a turn from row `y` into a stack of `height`
/// rows, where the turn really ends above those rows. Its kicks lift the piece by `rises`.
fn is_misjudged(rises: &[i8], y: usize, height: usize) -> bool {
    let rows = rises
        .iter()
        .filter_map(|&dy| y.checked_add_signed(dy.into()));
    // A kick into the sky that the search can see succeeds, so that no later one is tried.
    let tried = rows.take_while(|row| !(height..LOW_ROWS).contains(row));
    tried
        .skip_while(|&row| row < LOW_ROWS)
        .any(|row| row < height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stacker::Kicks;

    #[test]
    fn the_built_in_tables_allow_the_short_cuts_that_they_claim() {
        for kicks in Kicks::BUILT_IN {
            let table = kicks.table();
            assert_eq!(low_stack(table), table.low_stack, "{kicks:?}");
        }
    }
}
