//! Choosing one game of a playtest, to save it as a replay.

use std::str::FromStr;

use gridfall::match3::{Status, Summary};

/// A game of a playtest, as a user names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The game with this number.
    Number(u64),
    /// The first that was lost, in whatever way.
    Lost,
    /// The first that ended so.
    Ending(Status),
}

impl Pick {
    /// The game's number.
    ///
    /// # Errors
    ///
    /// Says so where none of the games in `summary` ended that way.
    pub fn number(self, summary: &Summary) -> Result<u64, String> {
        let games = summary.games;
        match self {
            Self::Number(number) => Ok(number),
            Self::Lost => {
                (summary.first_lost_game).ok_or(format!("none of {games} games was lost"))
            }
            Self::Ending(status) => {
                let ending = summary.endings.iter().find(|one| one.status == status);
                let first = ending.and_then(|ending| ending.first_game);
                first.ok_or(format!("none of {games} games has the ending `{status}`"))
            }
        }
    }
}

impl FromStr for Pick {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word = text.replace('-', "_");
        match word.strip_prefix("first_").unwrap_or(&word) {
            "lost" => Ok(Self::Lost),
            word => (text.parse().map(Self::Number).ok())
                .or_else(|| serde_json::from_value(word.into()).map(Self::Ending).ok())
                .ok_or("expected a game's number, lost, won, or an ending such as no_legal_swap"),
        }
    }
}
