//! The stacker, with a placement or a key as each action.

mod keys;
mod placements;

use gridfall::stacker::{Board, Field, Game, Outcome, Rules};
use serde::{Deserialize, Serialize};

pub use self::keys::KEYS;
use self::keys::Keys;
use self::placements::Places;
use super::episodes::Episodes;
use super::{Batch, Column, EnvError, Settings};

/// The height of the tallest piece, and so the rows above the visible ones that can be filled.
const HEADROOM: usize = 4;

/// The pieces to come that are observed.
const PREVIEWS: usize = 5;

/// The number that stands for no piece. Pieces are numbered from 0, in the order `IOTLJSZ`.
const NO_PIECE: u64 = 7;

/// More than any combo: each of its pieces takes six cells off the board.
const MAX_COMBO: u8 = (Board::WIDTH * Board::HEIGHT / 6) as u8 + 1;

/// What an action is.
#[derive(Clone, Copy, Debug)]
pub enum Actions {
    /// An action locks a piece.
    Placements {
        /// How many resting places of one orientation and column are actions, from the highest
        /// down. It is from 1 to [`MAX_DEPTH`](Self::MAX_DEPTH).
        depth: usize,
        /// Whether to observe the features of every placement, and which ones lose.
        features: bool,
    },
    /// An action presses a key.
    Keys {
        /// The time that passes after each key, unless the piece locks sooner.
        ticks: u32,
    },
}

impl Actions {
    /// No column has more resting places: each takes a row, and so does what it rests on.
    pub const MAX_DEPTH: usize = Board::HEIGHT / 2;
    /// The ticks that make ten keys a second.
    pub const DEFAULT_TICKS: u32 = 6;
}

/// Reads one of a game's totals.
pub type Total = fn(&Game) -> u64;

/// The totals in `info`. A reward is what one of them gains in a step.
pub const TOTALS: [(&str, Total); 3] = [
    ("lines", Game::lines),
    ("score", Game::score),
    ("pieces", Game::pieces),
];

/// The games that are played, whatever the actions are.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The total whose gain is the reward.
    pub total: Total,
    /// Whether to keep the colors of the stack, for rendering.
    pub colors: bool,
}

/// Games of `setup`.
///
/// # Errors
///
/// A depth above 1 is asked for under rules whose pieces only drop straight.
pub fn batch(
    setup: Setup,
    actions: Actions,
    settings: Settings,
) -> Result<Box<dyn Batch>, EnvError> {
    Ok(match actions {
        Actions::Placements { depth, features } => {
            Episodes::batch(Places::new(setup, depth, features)?, settings)
        }
        Actions::Keys { ticks } => Episodes::batch(Keys { setup, ticks }, settings),
    })
}

/// A game of either kind, with its colors where they are kept.
#[derive(Clone, Serialize, Deserialize)]
struct Colored<G> {
    game: G,
    field: Option<Box<Field>>,
}

impl<G> Colored<G> {
    #[inline]
    fn follow(&mut self, outcome: &Outcome) {
        if let Some(field) = &mut self.field {
            field.follow(outcome);
        }
    }
}

impl Setup {
    fn deal<G>(&self, seed: u64, number: u64, wrap: fn(Game) -> G) -> Colored<G> {
        Colored {
            game: wrap(Game::new(self.rules, seed, number)),
            field: self.colors.then(Box::default),
        }
    }

    /// The board's lowest `rows` rows, and all else that a player knows.
    fn observation<S: 'static>(
        &self,
        rows: usize,
        game: impl Fn(&S) -> &Game + Copy + Send + Sync + 'static,
    ) -> Vec<Column<S>> {
        let board = move |state: &S, cells: &mut [u8]| {
            game(state).board().write_rows(cells.as_chunks_mut().0);
        };
        let current = move |state: &S| game(state).current() as u64;
        let mut columns = vec![
            Column::new("board", &[rows, Board::WIDTH], 1, board),
            Column::number("current", NO_PIECE - 1, current),
        ];
        if self.rules.previews() == 0 {
            return columns;
        }
        let previews = move |state: &S, row: &mut [i64]| {
            for (number, &piece) in row.iter_mut().zip(game(state).previews()) {
                *number = piece as i64;
            }
        };
        let held = move |state: &S| game(state).held().map_or(NO_PIECE, |piece| piece as u64);
        let combo = move |state: &S, row: &mut [u8]| row[0] = game(state).combo() as u8;
        let back_to_back = move |state: &S| game(state).back_to_back().into();
        columns.extend([
            Column::new("previews", &[PREVIEWS], NO_PIECE - 1, previews),
            Column::number("held", NO_PIECE, held),
            Column::new("combo", &[1], MAX_COMBO.into(), combo),
            Column::number("back_to_back", 1, back_to_back),
        ]);
        columns
    }
}

fn info<S: 'static>(game: impl Fn(&S) -> &Game + Copy + Send + Sync + 'static) -> Vec<Column<S>> {
    let column =
        |(name, total): (_, Total)| Column::number(name, u64::MAX, move |state| total(game(state)));
    TOTALS.map(column).into()
}
