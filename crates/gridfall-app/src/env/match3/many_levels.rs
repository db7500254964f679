//! Games of many levels, padded to one size.
//!
//! Observations and actions depend on that size alone, so an agent can go on to levels that it
//! never saw.

use gridfall::draw::Scene;
use gridfall::match3::{Game, Goal, Level, Place, Swap};
use gridfall::{Random, Size};
use serde::{Deserialize, Serialize};

use super::{PLANES, Reward, planes};
use crate::env::episodes::Episodes;
use crate::env::{Batch, Column, EnvError, Move, Played, Settings, Task};

/// The random stream of a game that draws its level.
const LEVEL_STREAM: u64 = 3;

/// The names of the observed goals, in their order. Goals for blockers add up by their place.
#[rustfmt::skip]
pub const GOALS: [&str; 17] = [
    "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
    "under", "fills", "over", "loose",
    "stripes", "bombs", "color_bombs", "flyers", "score",
];

/// Games of `levels`, each drawn with the same chance. `size` is by default the least that holds
/// them all.
///
/// # Errors
///
/// There is no level, or one is larger than `size` or has no goals for the reward.
pub fn many_levels(
    levels: Vec<Level>,
    size: Option<Size>,
    reward: Reward,
    settings: Settings,
) -> Result<Box<dyn Batch>, EnvError> {
    let most = |side: fn(Size) -> usize| levels.iter().map(|level| side(level.size())).max();
    let least = most(Size::rows).zip(most(Size::columns));
    let least = least.and_then(|(rows, columns)| Size::new(rows, columns).ok());
    let least = least.ok_or_else(|| EnvError::Options("levels is empty".into()))?;
    let size = size.unwrap_or(least);
    let task = Levels {
        levels,
        size,
        reward,
    };
    task.levels.iter().try_for_each(|level| task.check(level))?;
    Ok(Episodes::batch(task, settings))
}

struct Levels {
    levels: Vec<Level>,
    size: Size,
    reward: Reward,
}

#[derive(Clone, Serialize, Deserialize)]
struct LevelGame {
    game: Game,
    /// The level's place in the list, or `None` for another that a reset asked for.
    index: Option<usize>,
}

impl Levels {
    fn check(&self, level: &Level) -> Result<(), EnvError> {
        let (name, own, size) = (level.name(), level.size(), self.size);
        if own.rows() > size.rows() || own.columns() > size.columns() {
            return Err(EnvError::Options(format!(
                "the level {name:?} is {own}, larger than the environment's size of {size}"
            )));
        }
        self.reward.check(level)
    }
}

impl Task for Levels {
    type Game = LevelGame;

    const KEEPS_MOVES: bool = true;

    fn actions(&self) -> usize {
        3 * self.size.area()
    }

    fn deal(&self, seed: u64, number: u64) -> LevelGame {
        let index =
            Random::new(seed, number, LEVEL_STREAM).below(self.levels.len() as u32) as usize;
        LevelGame {
            game: Game::new(&self.levels[index], seed, number),
            index: Some(index),
        }
    }

    fn deal_level(&self, level: &Level, seed: u64, number: u64) -> Result<LevelGame, EnvError> {
        self.check(level)?;
        Ok(LevelGame {
            game: Game::new(level, seed, number),
            index: self.levels.iter().position(|listed| listed == level),
        })
    }

    fn act(&self, state: &mut LevelGame, action: usize) -> (f64, bool) {
        self.reward
            .earn(&mut state.game, Swap::from_move_index(self.size, action))
    }

    fn move_of(&self, _: &LevelGame, action: usize) -> Option<Move> {
        Swap::from_move_index(self.size, action).map(Move::Swap)
    }

    fn played(&self, state: &LevelGame) -> Played {
        Played::Match3(Box::new(state.game.clone()))
    }

    fn write_mask(&self, state: &LevelGame, mask: &mut [bool]) {
        let swaps = state.game.position().legal_swaps();
        for action in swaps.filter_map(|swap| swap.move_index(self.size)) {
            mask[action] = true;
        }
    }

    fn is_over(&self, state: &LevelGame) -> bool {
        super::is_over(&state.game)
    }

    fn scene(&self, state: &LevelGame) -> Scene {
        state.game.position().scene()
    }

    fn observation(&self) -> Vec<Column<LevelGame>> {
        let size = self.size;
        let board = move |state: &LevelGame, out: &mut [u8]| {
            planes::write(state.game.position(), size, out);
        };
        let counts = |state: &LevelGame, row: &mut [i32]| {
            for (value, [left, _]) in row.iter_mut().zip(goals(&state.game)) {
                *value = left.try_into().unwrap_or(i32::MAX);
            }
        };
        let shares = |state: &LevelGame, row: &mut [f32]| {
            for (value, [left, target]) in row.iter_mut().zip(goals(&state.game)) {
                *value = left as f32 / target.max(1) as f32;
            }
        };
        vec![
            Column::new(
                "board",
                &[PLANES.len(), size.rows(), size.columns()],
                1,
                board,
            ),
            Column::new("goals", &[GOALS.len()], 1, shares),
            Column::new("goal_counts", &[GOALS.len()], i32::MAX as u64, counts),
            super::moves_left(Level::MAX_MOVES, |state| &state.game),
        ]
    }

    fn info(&self) -> Vec<Column<LevelGame>> {
        let mut info = super::info(|state: &LevelGame| &state.game);
        info.push(Column::new("level", &[], 0, |state: &LevelGame, row| {
            row[0] = state.index.map_or(-1, |index| index as i64);
        }));
        info
    }
}

/// For each of [`GOALS`], how much is left to do and how much was asked for.
fn goals(game: &Game) -> [[u64; 2]; GOALS.len()] {
    let mut goals = [[0; 2]; GOALS.len()];
    for (goal, done) in game.position().progress() {
        if let Some(slot) = slot(goal) {
            goals[slot][0] += goal.target() - done;
            goals[slot][1] += goal.target();
        }
    }
    goals
}

/// Which of [`GOALS`] shows `goal`.
fn slot(goal: Goal) -> Option<usize> {
    let name = match goal.kind().map(|kind| kind.place()) {
        Some(Place::Under) => "under",
        Some(Place::Cell) => "fills",
        Some(Place::Over) => "over",
        Some(Place::Loose) => "loose",
        _ => goal.name(),
    };
    GOALS.iter().position(|&known| known == name)
}
