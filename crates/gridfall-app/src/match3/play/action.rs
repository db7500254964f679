//! What a player can ask for.

use gridfall::Cell;

/// One thing that a player does, by key or pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor one cell, or swaps the held tile that way.
    Move(Direction),
    /// Picks up the tile under the cursor, or puts it back.
    Pick,
    /// The pointer's button went down on this cell.
    Click(Cell),
    /// The pointer is over this cell with its button held.
    Drag(Cell),
    /// Asks for the search bot's move.
    Hint,
    /// Takes back the last move.
    Undo,
    /// Deals a game from the next seed.
    NewGame,
}

/// A way that the cursor can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Action {
    /// The action of the key that types `character`, in either case.
    pub fn of_key(character: char) -> Option<Self> {
        Some(match character.to_ascii_lowercase() {
            'w' => Self::Move(Direction::Up),
            's' => Self::Move(Direction::Down),
            'a' => Self::Move(Direction::Left),
            'd' => Self::Move(Direction::Right),
            ' ' => Self::Pick,
            'h' | '?' => Self::Hint,
            'u' => Self::Undo,
            'n' => Self::NewGame,
            _ => return None,
        })
    }
}

impl Direction {
    /// The neighbor of `cell` this way, unless that is above the first row or left of the first
    /// column.
    pub(super) fn neighbor(self, cell: Cell) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        Some(match self {
            Self::Up => Cell::new(row.checked_sub(1)?, column),
            Self::Down => Cell::new(row + 1, column),
            Self::Left => Cell::new(row, column.checked_sub(1)?),
            Self::Right => Cell::new(row, column + 1),
        })
    }
}
