//! A level that is being drawn: its text, and the changes that an editor makes to it.
//!
//! A draft need not be a valid level, since a designer passes through many that are not, as between
//! painting the two ends of a portal. Each change keeps the rest of the text, comments included.

mod brush;
mod kinds;
mod layout;
mod legend;
#[cfg(test)]
mod tests;
mod values;

use gridfall::match3::{Game, Level, Square};
use gridfall::{Cell, Grid, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use toml_edit::DocumentMut;

pub use brush::Brush;
use legend::Legend;

/// The most rows, and the most columns, of a level.
const MAX_SIDE: usize = 16;

/// What one cell holds, as the keys and values that `[legend]` would give it.
pub type Contents = Map<String, Value>;

/// A text whose layout can be drawn.
pub struct Draft {
    document: DocumentMut,
    /// The same document as plain data.
    data: Value,
    characters: Grid<char>,
    legend: Legend,
    /// The board as the engine sets it up, where the text is a valid level.
    board: Option<Grid<Square>>,
}

/// All that an editor shows of a draft.
#[derive(Debug, Serialize)]
pub struct Sketch {
    /// The rows of cells, with the entries and exits that a valid level has without marking them.
    pub cells: Grid<Contents>,
    /// The properties of each kind that can be painted: the level's own, and ready-made ones.
    pub kinds: Map<String, Value>,
    /// The whole document.
    pub keys: Value,
}

/// Something that a designer does to a draft.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "change", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Change {
    /// Draws with `brush` over `cells`, each a row and a column from 0. Where the first cell
    /// already has what the brush paints, the stroke takes that away.
    Paint {
        cells: Vec<(usize, usize)>,
        brush: Brush,
    },
    /// Cuts the board to so many `rows` and `columns`, or pads it with plain tiles.
    Resize { rows: usize, columns: usize },
    /// Sets the key at `path`, as in `["goals", "red"]`, to `value`. A null removes it.
    Set { path: Vec<String>, value: Value },
}

impl Draft {
    /// The draft of `text`, or `None` where that has no layout with rows of one length. A valid
    /// level in JSON becomes TOML.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > Level::MAX_BYTES {
            return None;
        }
        let level = text.parse::<Level>().ok();
        let text = level.as_ref().map_or(text, Level::to_toml);
        let document: DocumentMut = text.parse().ok()?;
        let data = values::plain(&document.as_table().clone().into_inline_table().into());
        Some(Self {
            characters: layout::read(data.get("layout")?)?,
            legend: Legend::read(data.get("legend")),
            board: (level.as_ref()).map(|level| Game::new(level, 0, 0).position().board()),
            document,
            data,
        })
    }

    /// What an editor shows.
    pub fn sketch(&self) -> Sketch {
        Sketch {
            cells: self.cells_with(&["entry", "exit"]),
            kinds: kinds::all(&self.data),
            keys: self.data.clone(),
        }
    }

    /// The text with `change` made.
    pub fn changed(mut self, change: &Change) -> String {
        match change {
            Change::Paint { cells, brush } => self.paint(cells, brush),
            Change::Resize { rows, columns } => self.resize(*rows, *columns),
            Change::Set { path, value } => values::set(&mut self.document, path, value),
        }
        self.document.to_string()
    }

    /// Each cell's contents. Of `entry` and `exit`, those in `implied` are written out wherever
    /// the engine puts them.
    fn cells_with(&self, implied: &[&str]) -> Grid<Contents> {
        Grid::from_fn(self.characters.size(), |cell| {
            let mut contents = self.legend.contents(self.character(cell));
            let square = self.board.as_ref().and_then(|board| board.get(cell));
            let marks = square.map(|it| [("entry", it.is_entry()), ("exit", it.is_exit())]);
            for (key, is_set) in marks.into_iter().flatten() {
                if is_set && implied.contains(&key) {
                    contents.insert(key.into(), true.into());
                }
            }
            contents
        })
    }

    /// The character of `cell`, which is a plain tile's off the board.
    fn character(&self, cell: Cell) -> char {
        self.characters.get(cell).copied().unwrap_or('.')
    }

    fn paint(&mut self, stroke: &[(usize, usize)], brush: &Brush) {
        // The first marked entry turns the implied ones off, so they are marked along with it.
        let mut cells = self.cells_with(brush.marks().as_slice());
        let stroke = stroke.iter().map(|&(row, column)| Cell::new(row, column));
        let stroke: Vec<_> = stroke.filter(|&cell| cells.size().contains(cell)).collect();
        let first = stroke.first().and_then(|&cell| cells.get(cell));
        let Some(removes) = first.map(|contents| brush.is_on(contents)) else {
            return;
        };
        let kinds = kinds::all(&self.data);
        for cell in stroke {
            let contents = cells.get_mut(cell).expect("the stroke is on the board");
            match removes {
                true => brush.remove(contents),
                false => brush.paint(contents, &kinds),
            }
        }
        for (name, properties) in kinds::missing(&self.data, brush.kind()) {
            values::set(&mut self.document, &["kinds".into(), name], &properties);
        }
        let characters = Grid::from_fn(cells.size(), |cell| {
            let (old, contents) = (self.character(cell), cells.get(cell));
            let changed = contents.filter(|&contents| *contents != self.legend.contents(old));
            changed.map_or(old, |new| self.legend.character(new, &self.characters))
        });
        self.draw(&characters);
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        let size = Size::new(rows.clamp(1, MAX_SIDE), columns.clamp(1, MAX_SIDE));
        let plain = self.legend.character(&Contents::new(), &self.characters);
        let character = |cell| self.characters.get(cell).copied().unwrap_or(plain);
        let characters = Grid::from_fn(size.expect("the sides are in range"), character);
        self.draw(&characters);
    }

    fn draw(&mut self, characters: &Grid<char>) {
        layout::write(&mut self.document["layout"], characters);
        (self.legend).write(&mut self.document, &self.characters, characters);
    }
}
