//! The twin's waves: a list of blasts, and then one cell at a time.

use super::blasts::Pair;
use super::shapes::Shape;
use super::{Twin, leftmost};
use crate::Cell;
use crate::match3::Special::{Bomb, Flyer, LitBomb, LitPair};
use crate::match3::{Blocker, Color, Kind, Place, SpecialGoal, Swap, Tile};

/// One blast, or one flyer's landing.
struct Blast {
    from: Vec<Cell>,
    area: Vec<Cell>,
}

fn areas(blasts: &[Blast]) -> Vec<Cell> {
    blasts.iter().flat_map(|blast| blast.area.clone()).collect()
}

impl Twin<'_> {
    /// Plays the next wave of `swap`, and says whether there was one.
    pub(super) fn wave(&mut self, swap: Swap) -> bool {
        let (rules, shapes, before) = (self.design.rules, self.shapes(), self.board.clone());
        let matched = shapes.concat().concat();
        let mut direct =
            self.cells_where(|cell| matches!(self.special(cell), Some(LitBomb | LitPair)));
        if self.waves > 0 && matched.is_empty() && direct.is_empty() {
            return false;
        }
        self.waves += 1;
        let mut swapped = vec![swap.from(), swap.to()];
        swapped.retain(|_| self.waves == 1);
        let fires = |cell: &&Cell| swap.is_tap() || rules.tap && self.special(**cell).is_some();
        direct.extend(swapped.iter().filter(fires));

        let mut blasts = vec![Blast {
            from: vec![],
            area: direct,
        }];
        let (mut pair, mut made) = (Pair::default(), Vec::new());
        if self.waves == 1 && !swap.is_tap() && self.is_pair(swap.from(), swap.to()) {
            if swapped.iter().all(|&cell| self.special(cell) == Some(Bomb)) {
                made.push((swap.to(), Tile::new(Color::Red, Some(LitPair))));
            }
            pair = self.pair(swap.from(), swap.to());
            let area = [pair.area.clone(), swapped.clone()].concat();
            blasts.push(Blast {
                from: swapped.clone(),
                area,
            });
        }
        let fired = self.fire(&matched, &mut blasts, pair, swap.to());
        let bombs = fired
            .into_iter()
            .filter(|&cell| self.special(cell) == Some(Bomb));
        made.extend(bombs.map(|cell| (cell, Tile::new(Color::Red, Some(LitBomb)))));
        made.retain(|_| rules.bombs_fire_twice);
        for shape in shapes.iter().filter(|_| rules.specials) {
            self.make(shape, swap, &swapped, &mut made);
        }

        let (painted, blasted) = (self.strokes(&shapes, &blasts), areas(&blasts));
        let worn = self.cells_where(|cell| self.is_worn(cell, &matched, &blasted));
        let is_hit = |cell| matched.contains(&cell) || blasted.contains(&cell);
        for cell in self.cells_where(|cell| is_hit(cell) && self.is_clearable(cell)) {
            self.cleared
                .push(before.get(cell).unwrap().tile.unwrap().color);
            let multiplier = if rules.wave_multiplier { self.waves } else { 1 };
            self.score += u64::from(rules.tile_score * multiplier);
            self.put(cell, None);
        }
        for cell in worn {
            let top = self.top(cell).unwrap();
            self.set(cell, top.kind.place(), top.worn());
            self.removed.push(top.kind);
            self.hit.push(top.kind);
        }
        for (cell, kind) in painted {
            if self.blocker(cell, Place::Under).is_none() {
                self.set(cell, Place::Under, Blocker::new(kind, 1));
            }
        }
        made.into_iter()
            .for_each(|(cell, tile)| self.put(cell, Some(tile)));
        true
    }

    /// Fires every special that is hit and flies every flyer, and returns those specials' cells.
    fn fire(
        &mut self,
        matched: &[Cell],
        blasts: &mut Vec<Blast>,
        pair: Pair,
        center: Cell,
    ) -> Vec<Cell> {
        let mut fired = Vec::new();
        let mut waiting: Vec<_> = pair
            .flights
            .iter()
            .map(|&carried| (center, carried))
            .collect();
        let mut queue = [matched, &areas(blasts)].concat();
        loop {
            let mut flyers = Vec::new();
            while let Some(cell) = queue.pop() {
                if let Some(special) = self.special(cell)
                    && self.is_movable(cell)
                    && !fired.contains(&cell)
                    && !pair.spent.contains(&cell)
                {
                    fired.push(cell);
                    flyers.extend((special == Flyer).then_some(cell));
                    let area = self.blast(cell, special);
                    queue.extend(&area);
                    blasts.push(Blast {
                        from: vec![cell],
                        area,
                    });
                }
            }
            flyers.sort_by_key(leftmost);
            waiting.extend(flyers.into_iter().map(|cell| (cell, None)));
            if waiting.is_empty() {
                return fired;
            }
            for (from, carried) in waiting.drain(..) {
                if let Some(to) = self.flyer_target(&[matched, &areas(blasts)].concat()) {
                    let area = carried.map_or(vec![to], |special| self.blast(to, special));
                    queue.extend(&area);
                    blasts.push(Blast {
                        from: vec![from],
                        area,
                    });
                }
            }
        }
    }

    /// Adds the special of `shape`, if it has one, to those that the wave has `made`.
    fn make(&mut self, shape: &Shape, swap: Swap, swapped: &[Cell], made: &mut Vec<(Cell, Tile)>) {
        let Some((special, usual)) = self.special_of(shape, swap) else {
            return;
        };
        let free = |cell: &Cell| self.is_movable(*cell) && made.iter().all(|(at, _)| at != cell);
        let rank = |cell: &Cell| {
            (
                !swapped.contains(cell),
                !usual.contains(cell),
                leftmost(cell),
            )
        };
        if let Some(cell) = shape.concat().into_iter().filter(free).min_by_key(rank) {
            made.push((
                cell,
                self.new_tile(self.color(cell).unwrap(), Some(special)),
            ));
            self.made.push(SpecialGoal::of(special));
        }
    }

    /// Whether the top blocker of `cell` loses a layer.
    fn is_worn(&self, cell: Cell, matched: &[Cell], blasted: &[Cell]) -> bool {
        let Some(rules) = self.top(cell).map(|top| self.rules(top.kind)) else {
            return false;
        };
        let mut runs = matched.to_vec();
        runs.retain(|&it| rules.color.is_none() || self.color(it) == rules.color);
        rules.hit_by().run && runs.contains(&cell)
            || rules.hit_by().beside && !runs.contains(&cell) && self.touches(cell, &runs)
            || rules.hit_by().blast && blasted.contains(&cell)
    }

    /// The cells with nothing on top of their floor that each painting kind gets to.
    fn strokes(&self, shapes: &[Shape], blasts: &[Blast]) -> Vec<(Cell, Kind)> {
        let mut strokes = Vec::new();
        for kind in self
            .design
            .kinds
            .iter()
            .filter(|it| it.paints)
            .map(|it| it.kind)
        {
            let is_on_it = |cells: &Vec<Cell>| cells.iter().any(|&cell| self.holds(cell, kind));
            let mut wet: Vec<Cell> = shapes
                .iter()
                .map(|it| it.concat())
                .filter(is_on_it)
                .flatten()
                .collect();
            let mut dry: Vec<_> = blasts.iter().collect();
            while let Some(index) = (dry.iter())
                .position(|it| is_on_it(&it.from) || it.from.iter().any(|cell| wet.contains(cell)))
            {
                wet.extend(&dry.swap_remove(index).area);
            }
            let is_bare = |cell| {
                self.top(cell)
                    .is_none_or(|top| top.kind.place() == Place::Under)
            };
            let cells =
                self.cells_where(|it| wet.contains(&it) && self.mark(it).is_some() && is_bare(it));
            strokes.extend(cells.into_iter().map(|cell| (cell, kind)));
        }
        strokes
    }
}
