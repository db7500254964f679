//! Match-3, a swap a step.

use gridfall::draw::Scene;
use gridfall::match3::{Game, Level, Position, Status, Swap};

use super::episodes::Episodes;
use super::{Batch, Column, EnvError, Settings, Task};

/// The planes of an observed board.
const PLANES: usize = 6;
const _: () = assert!(PLANES == Position::CHANNELS, "the observation is released");

/// The highest number in any plane of a board: that of the last color.
const HIGHEST_CELL: u64 = 8;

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
}

/// Games of `level`.
///
/// # Errors
///
/// The reward needs goals, and the level has none.
pub fn batch(level: Level, reward: Reward, settings: Settings) -> Result<Box<dyn Batch>, EnvError> {
    if matches!(reward, Reward::Progress | Reward::Won) && level.goals().is_empty() {
        let message = format!("reward={:?} needs a level with goals", reward.name());
        return Err(EnvError::Options(message));
    }
    Ok(Episodes::batch(Swaps { level, reward }, settings))
}

struct Swaps {
    level: Level,
    reward: Reward,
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

impl Task for Swaps {
    type Game = Game;

    fn actions(&self) -> usize {
        2 * self.level.size().area()
    }

    fn deal(&self, seed: u64, number: u64) -> Game {
        Game::new(&self.level, seed, number)
    }

    #[inline]
    fn act(&self, game: &mut Game, action: usize) -> (f64, bool) {
        let before = match self.reward {
            Reward::Progress => mean_share(game),
            _ => 0.0,
        };
        let swap = Swap::from_index(self.level.size(), action);
        let Some(outcome) = swap.and_then(|swap| game.play(swap).ok()) else {
            return (0.0, true);
        };
        let reward = match self.reward {
            Reward::Cleared => outcome.cleared() as f64,
            Reward::Score => outcome.score() as f64,
            Reward::Progress => mean_share(game) - before,
            Reward::Won => is_won(game).into(),
        };
        (reward, false)
    }

    fn write_mask(&self, game: &Game, mask: &mut [bool]) {
        let written = game.position().write_legal_mask(mask);
        written.expect(SIZED_BY_THE_LEVEL);
    }

    fn is_over(&self, game: &Game) -> bool {
        game.position().status() != Status::Playing
    }

    fn scene(&self, game: &Game) -> Scene {
        game.position().scene()
    }

    fn observation(&self) -> Vec<Column<Game>> {
        let (size, goals) = (self.level.size(), self.level.goals().len());
        let shape = [PLANES, size.rows(), size.columns()];
        let board = |game: &Game, planes: &mut [u8]| {
            let written = game.position().write_observation(planes);
            written.expect(SIZED_BY_THE_LEVEL);
        };
        let moves_left = |game: &Game, row: &mut [i32]| {
            row[0] = game.position().moves_left() as i32;
        };
        let progress = |game: &Game, row: &mut [f32]| {
            for (value, share) in row.iter_mut().zip(shares(game)) {
                *value = share as f32;
            }
        };
        let mut columns = vec![
            Column::new("board", &shape, HIGHEST_CELL, board),
            Column::new("moves_left", &[1], self.level.moves().into(), moves_left),
        ];
        columns.extend((goals > 0).then(|| Column::new("progress", &[goals], 1, progress)));
        columns
    }

    fn info(&self) -> Vec<Column<Game>> {
        vec![
            Column::number("score", u64::MAX, |game: &Game| game.position().score()),
            Column::new("won", &[], 1, |game, row| row[0] = is_won(game)),
        ]
    }
}
