//! Match-3, with a move as each action: on one level, or on many that are padded to one shape.

mod many_levels;
mod one_level;
mod planes;

use gridfall::match3::{Game, Level, Status, Swap};

pub use self::many_levels::{GOALS, many_levels};
pub use self::one_level::one_level;
pub use self::planes::PLANES;
use super::{Column, EnvError};

const SIZED_BY_THE_LEVEL: &str = "the rows are of the level's size";

/// What a move earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    /// The tiles that it clears.
    Cleared,
    /// The points that it scores.
    Score,
    /// The gain in the mean share of the goals that is done.
    Progress,
    /// 1 for the move that wins.
    Won,
}

impl Reward {
    /// Every reward.
    pub const ALL: [Self; 4] = [Self::Cleared, Self::Score, Self::Progress, Self::Won];

    /// The name that users choose it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cleared => "cleared",
            Self::Score => "score",
            Self::Progress => "progress",
            Self::Won => "won",
        }
    }

    /// Refuses a level on which this reward would always be 0.
    fn check(self, level: &Level) -> Result<(), EnvError> {
        if matches!(self, Self::Progress | Self::Won) && level.goals().is_empty() {
            let (reward, level) = (self.name(), level.name());
            return Err(EnvError::Options(format!(
                "reward={reward:?} needs a level with goals, and {level:?} has none"
            )));
        }
        Ok(())
    }

    /// Plays `swap`, and gives what it earns and whether it was illegal.
    #[inline]
    fn earn(self, game: &mut Game, swap: Option<Swap>) -> (f64, bool) {
        let before = match self {
            Self::Progress => mean_share(game),
            _ => 0.0,
        };
        let Some(outcome) = swap.and_then(|swap| game.play(swap).ok()) else {
            return (0.0, true);
        };
        let reward = match self {
            Self::Cleared => outcome.cleared() as f64,
            Self::Score => outcome.score() as f64,
            Self::Progress => mean_share(game) - before,
            Self::Won => is_won(game).into(),
        };
        (reward, false)
    }
}

/// The share of each goal that is done.
fn shares(game: &Game) -> impl ExactSizeIterator<Item = f64> {
    let goals = game.position().progress();
    goals.map(|(goal, done)| done as f64 / goal.target() as f64)
}

fn mean_share(game: &Game) -> f64 {
    shares(game).sum::<f64>() / shares(game).len() as f64
}

fn is_won(game: &Game) -> bool {
    game.position().status() == Status::Won
}

fn is_over(game: &Game) -> bool {
    game.position().status() != Status::Playing
}

fn moves_left<S: 'static>(high: u32, game: fn(&S) -> &Game) -> Column<S> {
    Column::new("moves_left", &[1], high.into(), move |state, row| {
        row[0] = game(state).position().moves_left() as i32;
    })
}

fn info<S: 'static>(game: fn(&S) -> &Game) -> Vec<Column<S>> {
    vec![
        Column::number("score", u64::MAX, move |state| {
            game(state).position().score()
        }),
        Column::new("won", &[], 1, move |state, row| {
            row[0] = is_won(game(state))
        }),
    ]
}
