//! What a player can ask for.

use gridfall::Cell;
use gridfall::match3::{Booster, Side, Special};

/// The moves that one booster adds.
const MORE_MOVES: u32 = 5;

/// What the keys of the boosters are.
pub(super) const BOOSTER_KEYS: &str =
    "m more moves  x hammer  r shuffle  1 stripe  2 bomb  3 color bomb  4 flyer";

/// One thing that a player does, by key or pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor one cell, or swaps the held tile that way.
    Move(Side),
    /// Picks up the tile under the cursor, or puts it back.
    Pick,
    /// The pointer's button went down on this cell. A second click on a special taps it.
    Click(Cell),
    /// The pointer is over this cell with its button held.
    Drag(Cell),
    /// Fires the special under the cursor, in a level where specials are tapped.
    Tap,
    /// Uses a hammer on the cell under the cursor.
    Hammer,
    /// Uses a booster.
    Boost(Booster),
    /// Asks which keys use boosters.
    ListBoosters,
    /// Asks for the search bot's move.
    Hint,
    /// Takes back the last move or booster.
    Undo,
    /// Deals a game from the next seed.
    NewGame,
}

impl Action {
    /// The action of the key that types `character`, in either case.
    pub fn of_key(character: char) -> Option<Self> {
        Some(match character.to_ascii_lowercase() {
            'w' => Self::Move(Side::Above),
            's' => Self::Move(Side::Below),
            'a' => Self::Move(Side::Left),
            'd' => Self::Move(Side::Right),
            ' ' => Self::Pick,
            't' => Self::Tap,
            'b' => Self::ListBoosters,
            'x' => Self::Hammer,
            'm' => Self::Boost(Booster::Moves(MORE_MOVES)),
            'r' => Self::Boost(Booster::Shuffle),
            '1' => Self::Boost(Booster::Special(Special::RowStripe)),
            '2' => Self::Boost(Booster::Special(Special::Bomb)),
            '3' => Self::Boost(Booster::Special(Special::ColorBomb)),
            '4' => Self::Boost(Booster::Special(Special::Flyer)),
            'h' | '?' => Self::Hint,
            'u' => Self::Undo,
            'n' => Self::NewGame,
            _ => return None,
        })
    }
}
