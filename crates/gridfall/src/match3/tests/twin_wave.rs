//! The twin's waves: lists of runs, a queue of specials, and one cell at a time.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::super::Special::{self, *};
use super::super::design::Stripes;
use super::super::{Color, Obstacle, Swap, Tile};
use super::twin::{Twin, offset};
use crate::Cell;

type Run = Vec<Cell>;

fn is_vertical(run: &Run) -> bool {
    run[0].column() == run[1].column()
}

fn leftmost(cell: &Cell) -> (usize, usize) {
    (cell.column(), cell.row())
}

/// Groups the runs that cross.
fn shapes(runs: &[Run]) -> Vec<Vec<Run>> {
    let mut shapes: Vec<Vec<Run>> = Vec::new();
    for run in runs {
        let crosses = |shape: &Vec<Run>| shape.concat().iter().any(|cell| run.contains(cell));
        let (joined, apart): (Vec<_>, _) = shapes.into_iter().partition(crosses);
        shapes = apart;
        shapes.push([joined.concat(), vec![run.clone()]].concat());
    }
    shapes
}

impl Twin<'_> {
    fn runs(&self) -> Vec<Run> {
        let lines = self
            .cells()
            .flat_map(|cell| [self.line(cell, 0, 1), self.line(cell, 1, 0)]);
        let runs: BTreeSet<Run> = lines.filter(|line| line.len() >= 3).collect();
        runs.into_iter().collect()
    }

    /// The cells whose distances from `center`, in rows and in columns, pass `within`.
    fn around(&self, center: Cell, within: fn(usize, usize) -> bool) -> Vec<Cell> {
        let near = |c: &Cell| {
            within(
                c.row().abs_diff(center.row()),
                c.column().abs_diff(center.column()),
            )
        };
        self.cells().filter(near).collect()
    }

    fn of_color(&self, color: Color) -> Vec<Cell> {
        self.cells()
            .filter(|&cell| self.color(cell) == Some(color))
            .collect()
    }

    fn blast(&self, cell: Cell, special: Special) -> Vec<Cell> {
        match special {
            RowStripe => self.around(cell, |rows, _| rows == 0),
            ColumnStripe => self.around(cell, |_, columns| columns == 0),
            Bomb | LitBomb => self.around(cell, |rows, columns| rows.max(columns) <= 1),
            LitPair => self.around(cell, |rows, columns| rows.max(columns) <= 2),
            Flyer => unreachable!(),
            ColorBomb => {
                let groups = Color::ALL.map(|color| self.of_color(color)).into_iter();
                groups.min_by_key(|cells| Reverse(cells.len())).unwrap()
            }
        }
    }

    /// The cells that a swapped pair hits, and those of the two that don't also fire alone.
    fn pair(&mut self, from: Cell, to: Cell) -> (Vec<Cell>, Vec<Cell>) {
        let area = match [self.special(from), self.special(to)] {
            [Some(ColorBomb), Some(ColorBomb)] => self.cells().collect(),
            [Some(ColorBomb), _] => return self.color_pair(from, to),
            [_, Some(ColorBomb)] => return self.color_pair(to, from),
            [Some(Bomb), Some(Bomb)] => self.blast(to, LitPair),
            [Some(Bomb), _] | [_, Some(Bomb)] => {
                self.around(to, |rows, columns| rows.min(columns) <= 1)
            }
            _ => self.around(to, |rows, columns| rows.min(columns) == 0),
        };
        (area, vec![from, to])
    }

    fn color_pair(&mut self, bomb: Cell, partner: Cell) -> (Vec<Cell>, Vec<Cell>) {
        let color = self.color(partner).unwrap();
        for cell in self.of_color(color) {
            let special = self.special(partner).map(|special| match special {
                Bomb => Bomb,
                _ => [RowStripe, ColumnStripe][(cell.row() + cell.column()) % 2],
            });
            if self.is_movable(cell) && self.special(cell).is_none() {
                self.put(cell, Some(Tile::new(color, special)));
            }
        }
        ([self.of_color(color), vec![bomb]].concat(), vec![bomb])
    }

    /// The special of a shape, and the cells where it goes in a cascade.
    fn special_of(&self, shape: &[Run], swap: Swap) -> Option<(Special, Vec<Cell>)> {
        let middle = |run: &Run| vec![run[(run.len() - 1) / 2]];
        let fives = shape.iter().filter(|run| run.len() >= 5);
        if let Some(run) = fives.min_by_key(|run| (is_vertical(run), leftmost(&run[0]))) {
            return Some((ColorBomb, middle(run)));
        }
        let [run] = shape else {
            let cells = shape.concat();
            let twice = |cell: &&Cell| cells.iter().filter(|other| other == cell).count() == 2;
            return Some((Bomb, cells.iter().filter(twice).copied().collect()));
        };
        let clears_column = match self.setup.rules.stripes {
            Stripes::Across => !is_vertical(run),
            Stripes::Along => is_vertical(run),
            Stripes::Swipe => swap.from().column() == swap.to().column(),
        };
        (run.len() == 4).then(|| {
            (
                [RowStripe, ColumnStripe][usize::from(clears_column)],
                middle(run),
            )
        })
    }

    pub(super) fn wave(&mut self, swap: Swap, number: u32) -> bool {
        let (rules, runs) = (self.setup.rules, self.runs());
        let matched = runs.concat();
        let lit = |&cell: &Cell| matches!(self.special(cell), Some(LitBomb | LitPair));
        let mut queue: Vec<Cell> = self.cells().filter(lit).chain(matched.clone()).collect();
        let swapped = if number == 1 {
            vec![swap.from(), swap.to()]
        } else {
            vec![]
        };
        let (mut spent, mut made) = (Vec::new(), Vec::new());
        if number == 1 && self.is_pair(swap.from(), swap.to()) {
            if swapped.iter().all(|&cell| self.special(cell) == Some(Bomb)) {
                made.push((swap.to(), Tile::new(Color::Red, Some(LitPair))));
            }
            let area;
            (area, spent) = self.pair(swap.from(), swap.to());
            queue.extend(area);
        }
        let mut hit = BTreeSet::new();
        while let Some(cell) = queue.pop() {
            if hit.insert(cell) && self.is_movable(cell) && !spent.contains(&cell) {
                queue.extend(
                    self.special(cell)
                        .into_iter()
                        .flat_map(|special| self.blast(cell, special)),
                );
                if self.special(cell) == Some(Bomb) {
                    made.push((cell, Tile::new(Color::Red, Some(LitBomb))));
                }
            }
        }
        made.retain(|_| rules.bombs_fire_twice);

        for shape in shapes(&runs).iter().filter(|_| rules.specials) {
            let Some((special, usual)) = self.special_of(shape, swap) else {
                continue;
            };
            let free =
                |cell: &Cell| self.is_movable(*cell) && made.iter().all(|(at, _)| at != cell);
            let rank = |cell: &Cell| {
                (
                    !swapped.contains(cell),
                    !usual.contains(cell),
                    leftmost(cell),
                )
            };
            if let Some(cell) = shape.concat().into_iter().filter(free).min_by_key(rank) {
                made.push((cell, Tile::new(self.color(cell).unwrap(), Some(special))));
            }
        }

        for cell in self.cells() {
            let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)];
            let beside_run = sides
                .iter()
                .any(|&(down, right)| matched.contains(&offset(cell, down, right)));
            if hit.contains(&cell) || beside_run && self.has(cell, Obstacle::Crate) {
                self.strike(cell, if rules.wave_multiplier { number } else { 1 });
            }
        }
        made.into_iter()
            .for_each(|(cell, tile)| self.put(cell, Some(tile)));
        !hit.is_empty()
    }

    fn strike(&mut self, cell: Cell, multiplier: u32) {
        if self.is_movable(cell) {
            self.cleared.extend(self.square(cell).tile);
            self.score += u64::from(self.setup.rules.tile_score * multiplier);
            self.put(cell, None);
        }
        let mut from_top = [Obstacle::Crate, Obstacle::Lock, Obstacle::Jelly].into_iter();
        if let Some(obstacle) = from_top.find(|&obstacle| self.has(cell, obstacle)) {
            let blocker = &mut self.board.get_mut(cell).unwrap().fixed[obstacle as usize];
            *blocker = blocker.unwrap().worn();
        }
    }
}
