//! The rotation system, as data: the offsets that a turn tries, in order.

use super::{Orientation, Piece};

/// A turn, numbered as its column in a [`KickTable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise,
    Counterclockwise,
}

impl Turn {
    pub(crate) const ALL: [Self; 2] = [Self::Clockwise, Self::Counterclockwise];

    #[inline(always)]
    pub(crate) const fn reverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Counterclockwise,
            Self::Counterclockwise => Self::Clockwise,
        }
    }

    #[inline(always)]
    pub(crate) const fn apply(self, from: Orientation) -> Orientation {
        let quarters = match self {
            Self::Clockwise => 1,
            Self::Counterclockwise => 3,
        };
        Orientation::ALL[(from as usize + quarters) % 4]
    }
}

/// The number of offsets that a turn tries.
pub(crate) const KICKS: usize = 5;

/// Offsets to the right and up, by the orientation before the turn and then by [`Turn`].
type KickTable = [[[(i8, i8); KICKS]; Turn::ALL.len()]; 4];

/// For each piece, how far each try of each turn moves the corner of its bounding box.
pub(crate) struct RotationSystem([KickTable; Piece::ALL.len()]);

impl RotationSystem {
    /// The system with the published tables `long`, for the I, and `short`, for the rest. Those
    /// move the square that a piece turns in. The O never gets past its first offset.
    const fn new(long: KickTable, short: KickTable) -> Self {
        let mut tables = [short; Piece::ALL.len()];
        tables[Piece::I as usize] = long;
        const_for!(index in 0..Piece::ALL.len() * 4 => {
            let (piece, from) = (Piece::ALL[index / 4], Orientation::ALL[index % 4]);
            const_for!(turn in 0..Turn::ALL.len() => {
                let before = piece.shape(from).inset;
                let after = piece.shape(Turn::ALL[turn].apply(from)).inset;
                const_for!(attempt in 0..KICKS => {
                    let (dx, dy) = &mut tables[piece as usize][from as usize][turn][attempt];
                    *dx += after.0 as i8 - before.0 as i8;
                    *dy += after.1 as i8 - before.1 as i8;
                });
            });
        });
        Self(tables)
    }

    #[inline(always)]
    pub(crate) const fn kick(
        &self,
        piece: Piece,
        from: Orientation,
        turn: Turn,
        attempt: usize,
    ) -> (i8, i8) {
        self.0[piece as usize][from as usize][turn as usize][attempt]
    }
}

/// The Super Rotation System.
pub(crate) const SRS: &RotationSystem = &RotationSystem::new(
    [
        [
            [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
            [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
        ],
        [
            [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
            [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
        ],
        [
            [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
            [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
        ],
        [
            [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
            [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
        ],
    ],
    [
        [
            [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
            [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
        ],
        [[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]; 2],
        [
            [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
            [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
        ],
        [[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]; 2],
    ],
);
