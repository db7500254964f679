//! What happens in a move, in enough detail to animate it.

use serde::{Serialize, Serializer};

use super::{Obstacle, Special, Square, Swap, Tile};
use crate::{Cell, Grid};

/// One thing that happens in a move.
///
/// A move is a `Swapped`, then its waves, then any `Shuffled`. A wave is a `Wave`, then what
/// fired, was cleared, damaged and made, then its steps. A step is a `Step`, then tiles that fall
/// and enter at the same moment.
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
    /// A tile went `from` a cell `to` the next below it, past any gaps, or slid diagonally.
    #[non_exhaustive]
    Fell { from: Cell, to: Cell },
    /// The new `tile` entered at `cell`.
    #[non_exhaustive]
    Spawned { cell: Cell, tile: Tile },
    /// A shuffle put `tile` at `cell`.
    #[non_exhaustive]
    Shuffled { cell: Cell, tile: Tile },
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
            Self::Cleared { cell, .. } => {
                replace(cell, None);
            }
            Self::Made { cell, tile }
            | Self::Spawned { cell, tile }
            | Self::Shuffled { cell, tile } => {
                replace(cell, Some(tile));
            }
            Self::Damaged { cell, obstacle } => {
                if let Some(square) = board.get_mut(cell) {
                    let layers = &mut square.layers[obstacle as usize];
                    *layers = layers.saturating_sub(1);
                }
            }
            Self::Wave(_) | Self::Step | Self::Combined { .. } | Self::Fired { .. } => {}
        }
    }
}
