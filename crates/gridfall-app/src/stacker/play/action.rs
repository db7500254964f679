//! What a player can ask for.

use gridfall::stacker::Input;

/// What a key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves, turns, drops or holds the piece.
    Input(Input),
    /// Shows the hint, or hides it.
    Hint,
    /// Takes back a hold, or else the last piece.
    Undo,
    /// Starts again with the same pieces.
    Restart,
    /// Starts again with the next seed.
    NewGame,
    /// Speeds a watched bot up.
    Faster,
    /// Slows a watched bot down.
    Slower,
    /// Stops time, or lets it go on.
    Pause,
    /// Leaves the game. It is for the front end to carry out.
    Quit,
}

impl Action {
    /// Every action.
    pub fn all() -> impl Iterator<Item = Self> {
        use Action::{Faster, Hint, NewGame, Pause, Quit, Restart, Slower, Undo};
        let inputs = Input::ALL.iter().copied().map(Self::Input);
        inputs.chain([Hint, Undo, Restart, NewGame, Faster, Slower, Pause, Quit])
    }

    /// The name by which it is bound to keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Input(input) => input.name(),
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Restart => "restart",
            Self::NewGame => "new_game",
            Self::Faster => "faster",
            Self::Slower => "slower",
            Self::Pause => "pause",
            Self::Quit => "quit",
        }
    }

    /// Whether a held key does it over and over, where the session makes its own repeats of moves.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Faster | Self::Slower)
    }
}
