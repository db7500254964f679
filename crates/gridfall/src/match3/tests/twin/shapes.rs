//! The twin's runs and squares, and the specials that they make.

use std::collections::BTreeSet;

use super::{Twin, leftmost};
use crate::Cell;
use crate::match3::Special::{self, Bomb, ColorBomb, ColumnStripe, Flyer, RowStripe};
use crate::match3::design::Stripes;
use crate::match3::{Side, Swap};

/// The cells of a run or a square, row by row.
pub(super) type Match = Vec<Cell>;

/// Matches that hang together by shared cells.
pub(super) type Shape = Vec<Match>;

fn is_vertical(run: &Match) -> bool {
    run[0].column() == run[1].column()
}

fn is_square(cells: &Match) -> bool {
    !is_vertical(cells) && cells[0].row() != cells[2].row()
}

impl Twin<'_> {
    /// The neighbor of `cell` on `side`, if that matches it.
    fn alike(&self, cell: Cell, side: Side) -> Option<Cell> {
        let color = self.color(cell)?;
        let next = super::beside(cell, side);
        (self.color(next) == Some(color) && !self.has_wall(cell, side)).then_some(next)
    }

    /// The tiles that match `cell` in a line with it, in order toward `side`.
    pub(super) fn line(&self, cell: Cell, side: Side) -> Vec<Cell> {
        let toward =
            |from, side| std::iter::successors(Some(from), move |&it| self.alike(it, side));
        toward(toward(cell, side.opposite()).last().unwrap(), side).collect()
    }

    /// The square whose top left is `cell`.
    fn square_from(&self, cell: Cell) -> Option<Match> {
        let (right, below) = (
            self.alike(cell, Side::Right)?,
            self.alike(cell, Side::Below)?,
        );
        let corner = self
            .alike(right, Side::Below)
            .and(self.alike(below, Side::Right))?;
        (self.design.rules.squares).then(|| vec![cell, right, below, corner])
    }

    pub(super) fn is_matched(&self, cell: Cell) -> bool {
        let top_lefts = [(0, 0), (0, -1), (-1, 0), (-1, -1)];
        let top_lefts = top_lefts.map(|(down, right)| super::offset(cell, down, right));
        self.line(cell, Side::Right).len() >= 3
            || self.line(cell, Side::Below).len() >= 3
            || top_lefts
                .into_iter()
                .any(|it| self.square_from(it).is_some())
    }

    pub(super) fn shapes(&self) -> Vec<Shape> {
        let lines =
            (self.cells()).flat_map(|it| [self.line(it, Side::Right), self.line(it, Side::Below)]);
        let squares = self.cells().filter_map(|cell| self.square_from(cell));
        let matches: BTreeSet<_> = lines
            .filter(|line| line.len() >= 3)
            .chain(squares)
            .collect();
        let mut shapes: Vec<Shape> = Vec::new();
        for cells in matches {
            let shares = |shape: &Shape| shape.concat().iter().any(|cell| cells.contains(cell));
            let (joined, apart): (Vec<_>, _) = shapes.into_iter().partition(shares);
            shapes = apart;
            shapes.push([joined.concat(), vec![cells]].concat());
        }
        shapes
    }

    /// The special of a shape, and the cells where it goes in a cascade.
    pub(super) fn special_of(&self, shape: &Shape, swap: Swap) -> Option<(Special, Vec<Cell>)> {
        let (squares, runs): (Vec<_>, Vec<_>) = shape.iter().cloned().partition(is_square);
        let middle = |run: &Match| run[(run.len() - 1) / 2];
        let fives = runs.iter().filter(|run| run.len() >= 5);
        if let Some(run) = fives.min_by_key(|run| (is_vertical(run), leftmost(&run[0]))) {
            return Some((ColorBomb, vec![middle(run)]));
        }
        let cells = runs.concat();
        let twice = |cell: &&Cell| cells.iter().filter(|other| other == cell).count() == 2;
        let crossings: Vec<_> = cells.iter().filter(twice).copied().collect();
        if !crossings.is_empty() {
            return Some((Bomb, crossings));
        }
        let fours = runs.iter().filter(|run| run.len() == 4);
        let Some(vertical) = fours.clone().map(is_vertical).min() else {
            let top_lefts: Vec<_> = squares.iter().map(|square| square[0]).collect();
            return (!squares.is_empty()).then_some((Flyer, top_lefts));
        };
        let clears_column = match self.design.rules.stripes {
            Stripes::Across => !vertical,
            Stripes::Along => vertical,
            Stripes::Swipe => swap.from().row() != swap.to().row(),
        };
        let middles = fours.filter(|run| is_vertical(run) == vertical).map(middle);
        Some((
            [RowStripe, ColumnStripe][usize::from(clears_column)],
            middles.collect(),
        ))
    }
}
