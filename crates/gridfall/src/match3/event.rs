//! What happens in a move, in enough detail to animate it.

use serde::{Serialize, Serializer};

use super::{Blocker, Booster, Kind, Obstacle, Place, Special, Square, Swap, Tile};
use crate::{Cell, Grid};

/// One thing that happens in a move.
///
/// A move is a `Swapped` or a `Tapped`, then its waves, then any `Belts` with their `Carried` and
/// more steps and waves, then what is `Placed`, `Ticked` and `Shuffled`. A wave is a `Wave`, then
/// what fired, flew, was cleared, damaged, painted and made, then its steps and the items that
/// `Left`. A step is a `Step`, then tiles that fall and enter at the same moment.
///
/// It is serialized as its fields, with its name under `event`: `{"event": "wave", "number": 1}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Event {
    /// The two tiles changed places.
    Swapped(Swap),
    /// The wave with this number, from 1, begins.
    #[serde(serialize_with = "numbered")]
    Wave(u32),
    /// The swapped tiles, `dragged` and `other`, went off together at `cell`.
    #[non_exhaustive]
    Combined {
        cell: Cell,
        dragged: Tile,
        other: Tile,
    },
    /// The `special` at `cell` went off.
    #[non_exhaustive]
    Fired { cell: Cell, special: Special },
    /// The `tile` at `cell` left the board.
    #[non_exhaustive]
    Cleared { cell: Cell, tile: Tile },
    /// The `obstacle` at `cell` lost a layer.
    #[non_exhaustive]
    Damaged { cell: Cell, obstacle: Obstacle },
    /// The special `tile` appeared at `cell`.
    #[non_exhaustive]
    Made { cell: Cell, tile: Tile },
    /// A step of falling begins.
    Step,
    /// A tile went `from` a cell `to` the next below it, past any gaps or through a portal, or
    /// slid diagonally.
    #[non_exhaustive]
    Fell { from: Cell, to: Cell },
    /// The new `tile` entered at `cell`.
    #[non_exhaustive]
    Spawned { cell: Cell, tile: Tile },
    /// A shuffle or a redeal put `tile` at `cell`.
    #[non_exhaustive]
    Shuffled { cell: Cell, tile: Tile },
    /// The special at `cell` was tapped.
    #[non_exhaustive]
    Tapped { cell: Cell },
    /// The blocker at `cell`, of one of the level's own kinds, lost a layer. `kind` is that kind.
    #[non_exhaustive]
    Worn { cell: Cell, kind: Kind },
    /// An item of `kind` left by the exit at `cell`.
    #[non_exhaustive]
    Left { cell: Cell, kind: Kind },
    /// A flyer went `from` its cell `to` its target, where any special that it `carried` went off.
    #[non_exhaustive]
    Flew {
        from: Cell,
        to: Cell,
        carried: Option<Special>,
    },
    /// One layer of `kind` spread to `cell`, or was made or painted there. A kind that fills its
    /// cell or is loose took the place of the tile.
    #[non_exhaustive]
    Placed { cell: Cell, kind: Kind },
    /// The belts begin to move. Each of their cells then has a `Carried`, all at the same moment.
    Belts,
    /// A belt carried a cell's `tile`, `filling` and `cover`, of which any may be absent, `from`
    /// that cell `to` the next.
    #[non_exhaustive]
    Carried {
        from: Cell,
        to: Cell,
        tile: Option<Tile>,
        filling: Option<Blocker>,
        cover: Option<Blocker>,
    },
    /// The countdown at `cell` went down to so many `moves`.
    #[non_exhaustive]
    Ticked { cell: Cell, moves: u8 },
    /// The `booster` was used. What it did follows.
    #[non_exhaustive]
    Boosted { booster: Booster },
}

/// Gives a wave's number a key, so that it can stand beside the event's name.
fn numbered<S: Serializer>(number: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("number", number)])
}

impl Event {
    /// Makes the event happen on `board`. A move's events, in order, turn the board before the
    /// move into the board after it. Cells off the board are passed over.
    pub fn apply(self, board: &mut Grid<Square>) {
        let mut replace = |cell, tile| std::mem::replace(&mut board.get_mut(cell)?.tile, tile);
        match self {
            Self::Swapped(swap) => {
                let dragged = replace(swap.from(), None);
                let other = replace(swap.to(), dragged);
                replace(swap.from(), other);
            }
            Self::Fell { from, to } => {
                let tile = replace(from, None);
                replace(to, tile);
            }
            Self::Cleared { cell, .. } | Self::Left { cell, .. } => {
                replace(cell, None);
            }
            Self::Made { cell, tile }
            | Self::Spawned { cell, tile }
            | Self::Shuffled { cell, tile } => {
                replace(cell, Some(tile));
            }
            Self::Damaged { cell, obstacle } => wear(board, cell, obstacle.into()),
            Self::Worn { cell, kind } => wear(board, cell, kind),
            Self::Placed { cell, kind } => {
                if let Some(square) = board.get_mut(cell) {
                    square.set(kind.place(), Blocker::new(kind, 1));
                }
            }
            Self::Carried {
                to,
                tile,
                filling,
                cover,
                ..
            } => {
                if let Some(square) = board.get_mut(to) {
                    square.tile = tile;
                    square.set(Place::Cell, filling);
                    square.set(Place::Over, cover);
                }
            }
            Self::Ticked { cell, moves } => {
                if let Some(tile) = board.get_mut(cell).and_then(|square| square.tile.as_mut()) {
                    tile.countdown = Some(moves);
                }
            }
            Self::Wave(_)
            | Self::Step
            | Self::Belts
            | Self::Combined { .. }
            | Self::Fired { .. }
            | Self::Tapped { .. }
            | Self::Flew { .. }
            | Self::Boosted { .. } => {}
        }
    }
}

/// Takes a layer off the blocker of `cell` that is at the place of `kind`.
fn wear(board: &mut Grid<Square>, cell: Cell, kind: Kind) {
    if let Some(square) = board.get_mut(cell)
        && let Some(blocker) = square.blocker(kind.place())
    {
        square.set(kind.place(), blocker.worn());
    }
}
