//! The twin's luck: rolls, start boards and shuffles, as the manual defines them.

use super::super::{Color, Tile};
use super::twin::Twin;
use crate::Cell;

/// The color in whose share `face` lies.
fn color_of(face: u32, shares: &[u32]) -> Color {
    let ends = (1..=8).map(|colors| shares[..colors].iter().sum::<u32>());
    Color::ALL[ends.take_while(|&end| end <= face).count()]
}

impl Twin<'_> {
    /// A color for each column.
    pub(super) fn roll(&mut self) -> Vec<Color> {
        let mut colors = Vec::new();
        while colors.len() < self.setup.size.columns() {
            let word = self.random.word();
            let faces = [0, 16, 32, 48].map(|shift| u32::from((word >> shift) as u16) / 2);
            colors.extend(faces.map(|face| color_of(face, &self.setup.dice.shares())));
        }
        colors
    }

    fn put_dealt(&mut self, cell: Cell, color: Color, dealing: bool) {
        let special = self.setup.start.specials.get(cell);
        self.put(cell, Some(Tile::new(color, special.filter(|_| dealing))));
    }

    pub(super) fn deal_tiles(&mut self) -> bool {
        let dealt: Vec<_> = self
            .cells()
            .filter(|&cell| self.setup.dealt.contains(cell))
            .collect();
        let mut row = 0;
        for _ in 0..500 {
            let colors = self.roll();
            for &cell in dealt.iter().filter(|cell| cell.row() == row) {
                self.put_dealt(cell, colors[cell.column()], true);
            }
            if (0..16).all(|column| self.line(Cell::new(row, column), 0, 1).len() < 3) {
                row += 1;
            }
            if row == self.setup.size.rows() {
                if !self.cells().any(|cell| self.in_run(cell)) && !self.legal_swaps().is_empty() {
                    return true;
                }
                dealt.iter().for_each(|&cell| self.put(cell, None));
                row = 0;
            }
        }
        (0..200).any(|_| self.arrange(&dealt, self.setup.dice.shares(), true))
    }

    pub(super) fn shuffle(&mut self) -> bool {
        let plain = |&cell: &Cell| self.is_movable(cell) && self.special(cell).is_none();
        let (cells, before): (Vec<_>, _) =
            (self.cells().filter(plain).collect(), self.board.clone());
        let count = |color| {
            cells
                .iter()
                .filter(|&&cell| self.color(cell) == Some(color))
                .count()
        };
        let counts = Color::ALL.map(|color| count(color) as u32);
        let shuffled = (0..200).any(|_| self.arrange(&cells, counts, false));
        if !shuffled {
            self.board = before;
        }
        shuffled
    }

    fn arrange(&mut self, cells: &[Cell], mut weights: [u32; 8], dealing: bool) -> bool {
        cells.iter().for_each(|&cell| self.put(cell, None));
        for &cell in cells {
            let allowed = Color::ALL.map(|color| {
                self.put_dealt(cell, color, dealing);
                if self.in_run(cell) {
                    0
                } else {
                    weights[color.index()]
                }
            });
            let total = allowed.iter().sum();
            if total == 0 {
                return false;
            }
            let color = color_of(self.random.below(total), &allowed);
            self.put_dealt(cell, color, dealing);
            weights[color.index()] -= u32::from(!dealing);
        }
        !self.legal_swaps().is_empty()
    }
}
