//! A game kept as its level, its seed and its swaps.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Bot, Game, Level, MoveError, Position, Status, Swap};
use crate::text::{InputError, decode};
use crate::{Cell, Random};

const FORMAT: &str = "gridfall match3 replay";
const VERSION: u32 = 1;

/// A game from its deal on. All its swaps are legal: reading one plays it through, and checks
/// that it ends as the file says.
///
/// ```
/// use gridfall::match3::{BuiltinBot, Level, Replay};
///
/// let replay = Replay::of_bot(&Level::default(), 7, 0, &mut BuiltinBot::Greedy);
/// let read: Replay = replay.to_json().parse()?;
/// assert_eq!(read.end().score(), replay.end().score());
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    seed: u64,
    number: u64,
    swaps: Vec<Swap>,
    game: Game,
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    level: Level,
    #[serde(with = "crate::word")]
    seed: u64,
    #[serde(with = "crate::word")]
    game: u64,
    /// The row and column that a tile is dragged from, and those that it is dragged to, from 1.
    swaps: Vec<[usize; 4]>,
    result: Ending,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Ending {
    status: Status,
    #[serde(with = "crate::word")]
    score: u64,
    cleared: u64,
}

impl Replay {
    /// The most bytes in a replay's text.
    pub const MAX_BYTES: usize = 1 << 24;

    /// The game of [`Game::new`], with no swaps yet.
    pub fn new(level: &Level, seed: u64, number: u64) -> Self {
        let (swaps, game) = (Vec::new(), Game::new(level, seed, number));
        Self {
            seed,
            number,
            swaps,
            game,
        }
    }

    /// The game that `bot` plays in a [`Playtest`](super::Playtest), up to the level's limit.
    pub fn of_bot(level: &Level, seed: u64, number: u64, bot: &mut impl Bot) -> Self {
        let mut replay = Self::new(level, seed, number);
        let mut random = Random::for_bot(seed, number);
        while replay.end().status() == Status::Playing
            && let Some(swap) = bot.choose(replay.end(), &mut random)
            && replay.push(swap).is_ok()
        {}
        replay
    }

    /// Plays one more swap.
    ///
    /// # Errors
    ///
    /// Fails as [`Game::play`] does, and then records nothing.
    pub fn push(&mut self, swap: Swap) -> Result<(), MoveError> {
        self.game.play(swap)?;
        self.swaps.push(swap);
        Ok(())
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game's number under its seed.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game as it was dealt.
    pub fn start(&self) -> Game {
        Game::new(self.end().level(), self.seed, self.number)
    }

    /// The swaps, in order.
    pub fn swaps(&self) -> &[Swap] {
        &self.swaps
    }

    /// The position after the last swap.
    pub fn end(&self) -> &Position {
        self.game.position()
    }

    /// The replay as a line of JSON, which every later release will read.
    pub fn to_json(&self) -> String {
        let numbers = |swap: &Swap| {
            let (from, to) = (swap.from(), swap.to());
            [from.row(), from.column(), to.row(), to.column()].map(|index| index + 1)
        };
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            level: self.end().level().clone(),
            seed: self.seed,
            game: self.number,
            swaps: self.swaps.iter().map(numbers).collect(),
            result: self.ending(),
        };
        serde_json::to_string(&file).expect("all keys are strings") + "\n"
    }

    fn ending(&self) -> Ending {
        let state = &self.end().state;
        Ending {
            status: state.status,
            score: state.score,
            cleared: state.cleared,
        }
    }
}

impl FromStr for Replay {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text.len() > Self::MAX_BYTES {
            let message = format!("a replay holds at most {} bytes", Self::MAX_BYTES);
            return Err(InputError::at(text, 0..0, message));
        }
        let text = &decode(text.as_bytes())?;
        let at = |key: &str, message: String| {
            let span = text
                .find(&format!("\"{key}\""))
                .map(|at| at..at + key.len() + 2);
            InputError::at(text, span.unwrap_or(0..0), message)
        };
        let header: Header = read_json(text)?;
        if header.format.as_deref() != Some(FORMAT) {
            return Err(at(
                "format",
                format!("this is no replay: its `format` is not \"{FORMAT}\""),
            ));
        }
        if let Some(version) = header
            .version
            .filter(|&version| version != u64::from(VERSION))
        {
            return Err(
                at("version", format!("this replay is of version {version}"))
                    .with_help(format!("this gridfall reads version {VERSION}")),
            );
        }

        let file: File = read_json(text)?;
        let mut replay = Self::new(&file.level, file.seed, file.game);
        for (number, places) in (1..).zip(&file.swaps) {
            let [a, b, c, d] = places.map(|place| place.wrapping_sub(1));
            let illegal = |why: &str| at("swaps", format!("move {number} is illegal: {why}"));
            let swap = Swap::new(Cell::new(a, b), Cell::new(c, d));
            let swap = swap.ok_or_else(|| {
                illegal("its cells, counted from 1, are not neighbors on a board")
            })?;
            replay
                .push(swap)
                .map_err(|error| illegal(&error.to_string()))?;
        }
        let ending = replay.ending();
        if ending != file.result {
            let Ending {
                status,
                score,
                cleared,
            } = ending;
            let truth = format!("{status}, with {score} points and {cleared} tiles cleared");
            return Err(at(
                "result",
                format!("the swaps lead to another result: {truth}"),
            ));
        }
        Ok(replay)
    }
}

fn read_json<T: DeserializeOwned>(text: &str) -> Result<T, InputError> {
    serde_json::from_str(text).map_err(|error| {
        let earlier = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let at = earlier.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let reason = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(reason, _)| reason);
        let reason: String = reason.chars().take(300).collect();
        InputError::at(
            text,
            at..at + 1,
            format!("this is no valid replay: {reason}"),
        )
    })
}
