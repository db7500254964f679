//! What the bots make of where the blockers are: which goal cells are hard to reach, what is in
//! the way, and what the specials point at.

use fearless_simd::Simd;

use super::board::Board;
use super::mask::{DOWN, Mask, RIGHT};
use super::mechanics::Mechanics;
use super::runs::Lines;
use super::setup::Setup;
use super::state::State;
use crate::match3::{Place, Special};

// Costs and values are in tenths of a tile cleared at random.
/// A cell with a filling or a cover, on top of its layers.
const BLOCKED_CELL: i64 = 10;
/// A cell that new tiles can't get to.
const STARVED_CELL: i64 = 15;
/// A layer of a filling or a cover that is on top of a target.
const COVERING_LAYER: i64 = 100;
/// Each side on which a target has no cell for a tile.
const CLOSED_SIDE: i64 = 20;
/// Each axis along which no run can pass through a target.
const CLOSED_AXIS: i64 = 15;
/// A target that a stripe or a bomb would hit from where it is.
const AIMED_AT: i64 = 40;
/// Two specials side by side.
const PAIR: i64 = 15;
/// A tile cleared beside or below a target, which brings other tiles to it.
const STIRRED: i64 = 5;

impl<M: Mechanics> State<M> {
    /// The value of where things are in a level with blockers, and of the cells just `emptied`.
    #[inline(always)]
    pub(super) fn prospects<S: Simd>(&self, setup: &Setup, emptied: Mask<S>) -> i64 {
        let (board, targets) = (&self.board, self.targets_of_goals(emptied.simd(), setup));
        STIRRED * count(emptied & targets.squares().and_below()) + board.aim(targets)
            - board.obstruction(setup, targets)
            - board.enclosure(setup, targets)
    }

    /// The cells that unmet goals need hit: those with their blockers, those without their paint,
    /// and those below their items.
    #[inline(always)]
    fn targets_of_goals<S: Simd>(&self, simd: S, setup: &Setup) -> Mask<S> {
        let mut targets = Mask::none(simd);
        for &goal in &setup.goals {
            if let Some(kind) = goal.kind()
                && self.progress(setup, goal) < goal.target()
            {
                let (rules, holding) = (setup.kinds.of(kind), self.board.holding(simd, kind));
                let cells = if M::ALL && rules.paints {
                    !holding
                } else if M::ALL && rules.leaves {
                    holding.and_below() - holding
                } else {
                    holding
                };
                targets = targets | cells & setup.outline;
            }
        }
        targets
    }
}

impl<M: Mechanics> Board<M> {
    /// The cost of fillings and covers, beyond that of their layers.
    #[inline(always)]
    fn obstruction<S: Simd>(&self, setup: &Setup, targets: Mask<S>) -> i64 {
        let simd = targets.simd();
        let blocked = self.blocked(simd);
        if blocked.is_empty() {
            return 0;
        }
        let starved = (!blocked & setup.outline) - fed::<M, S>(setup, !blocked);
        // A filling may be a target itself. It is in the way of one that lies under it, or of an item.
        let items = self.holding_any(simd, &setup.kinds.leaving);
        let buried = targets & (self.covered(simd, Place::Under) | items.and_below());
        let covering = self.layers_at(Place::Over).within(&targets.bits()).sum()
            + self.layers_at(Place::Cell).within(&buried.bits()).sum();
        BLOCKED_CELL * count(blocked)
            + STARVED_CELL * count(starved)
            + COVERING_LAYER * i64::from(covering)
    }

    /// The cost of how few runs can reach the `targets`.
    #[inline(always)]
    fn enclosure<S: Simd>(&self, setup: &Setup, targets: Mask<S>) -> i64 {
        let room = !self.covered(targets.simd(), Place::Cell) & setup.outline;
        let mut cost = 0;
        for axis in [RIGHT, DOWN] {
            let lines = Lines::of(setup.walls.open::<M, S>(room & room.at(axis), axis), axis);
            let closed_sides = count(targets - room.at(axis)) + count(targets - room.moved(axis));
            cost += CLOSED_SIDE * closed_sides + CLOSED_AXIS * count(targets - lines.cells);
        }
        cost
    }

    /// The value of where the specials are.
    #[inline(always)]
    fn aim<S: Simd>(&self, targets: Mask<S>) -> i64 {
        let specials = self.specials.all(targets.simd()) & self.movable(targets.simd());
        if specials.is_empty() {
            return 0;
        }
        let aimed = self
            .specials
            .among(specials, Special::RowStripe)
            .whole_rows()
            | self
                .specials
                .among(specials, Special::ColumnStripe)
                .whole_columns()
            | self.specials.among(specials, Special::Bomb).squares();
        let pairs = specials & (specials.at(RIGHT) | specials.at(DOWN));
        AIMED_AT * count(aimed & targets) + PAIR * count(pairs)
    }
}

#[inline(always)]
fn count<S: Simd>(cells: Mask<S>) -> i64 {
    cells.count().into()
}

/// The `unblocked` cells that tiles can fall or slide to from the entries.
#[inline(always)]
fn fed<M: Mechanics, S: Simd>(setup: &Setup, unblocked: Mask<S>) -> Mask<S> {
    let routes = &setup.routes;
    let mut fed = unblocked & setup.entries;
    loop {
        let mut next = (fed - routes.cut).moved(DOWN);
        if setup.rules.slide {
            next = next
                | ((fed & routes.slides_left).moved((1, -1))
                    | (fed & routes.slides_right).moved((1, 1)))
                    & setup.outline;
        }
        if M::ALL {
            for portal in &routes.portals {
                next = next | portal.carry(fed);
            }
        }
        let newly = (next & unblocked) - fed;
        if newly.is_empty() {
            return fed;
        }
        fed = fed | newly;
    }
}
