//! The drawn board of a level: its cells, with their entries, exits and portals.

use std::collections::BTreeMap;

use super::document::Value;
use super::drawing::{self, Drawn};
use super::legend::Legend;
use crate::match3::design::{MAX_PORTALS, Mark};
use crate::match3::{Color, KindRules};
use crate::text::{InputError, clipped, counted};
use crate::{Cell, Grid, Size};

const BUILT_IN: &str = "use . for a tile, # for a gap, v for an entry, r g b y p o c k for colors, \
    - | * @ + for specials, j J for jelly, l L for locks, 1 to 7 for crates, or add it to [legend]";

/// The cells of a board, and where each is drawn in the text.
pub(super) struct Layout<'a> {
    pub(super) drawing: Value<'a>,
    rows: Vec<Vec<Drawn>>,
    pub(super) cells: Grid<Mark>,
}

/// The cells at the two ends of the portals of one name, each in reading order.
#[derive(Default)]
struct Ends {
    ins: Vec<Cell>,
    outs: Vec<Cell>,
}

impl<'a> Layout<'a> {
    pub(super) fn read(
        drawing: Value<'a>,
        legend: &Legend,
        kinds: &[KindRules],
        colors: usize,
    ) -> Result<Self, InputError> {
        let rows = drawing::rows(drawing)?;
        let size = Size::of(rows.len(), rows[0].len());
        let cells = Grid::from_fn(size, |_| Mark::default());
        let mut layout = Self {
            drawing,
            rows,
            cells,
        };
        let mut portals = BTreeMap::<_, Ends>::new();
        for cell in size.cells() {
            let character = layout.rows[cell.row()][cell.column()].0;
            let Some(meaning) = legend.meaning(character) else {
                let message = format!("`{character}` stands for nothing");
                return Err(layout.error(cell, message).with_help(BUILT_IN));
            };
            if let Some(color) = meaning.mark.color.filter(|color| color.index() >= colors) {
                return Err(not_in_play(color, colors, |text| layout.error(cell, text)));
            }
            if let Some(name) = meaning.portal_in {
                portals.entry(name).or_default().ins.push(cell);
            }
            if let Some(name) = meaning.portal_out {
                portals.entry(name).or_default().outs.push(cell);
            }
            *layout.mark(cell) = meaning.mark;
        }
        layout.join_portals(&portals)?;
        layout.mark_entries()?;
        if kinds.iter().any(|kind| kind.leaves) {
            layout.mark_exits();
        }
        Ok(layout)
    }

    /// An error that points at the character of `cell`.
    pub(super) fn error(&self, cell: Cell, message: impl AsRef<str>) -> InputError {
        let span = self.rows[cell.row()][cell.column()].1.clone();
        InputError::at(self.drawing.source, span, message)
    }

    fn mark(&mut self, cell: Cell) -> &mut Mark {
        self.cells.get_mut(cell).expect("the cell is on the board")
    }

    /// The cells whose marks pass `test`, in reading order.
    fn cells_where(&self, test: impl Fn(Cell, &Mark) -> bool) -> Vec<Cell> {
        let passing = self.cells.iter().filter(|(cell, mark)| test(*cell, mark));
        passing.map(|(cell, _)| cell).collect()
    }

    /// The cells of each column that has any, from the top.
    fn columns(&self) -> Vec<Vec<Cell>> {
        let column = |index| self.cells_where(|cell, mark| cell.column() == index && !mark.gap);
        let columns = (0..self.cells.size().columns()).map(column);
        columns.filter(|cells| !cells.is_empty()).collect()
    }

    fn join_portals(&mut self, portals: &BTreeMap<&str, Ends>) -> Result<(), InputError> {
        for (name, Ends { ins, outs }) in portals {
            if let Some(&odd) = ins.get(outs.len()).or(outs.get(ins.len())) {
                let (name, ins, outs) = (clipped(name), counted(ins.len(), "cell"), outs.len());
                let message = format!(
                    "the portal `{name}` has {ins} with `portal_in`, and {outs} with `portal_out`"
                );
                return Err(self
                    .error(odd, message)
                    .with_help("give it as many of each; they pair up in reading order"));
            }
            for (&from, &to) in ins.iter().zip(outs) {
                self.mark(from).portal_to = Some(to);
            }
        }
        match self
            .cells_where(|_, mark| mark.portal_to.is_some())
            .get(MAX_PORTALS)
        {
            Some(&extra) => {
                Err(self.error(extra, format!("a board has at most {MAX_PORTALS} portals")))
            }
            None => Ok(()),
        }
    }

    /// With none marked, the top cell of each column is an entry, unless a portal feeds it.
    fn mark_entries(&mut self) -> Result<(), InputError> {
        if self.cells_where(|_, mark| mark.entry).is_empty() {
            for top in self.columns().iter().map(|column| column[0]) {
                let feeders = self.cells_where(|_, mark| mark.portal_to == Some(top));
                self.mark(top).entry = feeders.is_empty();
            }
        }
        match self.cells_where(|_, mark| !mark.spawns.is_empty() && !mark.entry).first() {
            None => Ok(()),
            Some(&cell) => Err(self
                .error(cell, "this cell has `spawns`, but is no entry")
                .with_help("set its `entry` to true; once any entry is marked, tiles enter only at the marks")),
        }
    }

    /// With none marked, the lowest cell of each column is an exit, unless a portal leads on.
    fn mark_exits(&mut self) {
        if self.cells_where(|_, mark| mark.exit).is_empty() {
            for column in self.columns() {
                let lowest = self.mark(column[column.len() - 1]);
                lowest.exit = lowest.portal_to.is_none();
            }
        }
    }
}

/// The error, placed by `at`, for a `color` that a level of `colors` colors doesn't have.
pub(super) fn not_in_play(
    color: Color,
    colors: usize,
    at: impl FnOnce(String) -> InputError,
) -> InputError {
    let names: Vec<_> = Color::ALL[..colors].iter().map(|c| c.name()).collect();
    let help = format!("the level's {colors} colors are {}", names.join(", "));
    at(format!("{color} is not in play")).with_help(help)
}
