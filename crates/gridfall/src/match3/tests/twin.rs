//! The rules as the manual tells them, cell by cell: moves, falling and legal swaps.

use super::super::engine::Setup;
use super::super::{Color, Game, Goal, Level, Obstacle, Special, Square, Status, Swap, Tile};
use crate::{Cell, Grid, Random};

pub(super) struct Twin<'a> {
    pub(super) level: &'a Level,
    pub(super) setup: &'a Setup,
    pub(super) board: Grid<Square>,
    pub(super) random: Random,
    pub(super) status: Status,
    pub(super) moves: u32,
    pub(super) score: u64,
    pub(super) cleared: Vec<Tile>,
}

/// The cell `down` and `right` of `cell`. Above or left of the board, it is far off it.
pub(super) fn offset(cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(
        cell.row().wrapping_add_signed(down),
        cell.column().wrapping_add_signed(right),
    )
}

impl<'a> Twin<'a> {
    pub(super) fn deal(level: &'a Level, seed: u64, number: u64) -> Self {
        let mut twin = Self {
            level,
            setup: level.setup(),
            board: level.setup().squares(&level.setup().start),
            random: Random::new(seed, number, 0),
            status: Status::Playing,
            moves: 0,
            score: 0,
            cleared: Vec::new(),
        };
        if !twin.deal_tiles() {
            twin.status = Status::Undealt;
            twin.cells().for_each(|cell| twin.put(cell, None));
        }
        twin
    }

    pub(super) fn assert_equals(&self, game: &Game) {
        let (position, level) = (game.position(), self.level.to_toml());
        let picture =
            |board: &Grid<Square>| crate::draw::Scene::new("", board.map(|s| s.look())).to_text();
        let (ours, theirs) = (&self.board, &position.board());
        assert!(
            ours == theirs,
            "{level}\ntwin:\n{}engine:\n{}",
            picture(ours),
            picture(theirs)
        );
        let counts = (
            position.status(),
            position.score(),
            position.counts().cleared,
            game.random,
        );
        assert_eq!(
            counts,
            (
                self.status,
                self.score,
                self.cleared.len() as u64,
                self.random
            )
        );
        assert!(
            position
                .progress()
                .all(|(goal, done)| done == self.done(goal).min(goal.target()))
        );
        let mut swaps = Self {
            board: self.board.clone(),
            cleared: vec![],
            ..*self
        }
        .legal_swaps();
        swaps.retain(|_| self.status == Status::Playing);
        swaps.sort_by_key(|swap| (swap.is_vertical(), swap.from().column(), swap.from().row()));
        assert_eq!(position.legal_swaps().collect::<Vec<_>>(), swaps, "{level}");
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.setup.size.cells()
    }

    pub(super) fn square(&self, cell: Cell) -> Square {
        let gap = Square {
            gap: true,
            ..Square::default()
        };
        self.board.get(cell).copied().unwrap_or(gap)
    }

    pub(super) fn put(&mut self, cell: Cell, tile: Option<Tile>) {
        self.board.get_mut(cell).unwrap().tile = tile;
    }

    pub(super) fn color(&self, cell: Cell) -> Option<Color> {
        self.square(cell).tile?.color()
    }

    pub(super) fn special(&self, cell: Cell) -> Option<Special> {
        self.square(cell).tile?.special()
    }

    pub(super) fn has(&self, cell: Cell, obstacle: Obstacle) -> bool {
        self.square(cell).layers(obstacle) > 0
    }

    pub(super) fn is_movable(&self, cell: Cell) -> bool {
        self.square(cell).tile.is_some() && !self.has(cell, Obstacle::Lock)
    }

    fn is_empty(&self, cell: Cell) -> bool {
        let square = self.square(cell);
        !square.gap && square.tile.is_none() && !self.has(cell, Obstacle::Crate)
    }

    /// The tiles of the color of `cell` that lie in a line with it.
    pub(super) fn line(&self, cell: Cell, down: isize, right: isize) -> Vec<Cell> {
        let step = |times: isize| offset(cell, times * down, times * right);
        let alike = |&times: &isize| {
            self.color(cell)
                .is_some_and(|c| self.color(step(times)) == Some(c))
        };
        let before = (1..).map(|times| -times).take_while(alike).count() as isize;
        (-before..).take_while(alike).map(step).collect()
    }

