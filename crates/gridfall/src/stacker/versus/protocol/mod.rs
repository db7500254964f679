//! The messages of the Tetris Bot Protocol, with its randomizer and move-info extensions.
//!
//! Each is a line of JSON, which serde reads and writes. A message of an unknown type reads as
//! `Unknown`, and unknown attributes are passed over, as the protocol asks.
//!
//! ```
//! use gridfall::stacker::versus::protocol::{Situation, ToBot};
//! use gridfall::stacker::{Game, Rules};
//!
//! let game = Game::new(Rules::GUIDELINE, 7, 0);
//! let start = ToBot::Start(Situation::of(&game.view().unwrap()));
//! let line = serde_json::to_string(&start)?;
//! assert!(line.starts_with(r#"{"type":"start","hold":null,"queue":["#));
//! assert_eq!(serde_json::from_str::<ToBot>(&line)?, start);
//! # Ok::<(), serde_json::Error>(())
//! ```

mod situation;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::situation::Situation;
use crate::stacker::{Orientation, Piece, Placement, Spin};

/// A message from a front end to a bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ToBot {
    /// Asks whether the bot can play by these rules. It holds all the message's attributes.
    Rules(serde_json::Map<String, Value>),
    /// Has the bot think about a position.
    Start(Situation),
    /// Asks for its moves.
    Suggest,
    /// Tells of a move that was made.
    Play {
        /// The move.
        #[serde(rename = "move")]
        made: Move,
    },
    /// Adds a piece to the end of the queue.
    NewPiece {
        /// The piece.
        piece: Piece,
    },
    /// Ends the game.
    Stop,
    /// Ends the program.
    Quit,
    /// Any other type of message.
    #[serde(other)]
    Unknown,
}

/// A message from a bot to a front end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FromBot {
    /// The bot's first message.
    Info {
        /// What it is called.
        #[serde(default)]
        name: String,
        /// Its version.
        #[serde(default)]
        version: String,
        /// Who wrote it.
        #[serde(default)]
        author: String,
        /// The extensions that it knows.
        #[serde(default)]
        features: Vec<String>,
    },
    /// It can play by the rules.
    Ready,
    /// It can't play.
    Error {
        /// Why not, such as `unsupported_rules`.
        #[serde(default)]
        reason: String,
    },
    /// The moves that it would make.
    Suggestion {
        /// The moves, best first.
        moves: Vec<Move>,
        /// Figures of its search, such as `nodes`, `nps` and `depth`, or null.
        #[serde(default, skip_serializing_if = "Value::is_null")]
        move_info: Value,
    },
    /// Any other type of message.
    #[serde(other)]
    Unknown,
}

/// A move as the protocol spells it: by the piece's center, with the spin that is claimed for it.
///
/// An O has four spellings of one place, and an I, S or Z two. Compare [placements](Self::placement).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Piece,
    orientation: Orientation,
    x: i32,
    y: i32,
}

impl Move {
    /// The move's cells and spin, in the first orientation that covers them. `None` where
    /// [`Placement::new`] has no such place, as beyond a wall.
    pub fn placement(self) -> Option<Placement> {
        let at = self.location;
        let (dx, dy) = at.piece.center(at.orientation);
        let corner =
            |center: i32, offset: i8| usize::try_from(center.checked_sub(offset.into())?).ok();
        let placement = Placement::new(
            at.piece,
            at.orientation,
            corner(at.x, dx)?,
            corner(at.y, dy)?,
        )?;
        Some(placement.canonical().with_spin(self.spin))
    }
}

impl From<Placement> for Move {
    fn from(placement: Placement) -> Self {
        let (piece, orientation) = (placement.piece(), placement.orientation());
        let (dx, dy) = piece.center(orientation);
        let location = Location {
            piece,
            orientation,
            x: placement.x() as i32 + i32::from(dx),
            y: placement.y() as i32 + i32::from(dy),
        };
        let spin = placement.spin();
        Self { location, spin }
    }
}
