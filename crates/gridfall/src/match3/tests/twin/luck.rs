//! The twin's luck: rolls, start boards and shuffles, as the manual defines them.

use super::{Twin, leftmost};
use crate::Cell;
use crate::match3::{Color, Place, Side, Tile};

/// The color in whose share `face` lies.
fn color_of(face: u32, shares: &[u32]) -> Color {
    let ends = (1..=8).map(|colors| shares[..colors].iter().sum::<u32>());
    Color::ALL[ends.take_while(|&end| end <= face).count()]
}

/// Why cells are given colors one by one.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Deal,
    Shuffle,
    Redeal,
}

impl Twin<'_> {
    fn shares(&self) -> [u32; 8] {
        self.level.setup().dice.shares()
    }

    /// A color for each column.
    pub(super) fn roll(&mut self) -> Vec<Color> {
        let mut colors = Vec::new();
        while colors.len() < self.level.size().columns() {
            let word = self.random.word();
            let faces = [0, 16, 32, 48].map(|shift| u32::from((word >> shift) as u16) / 2);
            colors.extend(faces.map(|face| color_of(face, &self.shares())));
        }
        colors
    }

    /// A random one of `cells`, which are counted column by column.
    pub(super) fn pick(&mut self, mut cells: Vec<Cell>) -> Option<Cell> {
        cells.sort_by_key(leftmost);
        (!cells.is_empty()).then(|| cells[self.random.below(cells.len() as u32) as usize])
    }

    /// The tile that `cell` starts with, given its color.
    fn first_tile(&self, cell: Cell, color: Color) -> Tile {
        let mark = self.mark(cell).unwrap();
        Tile {
            countdown: mark.countdown,
            ..self.new_tile(color, mark.special)
        }
    }

    /// Puts all that the level fixes on the board, and returns the cells that are left to the deal.
    fn lay_out(&mut self) -> Vec<Cell> {
        let mut dealt = Vec::new();
        for (cell, mark) in self.design.cells.iter() {
            for &blocker in mark.blockers.iter().flatten() {
                self.set(cell, blocker.kind.place(), Some(blocker));
            }
            let is_taken = mark
                .blocker(Place::Cell)
                .or(mark.blocker(Place::Loose))
                .is_some();
            if !mark.gap && !mark.empty && !is_taken {
                let tile = self.first_tile(cell, mark.color.unwrap_or(Color::Red));
                match tile.color == mark.color {
                    true => self.put(cell, Some(tile)),
                    false => dealt.push(cell),
                }
            }
        }
        dealt
    }

    pub(super) fn deal_tiles(&mut self) -> bool {
        let dealt = self.lay_out();
        let mut row = 0;
        for _ in 0..500 {
            let colors = self.roll();
            for &cell in dealt.iter().filter(|cell| cell.row() == row) {
                self.put(cell, Some(self.first_tile(cell, colors[cell.column()])));
            }
            if (0..16).all(|column| self.line(Cell::new(row, column), Side::Right).len() < 3) {
                row += 1;
            }
            if row == self.level.size().rows() {
                if !self.cells().any(|cell| self.is_matched(cell)) && !self.legal_moves().is_empty()
                {
                    return true;
                }
                dealt.iter().for_each(|&cell| self.put(cell, None));
                row = 0;
            }
        }
        (0..200).any(|_| self.arrange(&dealt, self.shares(), Purpose::Deal))
    }

    /// Gives the plain tiles each other's colors, or else `new_colors`.
    pub(super) fn shuffle(&mut self, new_colors: bool) -> bool {
        let (cells, before) = (
            self.cells_where(|cell| self.is_plain(cell)),
            self.board.clone(),
        );
        let count = |color| {
            cells
                .iter()
                .filter(|&&cell| self.color(cell) == Some(color))
                .count()
        };
        let (weights, purpose) = match new_colors {
            true => (self.shares(), Purpose::Redeal),
            false => (
                Color::ALL.map(|color| count(color) as u32),
                Purpose::Shuffle,
            ),
        };
        let shuffled = (0..200).any(|_| self.arrange(&cells, weights, purpose));
        if !shuffled {
            self.board = before;
        }
        shuffled
    }

    fn arrange(&mut self, cells: &[Cell], mut weights: [u32; 8], purpose: Purpose) -> bool {
        cells.iter().for_each(|&cell| self.put(cell, None));
        for &cell in cells {
            let tiles = Color::ALL.map(|color| match purpose {
                Purpose::Deal => self.first_tile(cell, color),
                _ => Tile::new(color, None),
            });
            let allowed = Color::ALL.map(|color| {
                self.put(cell, Some(tiles[color.index()]));
                let weight = weights[color.index()];
                if weight == 0 || self.is_matched(cell) {
                    0
                } else {
                    weight
                }
            });
            let total = allowed.iter().sum();
            if total == 0 {
                return false;
            }
            let color = color_of(self.random.below(total), &allowed);
            self.put(cell, Some(tiles[color.index()]));
            weights[color.index()] -= u32::from(purpose == Purpose::Shuffle);
        }
        !self.legal_moves().is_empty()
    }
}
