//! A replay as JSON.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Replay;
use crate::Cell;
use crate::match3::{Booster, Level, Special, Status, Swap};
use crate::text::{InputError, counted, decode, json_fault};

const FORMAT: &str = "gridfall match3 replay";
const VERSION: u32 = 1;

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
    /// The row and column that a tile is dragged from, and those that it is dragged to, from 1. A
    /// tap names its cell twice.
    swaps: Vec<[usize; 4]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    boosters: Vec<Use>,
    result: Ending,
}

/// A booster, and the number of moves that were played before it.
#[derive(Serialize, Deserialize)]
struct Use {
    after: usize,
    booster: StoredBooster,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredBooster {
    Moves(u32),
    /// The row and the column, from 1.
    Hammer([usize; 2]),
    Shuffle,
    Special(Special),
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Ending {
    status: Status,
    #[serde(with = "crate::word")]
    score: u64,
    cleared: u64,
}

impl Replay {
    /// The replay as a line of JSON, which every later release will read.
    pub fn to_json(&self) -> String {
        let numbers = |swap: &Swap| {
            let ([a, b], [c, d]) = (stored(swap.from()), stored(swap.to()));
            [a, b, c, d]
        };
        let used = |&(after, booster): &(usize, Booster)| Use {
            after,
            booster: booster.into(),
        };
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            level: self.end().level().clone(),
            seed: self.seed,
            game: self.number,
            swaps: self.swaps.iter().map(numbers).collect(),
            boosters: self.boosters.iter().map(used).collect(),
            result: self.ending(),
        };
        serde_json::to_string(&file).expect("all keys are strings") + "\n"
    }

    fn ending(&self) -> Ending {
        let counts = self.end().counts();
        Ending {
            status: counts.status,
            score: counts.score,
            cleared: counts.cleared,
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
            let span = (text.find(&format!("\"{key}\""))).map(|at| at..at + key.len() + 2);
            InputError::at(text, span.unwrap_or(0..0), message)
        };
        let header: Header = read_json(text)?;
        if header.format.as_deref() != Some(FORMAT) {
            let message = format!("this is no replay: its `format` is not \"{FORMAT}\"");
            return Err(at("format", message));
        }
        if let Some(version) = header.version.filter(|&it| it != u64::from(VERSION)) {
            let error = at("version", format!("this replay is of version {version}"));
            return Err(error.with_help(format!("this gridfall reads version {VERSION}")));
        }
        let file: File = read_json(text)?;
        file.play().map_err(|(key, message)| at(key, message))
    }
}

impl File {
    /// Plays the game through. A failure has the key that is at fault, and the reason.
    fn play(&self) -> Result<Replay, (&'static str, String)> {
        let mut replay = Replay::new(&self.level, self.seed, self.game);
        let mut boosters = (1..).zip(&self.boosters).peekable();
        for played in 0..=self.swaps.len() {
            while let Some((number, used)) = boosters.next_if(|(_, used)| used.after == played) {
                (replay.boost(used.booster.into()))
                    .map_err(|why| ("boosters", format!("booster {number} is illegal: {why}")))?;
            }
            if let Some(&places) = self.swaps.get(played) {
                play_move(&mut replay, places)
                    .map_err(|why| ("swaps", format!("move {} is illegal: {why}", played + 1)))?;
            }
        }
        if let Some((number, used)) = boosters.next() {
            let moves = counted(used.after, "move");
            let why = "that is out of order, or past the last move";
            return Err((
                "boosters",
                format!("booster {number} comes after {moves}: {why}"),
            ));
        }
        let ending = replay.ending();
        if ending != self.result {
            let Ending {
                status,
                score,
                cleared,
            } = ending;
            let truth = format!("{status}, with {score} points and {cleared} tiles cleared");
            return Err((
                "result",
                format!("the swaps lead to another result: {truth}"),
            ));
        }
        Ok(replay)
    }
}

fn play_move(replay: &mut Replay, [a, b, c, d]: [usize; 4]) -> Result<(), String> {
    let (from, to) = (cell([a, b]), cell([c, d]));
    let swap = match from == to {
        true => Swap::tap(from),
        false => Swap::new(from, to),
    };
    let swap = swap.ok_or("its cells, counted from 1, are not neighbors on a board")?;
    replay.push(swap).map_err(|error| error.to_string())
}

fn stored(cell: Cell) -> [usize; 2] {
    [cell.row() + 1, cell.column() + 1]
}

/// A 0 gives a cell that is far off any board.
fn cell([row, column]: [usize; 2]) -> Cell {
    Cell::new(row.wrapping_sub(1), column.wrapping_sub(1))
}

impl From<Booster> for StoredBooster {
    fn from(booster: Booster) -> Self {
        match booster {
            Booster::Moves(moves) => Self::Moves(moves),
            Booster::Hammer(cell) => Self::Hammer(stored(cell)),
            Booster::Shuffle => Self::Shuffle,
            Booster::Special(special) => Self::Special(special),
        }
    }
}

impl From<StoredBooster> for Booster {
    fn from(booster: StoredBooster) -> Self {
        match booster {
            StoredBooster::Moves(moves) => Self::Moves(moves),
            StoredBooster::Hammer(place) => Self::Hammer(cell(place)),
            StoredBooster::Shuffle => Self::Shuffle,
            StoredBooster::Special(special) => Self::Special(special),
        }
    }
}

fn read_json<T: DeserializeOwned>(text: &str) -> Result<T, InputError> {
    serde_json::from_str(text).map_err(|error| {
        let (at, reason) = json_fault(text, &error);
        InputError::at(
            text,
            at..at + 1,
            format!("this is no valid replay: {reason}"),
        )
    })
}
