//! How good a state looks to the built-in bots.

use fearless_simd::{Simd, dispatch};

use super::State;
use super::setup::Setup;
use crate::match3::{Goal, Obstacle, Special};

// Values are in tenths of a tile cleared at random.
const TILE: i64 = 10;
const GOAL_LAYER: i64 = 100;
/// A layer of a crate or lock is in the way even where no goal names it.
const BLOCKER_LAYER: i64 = 30;
const SPECIALS: [(Special, i64); 4] = [
    (Special::RowStripe, 70),
    (Special::ColumnStripe, 70),
    (Special::Bomb, 80),
    (Special::ColorBomb, 200),
];
const WIN: i64 = 5000;

impl State {
    /// Higher is better. Only differences between states of one game mean anything.
    pub(crate) fn value(&self, setup: &Setup) -> i64 {
        dispatch!(setup.simd, simd => self.value_with(simd, setup))
    }

    #[inline(always)]
    fn value_with<S: Simd>(&self, simd: S, setup: &Setup) -> i64 {
        let tile_score = i64::from(setup.rules.tile_score.max(1));
        let mut to_do = 0;
        for &goal in &setup.goals {
            let left = goal.target().saturating_sub(self.progress(setup, goal)) as i64;
            to_do += match goal {
                Goal::Collect { .. } => left * TILE * setup.colors as i64,
                Goal::Remove { .. } => left * GOAL_LAYER,
                Goal::Score { .. } => (left * TILE + tile_score - 1) / tile_score,
            };
        }
        if to_do == 0 && !setup.goals.is_empty() {
            return WIN + self.cleared as i64;
        }
        let mut value = self.cleared as i64 - to_do;
        if setup.goals.is_empty() {
            value = self.cleared as i64 * TILE;
        }
        if setup.has_obstacles {
            for obstacle in [Obstacle::Crate, Obstacle::Lock] {
                value -= BLOCKER_LAYER * i64::from(self.board.layers[obstacle as usize].sum());
            }
        }
        let specials = self.board.specials.all(simd);
        if !specials.is_empty() {
            for (special, each) in SPECIALS {
                value += each * i64::from(self.board.specials.among(specials, special).count());
            }
        }
        value
    }
}
