//! The twin's moves and boosters, phase by phase.

use super::{Twin, beside};
use crate::Cell;
use crate::match3::{Action, Blocker, Booster, Kind, Place, Side, Special, Status, Swap};

/// Added to the countdown of a tile that entered during this move, until the move ends.
pub(super) const FRESH: u8 = 100;

impl Twin<'_> {
    pub(super) fn exchange(&mut self, a: Cell, b: Cell) {
        let tiles = (self.tile(a), self.tile(b));
        self.put(a, tiles.1);
        self.put(b, tiles.0);
    }

    /// Whether two swapped tiles go off together.
    pub(super) fn is_pair(&self, a: Cell, b: Cell) -> bool {
        let specials = [self.special(a), self.special(b)];
        let are_tiles = self.design.rules.tap || self.is_clearable(a) && self.is_clearable(b);
        !specials.contains(&None) || specials.contains(&Some(Special::ColorBomb)) && are_tiles
    }

    fn is_tappable(&self, cell: Cell) -> bool {
        self.design.rules.tap && self.is_movable(cell) && self.special(cell).is_some()
    }

    pub(super) fn legal_moves(&mut self) -> Vec<Swap> {
        let mut moves = Vec::new();
        for a in self.cells() {
            moves.extend(Swap::tap(a).filter(|_| self.is_tappable(a)));
            for side in [Side::Right, Side::Below] {
                let b = beside(a, side);
                if self.is_movable(a) && self.is_movable(b) && !self.has_wall(a, side) {
                    self.exchange(a, b);
                    let does_something = |cell| self.is_matched(cell) || self.is_tappable(cell);
                    if self.is_pair(a, b) || does_something(a) || does_something(b) {
                        moves.push(Swap::new(a, b).unwrap());
                    }
                    self.exchange(a, b);
                }
            }
        }
        moves
    }

    /// Takes `action`, and says whether it could. A move must be legal.
    pub(in crate::match3::tests) fn act(&mut self, action: Action) -> bool {
        let before = self.clone();
        (self.waves, self.departures, self.hit) = (0, 0, Vec::new());
        let could = match action {
            Action::Move(swap) => {
                self.play(swap);
                true
            }
            Action::Boost(booster) => self.boost(booster),
        };
        if !could {
            *self = before;
        }
        could
    }

    fn play(&mut self, swap: Swap) {
        self.exchange(swap.from(), swap.to());
        self.moves += 1;
        self.cascade(swap);
        if !self.is_endless() && self.run_belts() {
            self.fall_and_collect();
            self.cascade(swap);
        }
        if !self.is_endless() {
            self.grow();
        }
        self.judge(true);
    }

    fn boost(&mut self, booster: Booster) -> bool {
        match (booster, self.status) {
            (Booster::Moves(moves @ 1..), Status::Playing | Status::OutOfMoves) => {
                self.limit += moves;
                self.status = self.go_on();
            }
            (Booster::Hammer(cell), Status::Playing) if self.is_breakable(cell) => {
                self.cascade(Swap::tap(cell).unwrap());
                self.judge(false);
            }
            (Booster::Shuffle, Status::Playing) => return self.shuffle(false),
            (Booster::Special(special), Status::Playing) if self.moves == 0 => {
                let is_known = match special {
                    Special::LitBomb | Special::LitPair => false,
                    Special::Flyer => self.level.setup().has_flyers,
                    _ => true,
                };
                let plain = self.cells_where(|cell| is_known && self.is_plain(cell));
                let Some(cell) = self.pick(plain) else {
                    return false;
                };
                self.put(
                    cell,
                    Some(self.new_tile(self.color(cell).unwrap(), Some(special))),
                );
                self.status = self.go_on();
            }
            _ => return false,
        }
        true
    }

    fn is_endless(&self) -> bool {
        self.waves == 1000 || self.departures == 1000
    }

    fn cascade(&mut self, swap: Swap) {
        while !self.is_endless() && self.wave(swap) {
            self.fall_and_collect();
        }
    }

    /// The cell of a belt that `cell` feeds without wrapping around.
    fn next_on_belt(&self, cell: Cell) -> Option<Cell> {
        let next = self.neighbor(cell, self.mark(cell)?.belt?)?;
        self.mark(next)?.belt.map(|_| next)
    }

    /// Says whether there are any.
    fn run_belts(&mut self) -> bool {
        let belts = self.cells_where(|cell| self.mark(cell).is_some_and(|it| it.belt.is_some()));
        let before = self.clone();
        let feeder = |&to: &Cell| {
            (belts.iter().copied()).find(|&from| before.next_on_belt(from) == Some(to))
        };
        for &from in &belts {
            let first = || std::iter::successors(Some(from), feeder).last().unwrap();
            let to = before.next_on_belt(from).unwrap_or_else(first);
            self.set(to, Place::Cell, before.blocker(from, Place::Cell));
            self.set(to, Place::Over, before.blocker(from, Place::Over));
            self.put(to, before.tile(from));
        }
        !belts.is_empty()
    }

    fn grow(&mut self) {
        for rules in &self.design.kinds {
            let is_source = |cell| self.top(cell).is_some_and(|top| top.kind == rules.kind);
            let mut sources = self.cells_where(is_source);
            sources.sort_by_key(super::leftmost);
            if rules.spreads && !self.hit.contains(&rules.kind) {
                self.sprout(&sources, rules.kind);
            }
            if let Some((made, every)) = rules.makes
                && self.moves.is_multiple_of(every)
            {
                sources
                    .iter()
                    .for_each(|&maker| self.sprout(&[maker], made));
            }
        }
    }

    pub(super) fn has_room_for(&self, kind: Kind) -> bool {
        let count = self.cells_where(|cell| self.holds(cell, kind)).len();
        self.rules(kind)
            .most
            .is_none_or(|most| count < most as usize)
    }

    fn sprout(&mut self, sources: &[Cell], kind: Kind) {
        let free = self.cells_where(|cell| {
            self.is_plain(cell)
                && self.blocker(cell, kind.place()).is_none()
                && self.touches(cell, sources)
        });
        if self.has_room_for(kind)
            && let Some(cell) = self.pick(free)
        {
            self.set(cell, kind.place(), Blocker::new(kind, 1));
        }
    }

    fn judge(&mut self, after_a_move: bool) {
        let goals = &self.design.goals;
        let is_won = !goals.is_empty() && goals.iter().all(|&it| self.done(it) >= it.target());
        let ticks = after_a_move && !is_won && !self.is_endless();
        let mut has_expired = false;
        for square in self.board.as_mut_slice() {
            if let Some(moves) = square
                .tile
                .as_mut()
                .and_then(|tile| tile.countdown.as_mut())
            {
                *moves -= if *moves >= FRESH {
                    FRESH
                } else {
                    u8::from(ticks)
                };
                has_expired |= *moves == 0;
            }
        }
        self.status = if is_won {
            self.score += u64::from(self.design.rules.move_bonus * (self.limit - self.moves));
            Status::Won
        } else if self.is_endless() {
            Status::Unsettled
        } else if has_expired {
            Status::CountdownExpired
        } else if self.moves == self.limit {
            Status::OutOfMoves
        } else {
            self.go_on()
        };
    }

    fn go_on(&mut self) -> Status {
        let rules = self.design.rules;
        let has_a_move = !self.legal_moves().is_empty()
            || rules.shuffle && (self.shuffle(false) || rules.redeal && self.shuffle(true));
        if has_a_move {
            Status::Playing
        } else {
            Status::NoLegalSwap
        }
    }
}
