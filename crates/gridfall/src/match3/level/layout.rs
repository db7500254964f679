//! The drawn board of a level, and the legend of its characters.

use std::collections::HashMap;

use super::document::{Table, Value};
use super::drawing::{self, Drawn};
use crate::match3::design::{MAX_LAYERS, Mark, SIDE};
use crate::match3::{Color, Obstacle, Special};
use crate::text::InputError;
use crate::{Cell, Grid, Size};

/// The letters of the colors, in order.
const COLOR_LETTERS: &str = "rgbypock";

const BUILT_IN: &str = "use . for a tile, # for a gap, v for an entry, r g b y p o c k for colors, \
    - | * @ for specials, j J for jelly, l L for locks, 1 to 7 for crates, or add it to [legend]";

pub(super) struct Layout<'a> {
    source: &'a str,
    rows: Vec<Vec<Drawn>>,
    pub(super) cells: Grid<Mark>,
}

impl<'a> Layout<'a> {
    pub(super) fn read(
        drawing: Value<'a>,
        legend: Table,
        colors: usize,
    ) -> Result<Self, InputError> {
        let legend = read_legend(legend)?;
        let rows = drawing::rows(drawing)?;
        let size = Size::of(rows.len(), rows[0].len());
        let mut layout = Self {
            source: drawing.source,
            rows,
            cells: Grid::from_fn(size, |_| Mark::default()),
        };
        for cell in size.cells() {
            let character = layout.rows[cell.row()][cell.column()].0;
            let Some(mark) = legend
                .get(&character)
                .cloned()
                .or_else(|| built_in(character))
            else {
                let message = format!("`{character}` stands for nothing");
                return Err(layout.error(cell, message).with_help(BUILT_IN));
            };
            if let Some(color) = mark.color.filter(|color| color.index() >= colors) {
                return Err(not_in_play(color, colors, |text| layout.error(cell, text)));
            }
            if let Some(place) = layout.cells.get_mut(cell) {
                *place = mark;
            }
        }
        if !layout.cells.iter().any(|(_, mark)| mark.entry) {
            layout.enter_at_the_top();
        }
        Ok(layout)
    }

    /// An error that points at the character of `cell`.
    pub(super) fn error(&self, cell: Cell, message: impl AsRef<str>) -> InputError {
        let span = self.rows[cell.row()][cell.column()].1.clone();
        InputError::at(self.source, span, message)
    }

    /// Makes the top cell of each column an entry.
    fn enter_at_the_top(&mut self) {
        let mut has_entry = [false; SIDE];
        for cell in self.cells.size().cells() {
            if let Some(mark) = self.cells.get_mut(cell).filter(|mark| !mark.gap) {
                mark.entry = !std::mem::replace(&mut has_entry[cell.column()], true);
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

fn built_in(character: char) -> Option<Mark> {
    let mut mark = Mark::default();
    let mut cover = |obstacle: Obstacle, layers| mark.put(obstacle.into(), layers);
    match character {
        '.' => {}
        '#' => mark.gap = true,
        'v' => mark.entry = true,
        '-' => mark.special = Some(Special::RowStripe),
        '|' => mark.special = Some(Special::ColumnStripe),
        '*' => mark.special = Some(Special::Bomb),
        '@' => mark.special = Some(Special::ColorBomb),
        'j' => cover(Obstacle::Jelly, 1),
        'J' => cover(Obstacle::Jelly, 2),
        'l' => cover(Obstacle::Lock, 1),
        'L' => cover(Obstacle::Lock, 2),
        '1'..='7' => cover(Obstacle::Crate, character as u8 - b'0'),
        _ => mark.color = Some(Color::ALL[COLOR_LETTERS.find(character)?]),
    }
    Some(mark)
}

fn read_legend(legend: Table) -> Result<HashMap<char, Mark>, InputError> {
    let entry = |value: Value| match value.key().parse::<char>() {
        Ok(character) if !character.is_whitespace() => Ok((character, read_mark(value)?)),
        _ => Err(value
            .key_error("a key of [legend] is one character of the layout")
            .with_help("as in `x = { jelly = 2, lock = 1 }`; other keys go before [legend]")),
    };
    legend.0.into_iter().map(entry).collect()
}

fn read_mark(value: Value) -> Result<Mark, InputError> {
    const KEYS: [&str; 7] = ["color", "special", "jelly", "crate", "lock", "entry", "gap"];
    const SPECIALS: [(&str, Special); 4] = [
        ("row_stripe", Special::RowStripe),
        ("column_stripe", Special::ColumnStripe),
        ("bomb", Special::Bomb),
        ("color_bomb", Special::ColorBomb),
    ];
    let table = value.table()?.only(&KEYS, |_| None)?;
    let colors = Color::ALL.map(|color| (color.name(), color));
    let layers = |key| {
        let layers = table.read(key, |value| value.integer(0..=MAX_LAYERS.into()))?;
        Ok(layers.unwrap_or(0) as u8)
    };
    let mut mark = Mark {
        gap: table.flag("gap")?,
        entry: table.flag("entry")?,
        color: table.read("color", |value| value.choice(&colors))?,
        special: table.read("special", |value| value.choice(&SPECIALS))?,
        ..Mark::default()
    };
    let [jelly, crates, locks] = [layers("jelly")?, layers("crate")?, layers("lock")?];
    for (obstacle, layers) in Obstacle::ALL.into_iter().zip([jelly, crates, locks]) {
        mark.put(obstacle.into(), layers);
    }
    let has_tile = mark.color.is_some() || mark.special.is_some() || locks > 0;
    if mark.gap && (has_tile || mark.entry || jelly + crates > 0) {
        Err(value.error("a gap holds nothing, and is no entry"))
    } else if crates > 0 && has_tile {
        Err(value.error("a crate holds no tile, so it has no color, special or lock"))
    } else if mark.color.is_some() && mark.special == Some(Special::ColorBomb) {
        Err(value.error("a color bomb has no color"))
    } else {
        Ok(mark)
    }
}
