//! Turning all positions of an orientation at once.
//!
//! The simple way turns one position, and tries its kicks in order until one fits. Here each kick
//! is tried on all the positions for which the earlier kicks failed.

use super::plane::Plane;
use crate::stacker::engine::kicks::{Kick, SRS, SRS_PLUS, Table, Turn};
use crate::stacker::{Orientation, Piece};

/// Where a search gets its kicks.
pub(super) trait Turns: Copy {
    /// Whether the table is a constant with at most six kicks a turn, none of them over three
    /// columns. Where the piece is a constant too, every offset becomes an immediate operand.
    const IS_CONSTANT: bool;

    fn table(self) -> &'static Table;

    #[inline(always)]
    fn kicks(self, piece: Piece, from: Orientation, turn: Turn) -> &'static [Kick] {
        self.table().kicks(piece, from, turn)
    }
}

/// Gives any piece the kicks of the one with index `PIECE`, so that they are constants.
#[derive(Clone, Copy)]
pub(super) struct KicksOf<K, const PIECE: usize>(pub(super) K);

impl<K: Turns, const PIECE: usize> Turns for KicksOf<K, PIECE> {
    const IS_CONSTANT: bool = K::IS_CONSTANT;

    #[inline(always)]
    fn table(self) -> &'static Table {
        self.0.table()
    }

    #[inline(always)]
    fn kicks(self, _: Piece, from: Orientation, turn: Turn) -> &'static [Kick] {
        self.0.kicks(Piece::ALL[PIECE], from, turn)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Srs;

impl Turns for Srs {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn table(self) -> &'static Table {
        SRS
    }
}

#[derive(Clone, Copy)]
pub(super) struct SrsPlus;

impl Turns for SrsPlus {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn table(self) -> &'static Table {
        SRS_PLUS
    }
}

impl Turns for &'static Table {
    const IS_CONSTANT: bool = false;

    #[inline(always)]
    fn table(self) -> &'static Table {
        self
    }
}

/// Evaluates an expression with a name bound to the [`Turns`] of some kicks, to compile it once
/// for each kind.
macro_rules! with_turns {
    ($name:ident = $kicks:expr => $body:expr) => {{
        use $crate::stacker::engine::{kicks::System, moves::turns};
        match $kicks.0 {
            System::Srs => {
                let $name = turns::Srs;
                $body
            }
            System::SrsPlus => {
                let $name = turns::SrsPlus;
                $body
            }
            System::Jstris | System::Custom(_) => {
                let $name = $kicks.table();
                $body
            }
        }
    }};
}

/// The positions of one orientation that turns end in.
#[derive(Clone, Copy)]
pub(super) struct Turned<P> {
    /// By a kick that leaves a spin as it is.
    pub(super) plain: P,
    /// By a kick that upgrades a spin.
    pub(super) upgraded: P,
}

/// Turns the `reached` positions of every orientation into `to`, which has room at `fits`.
#[inline(always)]
pub(super) fn turn_into<P: Plane, K: Turns>(
    turns: K,
    piece: Piece,
    reached: &[P; 4],
    to: Orientation,
    fits: P,
) -> Turned<P> {
    let none = fits & !fits;
    let (mut plain, mut upgraded) = (none, none);
    if K::IS_CONSTANT && P::SPECIALIZED {
        // Moving across lanes costs the most, so kicks with the same `dx` share one such move.
        let (mut by_dx, mut used) = ([none; 7], [false; 7]);
        each!(turn in [0, 1, 2] {
            let from = Turn::ALL[turn].undo(to);
            let kicks = turns.kicks(piece, from, Turn::ALL[turn]);
            let mut unturned = reached[from as usize];
            each!(attempt in [0, 1, 2, 3, 4, 5] {
                if attempt < kicks.len() {
                    let kick = kicks[attempt];
                    if let Some(failed) = kicks[..attempt].last() {
                        unturned = unturned & !fits.slid(-failed.dx).raised(-failed.dy);
                    }
                    let (raised, group) = (unturned.raised(kick.dy), (kick.dx + 3) as usize);
                    if kick.upgrades {
                        upgraded = upgraded | raised.slid(kick.dx);
                    } else {
                        (by_dx[group], used[group]) = (by_dx[group] | raised, true);
                    }
                }
            });
        });
        each!(group in [0, 1, 2, 3, 4, 5, 6] {
            if used[group] {
                plain = plain | by_dx[group].slid(group as i8 - 3);
            }
        });
    } else {
        for turn in Turn::ALL {
            let from = turn.undo(to);
            let mut unturned = reached[from as usize];
            for kick in turns.kicks(piece, from, turn) {
                if unturned.is_empty() {
                    break;
                }
                let moved = unturned.raised(kick.dy).slid_far(kick.dx);
                if kick.upgrades {
                    upgraded = upgraded | moved;
                } else {
                    plain = plain | moved;
                }
                unturned = unturned & !fits.slid_far(-kick.dx).raised(-kick.dy);
            }
        }
    }
    Turned {
        plain: plain & fits,
        upgraded: upgraded & fits,
    }
}
