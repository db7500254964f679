//! The twin's specials: what each hits, alone and in pairs, and where flyers go.

use std::cmp::Reverse;

use super::{Twin, beside, offset};
use crate::Cell;
use crate::match3::Special::{self, *};
use crate::match3::{Color, Goal, Place, Side};

/// What two swapped tiles do together.
#[derive(Default)]
pub(super) struct Pair {
    pub(super) area: Vec<Cell>,
    /// Those of the two that don't also fire alone.
    pub(super) spent: Vec<Cell>,
    /// What each flyer that it sends off carries.
    pub(super) flights: Vec<Option<Special>>,
}

impl Twin<'_> {
    /// The cells whose distances from `center`, in rows and in columns, pass `within`.
    fn around(&self, center: Cell, within: fn(usize, usize) -> bool) -> Vec<Cell> {
        self.cells_where(|cell| {
            within(
                cell.row().abs_diff(center.row()),
                cell.column().abs_diff(center.column()),
            )
        })
    }

    fn of_color(&self, color: Color) -> Vec<Cell> {
        self.cells_where(|cell| self.color(cell) == Some(color))
    }

    fn commonest(&self) -> Vec<Cell> {
        let groups = Color::ALL.map(|color| self.of_color(color)).into_iter();
        groups.min_by_key(|cells| Reverse(cells.len())).unwrap()
    }

    /// `start`, and the cells toward `side` and away from it up to the first that stops stripes.
    fn stripe(&self, start: Cell, side: Side) -> Vec<Cell> {
        let stops = |cell| {
            let mut blockers = Place::ALL
                .into_iter()
                .filter_map(|place| self.blocker(cell, place));
            cell != start && blockers.any(|blocker| self.rules(blocker.kind).stops_stripes)
        };
        let ray = |side| {
            let next = move |&cell: &Cell| (!stops(cell)).then(|| beside(cell, side));
            std::iter::successors(Some(start), next).take(16)
        };
        ray(side).chain(ray(side.opposite())).collect()
    }

    pub(super) fn blast(&self, cell: Cell, special: Special) -> Vec<Cell> {
        match special {
            RowStripe => self.stripe(cell, Side::Right),
            ColumnStripe => self.stripe(cell, Side::Below),
            Bomb | LitBomb => self.around(cell, |rows, columns| rows.max(columns) <= 1),
            LitPair => self.around(cell, |rows, columns| rows.max(columns) <= 2),
            Flyer => self.around(cell, |rows, columns| rows + columns <= 1),
            ColorBomb => self.commonest(),
        }
    }

    pub(super) fn pair(&mut self, from: Cell, to: Cell) -> Pair {
        let cross = |reach: isize| {
            let rows = (-reach..=reach).flat_map(|by| self.stripe(offset(to, by, 0), Side::Right));
            let columns =
                (-reach..=reach).flat_map(|by| self.stripe(offset(to, 0, by), Side::Below));
            rows.chain(columns).collect()
        };
        let (area, flights) = match [self.special(from), self.special(to)] {
            [Some(ColorBomb), Some(ColorBomb)] => (self.cells().collect(), vec![]),
            [Some(ColorBomb), _] => return self.color_pair(from, to),
            [_, Some(ColorBomb)] => return self.color_pair(to, from),
            [Some(Flyer), Some(Flyer)] => (self.blast(to, Flyer), vec![None; 3]),
            [Some(Flyer), other] | [other, Some(Flyer)] => (self.blast(to, Flyer), vec![other]),
            [Some(Bomb), Some(Bomb)] => (self.blast(to, LitPair), vec![]),
            [Some(Bomb), _] | [_, Some(Bomb)] => (cross(1), vec![]),
            _ => (cross(0), vec![]),
        };
        Pair {
            area,
            spent: vec![from, to],
            flights,
        }
    }

    fn color_pair(&mut self, bomb: Cell, partner: Cell) -> Pair {
        let area = match self.color(partner) {
            Some(color) => self.of_color(color),
            None => self.commonest(),
        };
        for &cell in &area {
            let special = self.special(partner).map(|special| match special {
                RowStripe | ColumnStripe => {
                    [RowStripe, ColumnStripe][(cell.row() + cell.column()) % 2]
                }
                _ => special,
            });
            if self.is_plain(cell) {
                self.put(
                    cell,
                    Some(self.new_tile(self.color(cell).unwrap(), special)),
                );
            }
        }
        Pair {
            area,
            spent: vec![bomb],
            flights: vec![],
        }
    }

    /// Whether a blast would take a layer at `cell`.
    fn is_worn_by_blasts(&self, cell: Cell) -> bool {
        self.top(cell)
            .is_some_and(|top| self.rules(top.kind).hit_by().blast)
    }

    pub(super) fn is_breakable(&self, cell: Cell) -> bool {
        self.is_clearable(cell) || self.is_worn_by_blasts(cell)
    }

    fn helps(&self, cell: Cell, goal: Goal) -> bool {
        let Some(kind) = goal.kind() else {
            return goal.color().is_some()
                && self.is_clearable(cell)
                && self.color(cell) == goal.color();
        };
        let is_under_item = |item| self.holds(item, kind) && self.falls_to(item) == Some(cell);
        if self.rules(kind).paints {
            self.is_clearable(cell) && self.blocker(cell, Place::Under).is_none()
        } else {
            self.holds(cell, kind) && self.is_worn_by_blasts(cell)
                || self.rules(kind).leaves
                    && self.is_breakable(cell)
                    && self.cells().any(is_under_item)
        }
    }

    /// Where a flyer goes in a wave that has `hit` some cells already.
    pub(super) fn flyer_target(&mut self, hit: &[Cell]) -> Option<Cell> {
        let mut goals = self.design.goals.clone();
        goals.retain(|&goal| self.done(goal) < goal.target());
        let helps = |cell, by_color: bool| {
            goals
                .iter()
                .any(|&goal| goal.color().is_some() == by_color && self.helps(cell, goal))
        };
        let is_countdown =
            |cell| self.is_clearable(cell) && self.tile(cell).unwrap().countdown.is_some();
        let choices: [&dyn Fn(Cell) -> bool; 4] = [
            &|cell| helps(cell, false),
            &|cell| helps(cell, true),
            &|cell| self.is_worn_by_blasts(cell) || is_countdown(cell),
            &|cell| self.is_clearable(cell),
        ];
        let mut choices = choices
            .iter()
            .map(|is| self.cells_where(|cell| !hit.contains(&cell) && is(cell)));
        let cells = choices.find(|cells| !cells.is_empty())?;
        self.pick(cells)
    }
}
