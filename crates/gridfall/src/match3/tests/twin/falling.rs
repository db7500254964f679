//! The twin's falling, sliding, entering and leaving.

use super::moves::FRESH;
use super::{Twin, beside, offset};
use crate::Cell;
use crate::match3::design::Spawn;
use crate::match3::{Blocker, Goal, Place, Side, Tile};

impl Twin<'_> {
    pub(super) fn list_falls(&self) -> Vec<(Cell, Cell)> {
        let portal_ends: Vec<_> = (self.cells())
            .filter_map(|cell| self.mark(cell)?.portal_to)
            .collect();
        let next = |&from: &Cell| {
            if let Some(to) = self.mark(from)?.portal_to {
                return Some(to);
            }
            let below = |&cell: &Cell| self.neighbor(cell, Side::Below);
            let mut column = std::iter::successors(below(&from), below).take(16);
            let to = column.find(|&cell| self.mark(cell).is_some())?;
            (!portal_ends.contains(&to)).then_some(to)
        };
        let mut falls: Vec<_> = (self.cells())
            .filter_map(|from| Some((from, next(&from)?)))
            .collect();
        falls.sort_by_cached_key(|&(from, _)| std::iter::successors(Some(from), next).count());
        falls
    }

    pub(super) fn falls_to(&self, cell: Cell) -> Option<Cell> {
        self.falls
            .iter()
            .find(|fall| fall.0 == cell)
            .map(|fall| fall.1)
    }

    /// The row of `cell`, plus what portals have lifted its tiles by.
    fn depth(&self, cell: Cell) -> usize {
        match self.falls.iter().find(|fall| fall.1 == cell) {
            Some(&(from, _)) => self.depth(from) + cell.row().saturating_sub(from.row()).max(1),
            None => cell.row(),
        }
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.mark(cell).is_some()
            && self.tile(cell).is_none()
            && self.blocker(cell, Place::Cell).is_none()
    }

    pub(super) fn fall_and_collect(&mut self) {
        while self.departures < 1000 {
            self.settle();
            let leaving = self.cells_where(|cell| {
                self.mark(cell).is_some_and(|mark| mark.exit)
                    && self
                        .top(cell)
                        .is_some_and(|top| self.rules(top.kind).leaves)
            });
            if leaving.is_empty() {
                return;
            }
            for cell in leaving {
                self.removed.push(self.top(cell).unwrap().kind);
                self.put(cell, None);
            }
            self.departures += 1;
        }
    }

    fn settle(&mut self) {
        let mut side = Side::Right;
        loop {
            if self.fall() | self.enter() {
                continue;
            }
            if !self.design.rules.slide {
                return;
            } else if self.slide(side) {
                side = side.opposite();
            } else if !self.slide(side.opposite()) {
                return;
            }
        }
    }

    fn fall(&mut self) -> bool {
        let mut moved = false;
        for (from, to) in self.falls.clone() {
            if self.is_movable(from) && self.is_empty(to) {
                self.exchange(from, to);
                moved = true;
            }
        }
        moved
    }

    fn enter(&mut self) -> bool {
        let top_entry = |column| {
            let mut cells = (0..16).map(|row| Cell::new(row, column));
            cells.find(|&cell| self.is_empty(cell) && self.mark(cell).unwrap().entry)
        };
        let entries: Vec<_> = (0..16).filter_map(top_entry).collect();
        if !entries.is_empty() {
            let colors = self.roll();
            for &cell in &entries {
                let mut tile = Tile::new(colors[cell.column()], None);
                match self.spawn(cell) {
                    Some(Spawn::Kind(kind)) => {
                        tile = Tile::loose(Blocker { kind, layers: 1 });
                    }
                    Some(Spawn::Special(special)) => {
                        tile = self.new_tile(tile.color.unwrap(), Some(special))
                    }
                    Some(Spawn::Countdown(moves)) => tile.countdown = Some(moves + FRESH),
                    _ => {}
                }
                self.put(cell, Some(tile));
            }
        }
        !entries.is_empty()
    }

    /// What the entry at `cell` would drop in place of a plain tile.
    fn spawn(&mut self, cell: Cell) -> Option<Spawn> {
        let spawns = &self.mark(cell)?.spawns;
        if spawns.is_empty() {
            return None;
        }
        let number = (self.random.word() >> 32) as f64;
        let can_serve = |cell, kind| {
            let rules = self.rules(kind);
            !rules.leaves || rules.breaks() || self.level.setup().ways_out.contains(cell)
        };
        let is_starved = |spawn: &Spawn| {
            self.design.goals.iter().any(|&goal| {
                matches!(goal, Goal::Count { kind, count } if *spawn == Spawn::Kind(kind)
                    && self.done(goal) < count
                    && !self.cells().any(|cell| self.holds(cell, kind) && can_serve(cell, kind)))
            })
        };
        let end = |index: usize| spawns[..=index].iter().map(|it| it.1).sum::<f64>();
        let drawn =
            (0..spawns.len()).find(|&index| number < (end(index) * 4_294_967_296.0).round());
        let starved = spawns.iter().map(|it| it.0).find(is_starved);
        let has_room =
            |spawn: &Spawn| !matches!(*spawn, Spawn::Kind(kind) if !self.has_room_for(kind));
        starved.or(drawn.map(|index| spawns[index].0).filter(has_room))
    }

    fn slide(&mut self, side: Side) -> bool {
        let target = |cell| offset(beside(cell, side), 1, 0);
        let by_way = |cell, first, second| {
            (self.neighbor(cell, first)).is_some_and(|corner| !self.has_wall(corner, second))
        };
        let sliding = self.cells_where(|cell| {
            self.is_movable(cell)
                && self.is_empty(target(cell))
                && (by_way(cell, side, Side::Below) || by_way(cell, Side::Below, side))
                && self.depth(target(cell)) > self.depth(cell)
        });
        sliding
            .iter()
            .for_each(|&cell| self.exchange(cell, target(cell)));
        !sliding.is_empty()
    }
}
