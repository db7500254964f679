//! Lays a board out as text: its cells, the marks between them, and the frame around them.

use unicode_width::UnicodeWidthStr;

use super::{Edge, EdgeMark, Paint, Tile};
use crate::{Cell, Grid};

/// A framed board as lines of pieces, for a front end that styles cells or finds them on a screen.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Lattice {
    /// From the top of the frame to its bottom. All are equally wide.
    pub lines: Vec<Vec<Piece>>,
    /// The width of a cell's text.
    pub(super) cell_width: usize,
    /// The width of the space between two columns: 1 where it holds any mark, else 0.
    pub(super) spacing: usize,
}

/// A part of a line.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub paint: Option<Paint>,
    /// The cell that it shows, unless it is padding, a mark or the frame.
    pub cell: Option<Cell>,
}

impl From<String> for Piece {
    fn from(text: String) -> Self {
        Self {
            text,
            paint: None,
            cell: None,
        }
    }
}

impl Lattice {
    /// The layout of `tiles`. It has lines between the rows where it is `roomy`, or where a mark
    /// needs one.
    pub fn new(tiles: &Grid<Tile>, roomy: bool) -> Self {
        let board = Marks(tiles);
        let (rows, columns) = (tiles.size().rows(), tiles.size().columns());
        let marked = || tiles.iter().filter(|(_, tile)| !tile.marks.is_empty());
        let roomy = roomy || marked().any(|(cell, _)| board.needs_a_line(cell));
        let beside = |(cell, _): (Cell, _)| {
            let inner = |column: &usize| (1..columns).contains(column);
            let mut sides = [cell.column(), cell.column() + 1].into_iter().filter(inner);
            sides.any(|column| board.left_of(cell.row(), column).is_some())
        };
        let signs = marked().flat_map(|(cell, _)| {
            [cell.row(), cell.row() + 1].map(|row| board.above(row, cell.column()).signs.width())
        });
        let widths = tiles.as_slice().iter().map(|tile| tile.text.width());
        let mut lattice = Self {
            lines: Vec::new(),
            cell_width: widths.chain(signs).max().unwrap_or(0).max(1),
            spacing: usize::from(marked().any(beside)),
        };
        lattice.push_rule(board, 0, ['┌', '─', '┐']);
        for row in 0..rows {
            if row > 0 && roomy {
                lattice.push_rule(board, row, ['│', ' ', '│']);
            }
            lattice.push_row(board, row, roomy);
        }
        lattice.push_rule(board, rows, ['└', '─', '┘']);
        lattice
    }

    /// The width of every line.
    pub fn width(&self) -> usize {
        self.lines[0].iter().map(|piece| piece.text.width()).sum()
    }

    /// The cell shown at `column` of `line`. A line between two rows counts with the upper one.
    pub fn cell_at(&self, line: usize, column: usize) -> Option<Cell> {
        let inside =
            (1..self.lines.len() - 1).contains(&line) && (1..self.width() - 1).contains(&column);
        let earlier = inside.then(|| self.lines[..=line].iter().rev())?;
        let row = earlier.flatten().find_map(|piece| piece.cell)?.row();
        Some(Cell::new(
            row,
            (column - 1) / (self.cell_width + self.spacing),
        ))
    }

    /// Adds the line above `row`.
    fn push_rule(&mut self, board: Marks, row: usize, [start, fill, end]: [char; 3]) {
        let mut text = String::from(start);
        for column in 0..board.0.size().columns() {
            let between = board.above(row, column);
            if column > 0 && self.spacing > 0 {
                let joined = between.wall && board.above(row, column - 1).wall;
                text.push(if joined { '═' } else { fill });
            }
            text += &between.text(self.cell_width, fill);
        }
        text.push(end);
        self.lines.push(vec![text.into()]);
    }

    fn push_row(&mut self, board: Marks, row: usize, roomy: bool) {
        let columns = board.0.size().columns();
        let side = |column, blank: &str| board.left_of(row, column).unwrap_or(blank.into());
        let mut line = vec![side(0, "│").into()];
        for (cell, tile) in (0..columns).filter_map(|column| board.tile(row, column)) {
            if cell.column() > 0 && self.spacing > 0 {
                line.push(side(cell.column(), " ").into());
            }
            // With no lines between the rows, a gap has room for the marks below it.
            let text = match !roomy && !tile.on_board && row + 1 < board.0.size().rows() {
                true => board
                    .above(row + 1, cell.column())
                    .text(self.cell_width, ' '),
                false => tile.text.clone(),
            };
            if text.width() < self.cell_width {
                line.push(" ".repeat(self.cell_width - text.width()).into());
            }
            line.push(Piece {
                text,
                paint: tile.paint(),
                cell: Some(cell),
            });
        }
        line.push(side(columns, "│").into());
        self.lines.push(line);
    }
}

/// The marks of a board, by the sides that two cells share.
#[derive(Clone, Copy)]
struct Marks<'a>(&'a Grid<Tile>);

/// The marks between a cell and the one above it.
#[derive(Default)]
struct Between {
    wall: bool,
    signs: String,
}

impl<'a> Marks<'a> {
    fn tile(self, row: usize, column: usize) -> Option<(Cell, &'a Tile)> {
        let cell = Cell::new(row, column);
        Some((cell, self.0.get(cell)?))
    }

    /// The marks on one side of a cell. A cell off the board has none.
    fn on(self, row: usize, column: usize, edge: Edge) -> impl Iterator<Item = EdgeMark> {
        let marks = self
            .tile(row, column)
            .into_iter()
            .flat_map(|(_, tile)| &tile.marks);
        marks.copied().filter(move |mark| mark.edge() == edge)
    }

    fn above(self, row: usize, column: usize) -> Between {
        let upper = self.on(row.wrapping_sub(1), column, Edge::Bottom);
        let mut between = Between::default();
        for mark in upper.chain(self.on(row, column, Edge::Top)) {
            match mark {
                EdgeMark::Wall(_) => between.wall = true,
                sign => between.signs += &sign.text(),
            }
        }
        between
    }

    /// There is room for one mark, and a wall comes first.
    fn left_of(self, row: usize, column: usize) -> Option<String> {
        let left = self.on(row, column.wrapping_sub(1), Edge::Right);
        let marks = left.chain(self.on(row, column, Edge::Left));
        let first = marks.min_by_key(|mark| !matches!(mark, EdgeMark::Wall(_)));
        first.map(EdgeMark::text)
    }

    /// Whether `cell` has a mark that neither the frame nor a gap above it can show.
    fn needs_a_line(self, cell: Cell) -> bool {
        let (row, column) = (cell.row(), cell.column());
        let has = |edge| self.on(row, column, edge).next().is_some();
        let upper = self.tile(row.wrapping_sub(1), column);
        has(Edge::Top) && upper.is_some_and(|(_, tile)| tile.on_board)
            || has(Edge::Bottom) && row + 1 < self.0.size().rows()
    }
}

impl Between {
    /// The signs, centered in `width` characters of wall or else of `fill`.
    fn text(&self, width: usize, fill: char) -> String {
        let fill = String::from(if self.wall { '═' } else { fill });
        let room = width - self.signs.width();
        fill.repeat(room / 2) + &self.signs + &fill.repeat(room - room / 2)
    }
}
