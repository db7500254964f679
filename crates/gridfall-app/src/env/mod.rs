//! The games as reinforcement-learning environments, stepped a batch at a time.
//!
//! A `Task` says what one game's actions, rewards and observations are. `Episodes` runs many games
//! of one task, and a front end holds it as a [`Batch`]. A single environment is a batch of one.
//!
//! Trained agents depend on the shapes and values of observations and actions, so each task spells
//! them out. None follows a list of the library, which may grow.

mod column;
mod episodes;
pub mod match3;
pub mod stacker;

use gridfall::draw::Scene;
use gridfall::match3::{Level, Swap};
use gridfall::stacker::{Field, Input, Placement};
use serde::Serialize;
use serde::de::DeserializeOwned;

use self::column::Column;
pub use self::column::{Array, Space, Values};

/// The settings that all environments share.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The number of games, from 1 to [`MAX_GAMES`](Self::MAX_GAMES).
    pub games: usize,
    /// The number of steps after which an episode is truncated.
    pub max_steps: u64,
    /// Whether a step deals a new game in place of one that has ended.
    pub autoreset: bool,
    /// Whether a masked action ends its episode.
    pub masked_terminates: bool,
    /// What a masked action earns.
    pub masked_reward: f64,
}

impl Settings {
    /// The most games in a batch.
    pub const MAX_GAMES: usize = 1 << 20;
}

/// Why an environment can't be made or stepped. No game has changed.
#[derive(Debug, thiserror::Error)]
pub enum EnvError {
    /// A list has not one entry for each game.
    #[error("expected {games} {what}, one for each environment, not {given}")]
    Count {
        /// What the list holds.
        what: &'static str,
        /// The number of games.
        games: usize,
        /// The list's length.
        given: usize,
    },
    /// An action lies outside the action space.
    #[error("actions[{index}] is {action}, but must be from 0 to {last}")]
    Action {
        /// The game that it was meant for.
        index: usize,
        /// The action.
        action: i64,
        /// The highest action.
        last: i64,
    },
    /// Two options don't go together.
    #[error("{0}")]
    Options(String),
    /// Saved games are damaged.
    #[error(transparent)]
    Saved(#[from] serde_json::Error),
}

/// What a reset or a step returns. Each array has a row for each game.
#[derive(Debug)]
pub struct Arrays {
    /// The parts of the observations.
    pub observation: Vec<Array>,
    /// `reward`, `terminated` and `truncated`.
    pub results: Vec<Array>,
    /// The action masks, and the task's totals.
    pub info: Vec<Array>,
}

/// What an action stands for.
#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// A swap or a tap in match-3.
    Swap(Swap),
    /// Locking a piece, after a hold where it is not the current one.
    Place(Placement),
    /// Pressing a key, or waiting.
    Key(Option<Input>),
}

impl Move {
    /// Whether both name the same cells or key, whichever way a swap is dragged or a piece spun.
    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Swap(a), Self::Swap(b)) => a == b || (a.from(), a.to()) == (b.to(), b.from()),
            (Self::Place(a), Self::Place(b)) => {
                a.piece() == b.piece() && a.cells().iter().all(|cell| b.cells().contains(cell))
            }
            (Self::Key(a), Self::Key(b)) => a == b,
            _ => false,
        }
    }
}

/// A copy of an environment's game.
pub enum Played {
    /// A match-3 game.
    Match3(Box<gridfall::match3::Game>),
    /// A stacker game, with the colors of its stack where they are kept.
    Stacker(Box<gridfall::stacker::Game>, Option<Box<Field>>),
}

/// An environment's game, and where it came from.
pub struct Episode {
    /// The game as it stands.
    pub game: Played,
    /// The seed that dealt it.
    pub seed: u64,
    /// Its number under that seed.
    pub number: u64,
    /// The moves that led here. The stacker's games may never end, so theirs are not kept.
    pub moves: Vec<Move>,
}

/// A share of a step's work.
pub type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The threads that a front end lends to a step.
pub trait Workers {
    /// The number of jobs that can run at once.
    fn threads(&self) -> usize;

    /// Runs all `jobs` to their end.
    fn run(&mut self, jobs: Vec<Job<'_>>);
}

/// The games of one environment.
pub trait Batch: Send + Sync {
    /// The number of games.
    fn games(&self) -> usize;

    /// The number of actions.
    fn actions(&self) -> usize;

    /// The parts of one game's observation.
    fn spaces(&self) -> Vec<Space>;

    /// Deals each `chosen` game the first game of its seed, or its next game where that is `None`.
    /// With a `level`, those games are of that level.
    ///
    /// # Errors
    ///
    /// A list has not one entry for each game, or `level` doesn't fit.
    fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        level: Option<&Level>,
        workers: &mut dyn Workers,
    ) -> Result<Arrays, EnvError>;

    /// Takes an action in each game.
    ///
    /// # Errors
    ///
    /// An action is missing, or outside the action space.
    fn step(&mut self, actions: &[i64], workers: &mut dyn Workers) -> Result<Arrays, EnvError>;

    /// The games' action masks, one after another.
    fn masks(&self) -> Vec<bool>;

    /// The game at `index`, if there is one.
    fn episode(&self, index: usize) -> Option<Episode>;

    /// What `action` stands for in the game at `index`. A placement exists only where it is legal.
    fn move_of(&self, index: usize, action: usize) -> Option<Move>;

    /// The first action that stands for `wanted` in the game at `index`.
    fn action_of(&self, index: usize, wanted: Move) -> Option<usize> {
        let is_wanted = |&action: &usize| {
            self.move_of(index, action)
                .is_some_and(|it| it.is_like(wanted))
        };
        (0..self.actions()).find(is_wanted)
    }

    /// A picture of each game.
    fn scenes(&self) -> Vec<Scene>;

    /// The games as text, which a batch of the same settings can [`load`](Self::load).
    fn save(&self) -> String;

    /// Replaces the games with saved ones.
    ///
    /// # Errors
    ///
    /// The text is damaged, or holds another number of games.
    fn load(&mut self, saved: &str) -> Result<(), EnvError>;
}

/// A game as a learning problem.
trait Task: Send + Sync + 'static {
    type Game: Clone + Send + Sync + Serialize + DeserializeOwned;

    /// Whether an episode keeps its actions. They must then mean the same in every position.
    const KEEPS_MOVES: bool = false;

    /// The number of actions.
    fn actions(&self) -> usize;

    /// The game numbered `number` of `seed`.
    fn deal(&self, seed: u64, number: u64) -> Self::Game;

    /// As [`deal`](Self::deal), on a level of the caller's choice.
    fn deal_level(&self, _level: &Level, _seed: u64, _number: u64) -> Result<Self::Game, EnvError> {
        Err(EnvError::Options(
            "this environment has no choice of level".into(),
        ))
    }

    fn move_of(&self, game: &Self::Game, action: usize) -> Option<Move>;

    fn played(&self, game: &Self::Game) -> Played;

    /// Carries out `action`, and gives the reward and whether the action was masked.
    fn act(&self, game: &mut Self::Game, action: usize) -> (f64, bool);

    /// Sets the legal actions in a `mask` that starts out clear.
    fn write_mask(&self, game: &Self::Game, mask: &mut [bool]);

    fn is_over(&self, game: &Self::Game) -> bool;

    fn scene(&self, game: &Self::Game) -> Scene;

    /// The parts of an observation.
    fn observation(&self) -> Vec<Column<Self::Game>>;

    /// The entries of `info` that are the task's own.
    fn info(&self) -> Vec<Column<Self::Game>>;
}
