//! Reads the characters of a `layout`, and writes others in its style.

use gridfall::Grid;
use toml_edit::{Array, Item, Value};

use super::{MAX_SIDE, values};

/// The characters of a `layout` that is a text or a list of texts.
pub(super) fn read(layout: &serde_json::Value) -> Option<Grid<char>> {
    let texts = layout.as_array();
    let texts = texts.map_or(std::slice::from_ref(layout), Vec::as_slice);
    let texts: Vec<_> = texts.iter().map(|it| it.as_str()).collect::<Option<_>>()?;
    let lines = texts.into_iter().flat_map(str::lines);
    let lines = lines.filter(|line| !line.trim().is_empty());
    let rows = lines.map(|line| line.chars().filter(|it| !it.is_whitespace()));
    let grid = Grid::from_rows(rows).ok()?;
    (grid.size().rows().max(grid.size().columns()) <= MAX_SIDE).then_some(grid)
}

/// Draws `characters` in `layout`, with the indentation, spacing and comments that it has.
pub(super) fn write(layout: &mut Item, characters: &Grid<char>) {
    match layout.as_value_mut() {
        Some(Value::Array(list)) => write_list(list, characters),
        Some(text) => {
            let old = text.as_str().unwrap_or_default();
            let rows: String = characters.rows().map(|row| line(row, old) + "\n").collect();
            let closing_indent = old.rsplit('\n').next().filter(|it| it.trim().is_empty());
            let new = rows + closing_indent.unwrap_or_default();
            values::replace(text, new.into());
        }
        None => {}
    }
}

fn write_list(list: &mut Array, characters: &Grid<char>) {
    let model = list.iter().find_map(Value::as_str).unwrap_or("").to_owned();
    while list.len() > characters.size().rows() {
        list.remove(list.len() - 1);
    }
    for (index, row) in characters.rows().enumerate() {
        let new = Value::from(line(row, &model));
        match list.get_mut(index) {
            Some(old) => values::replace(old, new),
            None => {
                let prefix = list.iter().last().and_then(|it| it.decor().prefix());
                let prefix = prefix.and_then(|it| it.as_str()).unwrap_or("");
                // A comment before the last row is not copied, and only its line break is.
                let indent = prefix
                    .rfind('\n')
                    .map_or(" ", |at| &prefix[at..])
                    .to_owned();
                list.push_formatted(new.decorated(indent, ""));
            }
        }
    }
}

/// `row`, indented and spaced like the first row of `model`.
fn line(row: &[char], model: &str) -> String {
    let model = model.lines().find(|it| !it.trim().is_empty()).unwrap_or("");
    let indent = &model[..model.len() - model.trim_start().len()];
    let space = if model.trim().contains(' ') { " " } else { "" };
    let cells: Vec<_> = row.iter().map(char::to_string).collect();
    indent.to_owned() + &cells.join(space)
}
