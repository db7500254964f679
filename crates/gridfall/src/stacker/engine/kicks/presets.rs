//! The built-in rotation systems.
//!
//! Each offset moves the square that the piece turns in, to the right and up. The offset `(0, 0)`
//! is always tried first, and is left out here.

use super::{Kick, LOW_STACK, Table, Turn};
use crate::stacker::{Orientation, Piece};

/// The offsets of one turn, from north, east, south and west.
type Offsets = [&'static [(i8, i8)]; 4];

const CLOCKWISE: Offsets = [
    &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    &[(1, 0), (1, -1), (0, 2), (1, 2)],
    &[(1, 0), (1, 1), (0, -2), (1, -2)],
    &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const COUNTERCLOCKWISE: Offsets = [CLOCKWISE[2], CLOCKWISE[1], CLOCKWISE[0], CLOCKWISE[3]];

const I_CLOCKWISE: Offsets = [
    &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
    &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const I_COUNTERCLOCKWISE: Offsets = [
    I_CLOCKWISE[1],
    I_CLOCKWISE[2],
    I_CLOCKWISE[3],
    I_CLOCKWISE[0],
];

const PLUS_I_CLOCKWISE: Offsets = [
    &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
    &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const PLUS_I_COUNTERCLOCKWISE: Offsets = [
    &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
    &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
    &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
    &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const PLUS_HALF: Offsets = [
    &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// One cell in the direction that the piece faced.
const SHORT_HALF: Offsets = [&[(0, 1)], &[(1, 0)], &[(0, -1)], &[(-1, 0)]];

pub(crate) const SRS: &Table = &table(
    &[I_CLOCKWISE, I_COUNTERCLOCKWISE],
    &[CLOCKWISE, COUNTERCLOCKWISE],
    Upgrade::FromAny,
);

pub(crate) const SRS_PLUS: &Table = &table(
    &[PLUS_I_CLOCKWISE, PLUS_I_COUNTERCLOCKWISE, SHORT_HALF],
    &[CLOCKWISE, COUNTERCLOCKWISE, PLUS_HALF],
    Upgrade::FromFlat,
);

pub(super) const JSTRIS: &Table = &table(
    &[I_CLOCKWISE, I_COUNTERCLOCKWISE, SHORT_HALF],
    &[CLOCKWISE, COUNTERCLOCKWISE, SHORT_HALF],
    Upgrade::FromFlat,
);

/// The quarter turns of a T whose last kick makes a full spin.
#[derive(Clone, Copy)]
enum Upgrade {
    FromAny,
    /// Those that start facing north or south.
    FromFlat,
}

/// The table with the offsets `long` for the I, none for the O, and `short` for the other pieces.
/// Both are in the order of [`Turn::ALL`].
const fn table(long: &[Offsets], short: &[Offsets], upgrade: Upgrade) -> Table {
    let mut table = Table::EMPTY;
    table.low_stack = Some(LOW_STACK as u8);
    const_for!(index in 0..Piece::ALL.len() * 4 * short.len() => {
        let (piece, from) = (Piece::ALL[index % 7], Orientation::ALL[index / 7 % 4]);
        let turn = Turn::ALL[index / 28];
        let offsets = match piece {
            Piece::O => &[],
            Piece::I => long[turn as usize][from as usize],
            _ => short[turn as usize][from as usize],
        };
        let last_upgrades = matches!(piece, Piece::T)
            && !matches!(turn, Turn::Half)
            && matches!(
                (upgrade, from),
                (Upgrade::FromAny, _) | (_, Orientation::North | Orientation::South)
            );
        assert!(table.push(piece, from, turn, Kick::of_square(piece, from, turn, (0, 0))));
        const_for!(attempt in 0..offsets.len() => {
            let mut kick = Kick::of_square(piece, from, turn, offsets[attempt]);
            kick.upgrades = last_upgrades && attempt + 1 == offsets.len();
            assert!(table.push(piece, from, turn, kick));
        });
    });
    table
}
