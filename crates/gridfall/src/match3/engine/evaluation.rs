//! How good a state looks to the built-in bots.

use fearless_simd::{Simd, dispatch};

use super::bits::Bits;
use super::board::Board;
use super::mechanics::Mechanics;
use super::setup::Setup;
use super::state::State;
use crate::match3::{Goal, Kind, Place, Special, Status, Swap};

// Values are in tenths of a tile cleared at random.
const TILE: i64 = 10;
const GOAL_LAYER: i64 = 100;
/// A layer of a blocker is in the way even where no goal names it.
const BLOCKER_LAYER: i64 = 30;
const SPECIALS: [(Special, i64); 5] = [
    (Special::RowStripe, 70),
    (Special::ColumnStripe, 70),
    (Special::Bomb, 80),
    (Special::ColorBomb, 200),
    (Special::Flyer, 70),
];
/// A special that a goal asks to have made.
const GOAL_SPECIAL: i64 = 400;
/// Each step that brings an item nearer to an exit.
const ITEM_STEP: i64 = 80;
/// A cell of a kind that spreads or makes, on top of its layers.
const GROWING_CELL: i64 = 50;
/// A countdown with one move left. With `n` left, it costs this over `n` squared.
const COUNTDOWN: i64 = 2000;
const WIN: i64 = 5000;
const LOSS: i64 = 10_000;

impl<M: Mechanics> State<M> {
    /// Higher is better. Only differences between states of one game mean anything.
    pub(crate) fn value(&self, setup: &Setup) -> i64 {
        self.value_after(setup, &self.board.tiles)
    }

    /// The value after as much of the legal `swap` as can be foreseen.
    pub(crate) fn rate(&self, setup: &Setup, swap: Swap) -> i64 {
        let mut after = *self;
        after.preview(setup, swap);
        after.value_after(setup, &self.board.tiles)
    }

    /// The value of a state that has lost some of the `earlier` tiles and not been refilled.
    fn value_after(&self, setup: &Setup, earlier: &Bits) -> i64 {
        dispatch!(setup.simd, simd => self.value_with(simd, setup, earlier))
    }

    #[inline(always)]
    fn value_with<S: Simd>(&self, simd: S, setup: &Setup, earlier: &Bits) -> i64 {
        let (board, cleared) = (&self.board, self.counts.cleared as i64);
        let mut to_do = 0;
        for &goal in &setup.goals {
            to_do += self.cost_of(setup, goal);
        }
        if to_do == 0 && !setup.goals.is_empty() {
            return WIN + cleared;
        }
        let mut value = match setup.goals.is_empty() {
            true => cleared * TILE,
            false => cleared - to_do,
        };
        if setup.has_obstacles {
            value += self.prospects(setup, earlier.load(simd) - board.tiles);
            for place in [Place::Cell, Place::Over] {
                value -= BLOCKER_LAYER * i64::from(board.layers_at(place).sum());
            }
        }
        let specials = board.specials.all(simd);
        if !specials.is_empty() {
            for (special, each) in SPECIALS {
                if M::ALL || special != Special::Flyer {
                    value += each * i64::from(board.specials.among(specials, special).count());
                }
            }
        }
        if M::ALL {
            value -= board.threats(simd, setup);
            value -= LOSS * i64::from(self.counts.status == Status::CountdownExpired);
        }
        value
    }

    /// What is left to do for `goal`. It is 0 only once that is met.
    #[inline(always)]
    fn cost_of(&self, setup: &Setup, goal: Goal) -> i64 {
        let left = goal.target().saturating_sub(self.progress(setup, goal)) as i64;
        match goal {
            Goal::Collect { .. } => left * TILE * setup.colors as i64,
            Goal::Remove { .. } => left * GOAL_LAYER,
            Goal::Score { .. } => {
                let tile_score = i64::from(setup.rules.tile_score.max(1));
                (left * TILE + tile_score - 1) / tile_score
            }
            Goal::Make { .. } => left * GOAL_SPECIAL,
            Goal::Count { kind, .. } if setup.kinds.of(kind).leaves => {
                self.board.item_steps(setup, kind, left) * ITEM_STEP
            }
            Goal::Count { .. } => left * GOAL_LAYER,
            Goal::Eliminate { kind, .. } => {
                let layers = i64::from(self.layers(kind));
                match setup.kinds.of(kind).leaves {
                    true => self.board.item_steps(setup, kind, layers) * ITEM_STEP,
                    false => layers * GOAL_LAYER,
                }
            }
        }
    }
}

impl<M: Mechanics> Board<M> {
    /// The steps that it takes to bring `wanted` items of `kind` to exits and out.
    fn item_steps(&self, setup: &Setup, kind: Kind, wanted: i64) -> i64 {
        const TO_LEAVE: i64 = 2;
        let Some(extras) = self.more.extras() else {
            return 0;
        };
        let unseen = 2 * setup.size.rows() as i64;
        let (mut on_board, mut steps) = (0, 0);
        for cell in extras.kinds[kind.index()].cells() {
            steps += setup.exit_distances[cell].map_or(unseen, i64::from);
            on_board += 1;
        }
        if on_board > wanted {
            steps = steps * wanted / on_board;
        }
        steps + (wanted - on_board).max(0) * unseen + wanted * TO_LEAVE
    }

    /// The cost of loose blockers, of kinds that grow, and of countdowns.
    #[inline(always)]
    fn threats<S: Simd>(&self, simd: S, setup: &Setup) -> i64 {
        let not_items = (!self.holding_any(simd, &setup.kinds.leaving)).bits();
        let mut cost =
            BLOCKER_LAYER * i64::from(self.layers_at(Place::Loose).within(&not_items).sum());
        cost += GROWING_CELL * i64::from(self.holding_any(simd, &setup.kinds.growing).count());
        if let Some(extras) = self.more.extras().filter(|_| setup.has_countdowns) {
            for cell in extras.countdowns.all(simd).bits().cells() {
                let moves = extras.countdowns.get(cell).map_or(1, i64::from).max(1);
                cost += COUNTDOWN / (moves * moves) + BLOCKER_LAYER;
            }
        }
        cost
    }
}
