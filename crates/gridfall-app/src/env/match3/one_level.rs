//! Games of one level, observed as six planes of small numbers.

use gridfall::draw::Scene;
use gridfall::match3::{Game, Level, Position, Swap};

use super::{Reward, SIZED_BY_THE_LEVEL, shares};
use crate::env::episodes::Episodes;
use crate::env::{Batch, Column, EnvError, Move, Played, Settings, Task};

/// The planes of an observed board.
const PLANES: usize = 6;
const _: () = assert!(PLANES == Position::CHANNELS, "the observation is released");

/// The highest number in any plane of a board: that of the last color.
const HIGHEST_CELL: u64 = 8;

/// Games of `level`.
///
/// # Errors
///
/// The reward needs goals, and the level has none.
pub fn one_level(
    level: Level,
    reward: Reward,
    settings: Settings,
) -> Result<Box<dyn Batch>, EnvError> {
    reward.check(&level)?;
    Ok(Episodes::batch(Swaps { level, reward }, settings))
}

struct Swaps {
    level: Level,
    reward: Reward,
}

impl Task for Swaps {
    type Game = Game;

    const KEEPS_MOVES: bool = true;

    fn actions(&self) -> usize {
        (2 + usize::from(self.level.has_taps())) * self.level.size().area()
    }

    fn deal(&self, seed: u64, number: u64) -> Game {
        Game::new(&self.level, seed, number)
    }

    #[inline]
    fn act(&self, game: &mut Game, action: usize) -> (f64, bool) {
        self.reward
            .earn(game, Swap::from_move_index(self.level.size(), action))
    }

    fn move_of(&self, _: &Game, action: usize) -> Option<Move> {
        Swap::from_move_index(self.level.size(), action).map(Move::Swap)
    }

    fn played(&self, game: &Game) -> Played {
        Played::Match3(Box::new(game.clone()))
    }

    fn write_mask(&self, game: &Game, mask: &mut [bool]) {
        let written = match self.level.has_taps() {
            true => game.position().write_move_mask(mask),
            false => game.position().write_legal_mask(mask),
        };
        written.expect(SIZED_BY_THE_LEVEL);
    }

    fn is_over(&self, game: &Game) -> bool {
        super::is_over(game)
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
        let progress = |game: &Game, row: &mut [f32]| {
            for (value, share) in row.iter_mut().zip(shares(game)) {
                *value = share as f32;
            }
        };
        let mut columns = vec![
            Column::new("board", &shape, HIGHEST_CELL, board),
            super::moves_left(self.level.moves(), |game| game),
        ];
        columns.extend((goals > 0).then(|| Column::new("progress", &[goals], 1, progress)));
        columns
    }

    fn info(&self) -> Vec<Column<Game>> {
        super::info(|game| game)
    }
}