    pub(super) fn in_run(&self, cell: Cell) -> bool {
        self.line(cell, 0, 1).len() >= 3 || self.line(cell, 1, 0).len() >= 3
    }

    fn exchange(&mut self, a: Cell, b: Cell) {
        let tiles = (self.square(a).tile, self.square(b).tile);
        self.put(a, tiles.1);
        self.put(b, tiles.0);
    }

    pub(super) fn is_pair(&self, a: Cell, b: Cell) -> bool {
        let specials = [self.special(a), self.special(b)];
        !specials.contains(&None) || specials.contains(&Some(Special::ColorBomb))
    }

    pub(super) fn legal_swaps(&mut self) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for a in self.cells() {
            for b in [offset(a, 0, 1), offset(a, 1, 0)] {
                if self.is_movable(a) && self.is_movable(b) {
                    self.exchange(a, b);
                    if self.is_pair(a, b) || self.in_run(a) || self.in_run(b) {
                        swaps.push(Swap::new(a, b).unwrap());
                    }
                    self.exchange(a, b);
                }
            }
        }
        swaps
    }

    fn done(&self, goal: Goal) -> u64 {
        match goal {
            Goal::Score { .. } => self.score,
            Goal::Collect { color, .. } => self
                .cleared
                .iter()
                .filter(|tile| tile.color() == Some(color))
                .count() as u64,
            Goal::Remove { obstacle, .. } => {
                let start = self.setup.start_squares();
                let lost = |cell| {
                    start.get(cell).unwrap().layers(obstacle) - self.square(cell).layers(obstacle)
                };
                self.cells().map(lost).map(u64::from).sum()
            }
            _ => unreachable!(),
        }
    }

    pub(super) fn play(&mut self, swap: Swap) {
        self.exchange(swap.from(), swap.to());
        self.moves += 1;
        let settled = (1..=1000).any(|number| {
            let cleared = self.wave(swap, number);
            self.settle();
            !cleared
        });
        let goals = &self.setup.goals;
        self.status = if !goals.is_empty() && goals.iter().all(|&g| self.done(g) >= g.target()) {
            Status::Won
        } else if !settled {
            Status::Unsettled
        } else if self.moves == self.setup.moves {
            Status::OutOfMoves
        } else if !self.legal_swaps().is_empty() || self.setup.rules.shuffle && self.shuffle() {
            Status::Playing
        } else {
            Status::NoLegalSwap
        };
    }

    fn settle(&mut self) {
        let mut side = 1;
        loop {
            if self.fall() | self.enter() {
                continue;
            }
            if !self.setup.rules.slide {
                return;
            } else if self.slide(side) {
                side = -side;
            } else if !self.slide(-side) {
                return;
            }
        }
    }

    /// From the bottom up, so that a tile can follow the one below it.
    fn fall(&mut self) -> bool {
        let mut moved = false;
        for from in self.cells().collect::<Vec<_>>().into_iter().rev() {
            let mut below = (1..16).map(|down| offset(from, down, 0));
            if self.is_movable(from)
                && let Some(to) = below.find(|&cell| !self.square(cell).gap)
                && self.is_empty(to)
            {
                self.exchange(from, to);
                moved = true;
            }
        }
        moved
    }

    fn enter(&mut self) -> bool {
        let top_entry = |column| {
            let mut cells = (0..16).map(|row| Cell::new(row, column));
            cells.find(|&cell| self.square(cell).entry && self.is_empty(cell))
        };
        let entries: Vec<_> = (0..16).filter_map(top_entry).collect();
        if !entries.is_empty() {
            let colors = self.roll();
            for &cell in &entries {
                self.put(cell, Some(Tile::new(colors[cell.column()], None)));
            }
        }
        !entries.is_empty()
    }

    fn slide(&mut self, side: isize) -> bool {
        let can = |&cell: &Cell| self.is_movable(cell) && self.is_empty(offset(cell, 1, side));
        let sliding: Vec<_> = self.cells().filter(can).collect();
        sliding
            .iter()
            .for_each(|&cell| self.exchange(cell, offset(cell, 1, side)));
        !sliding.is_empty()
    }
}
