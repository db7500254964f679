//! Boards for tests, written and read as pictures.

use gridfall::match3::{Action, Game, Level, Place, Special, Square};

use crate::level;

/// The layout of `rows`, where each `.` is a filler that makes no run.
pub(crate) fn layout(rows: &str) -> String {
    let mut layout = String::new();
    for (row, line) in rows.split_whitespace().enumerate() {
        let fill = |(column, mark)| match mark {
            '.' => ['y', 'p', 'o', 'c', 'k'][(2 * row + column) % 5],
            _ => mark,
        };
        layout.extend(line.chars().enumerate().map(fill).chain(['\n']));
    }
    format!("colors = 8\nmoves = 9\nlayout = '''\n{layout}'''\n")
}

/// A game on `rows` into which no tile ever enters, with `more` lines of TOML.
///
/// Below it are added a floor of blocked entries and a row with one legal swap. `Z` never breaks,
/// `R` is a red row stripe, and `A` is an item.
pub(crate) fn game(rows: &str, more: &str) -> Game {
    let width = rows.find(' ').unwrap_or(rows.len());
    let text = layout(&format!("{rows} {:Z<width$} {:Z<width$}", "", "bbgb"))
        + more.trim()
        + "
        kinds.zinc = { place = 'cell', hit_by = [] }
        kinds.acorn = { place = 'loose', hit_by = [], leaves = true }
        legend.Z = { zinc = 1, entry = true }
        legend.A = { acorn = 1 }";
    let stripe = rows
        .contains('R')
        .then_some("\nlegend.R = { color = 'red', special = 'row_stripe' }");
    Game::new(&level(&(text + stripe.unwrap_or(""))), 0, 0)
}

/// The first letter of the top blocker's name, a special's sign, a countdown's moves, `r` for a
/// plain red tile, `.` for any other, or `_` for none.
fn sign(level: &Level, square: &Square) -> char {
    let from_top = [Place::Over, Place::Cell, Place::Loose, Place::Under];
    if let Some(blocker) = from_top.into_iter().find_map(|place| square.blocker(place)) {
        return level.kind(blocker.kind()).name().chars().next().unwrap();
    }
    let Some(tile) = square.tile() else {
        return '_';
    };
    match (tile.special(), tile.countdown()) {
        (Some(Special::RowStripe), _) => '-',
        (Some(Special::ColumnStripe), _) => '|',
        (Some(Special::Flyer), _) => '+',
        (Some(Special::ColorBomb), _) => '@',
        (Some(_), _) => '*',
        (None, Some(moves)) => char::from(b'0' + moves),
        (None, None) if tile.color().is_some_and(|color| color.name() == "red") => 'r',
        (None, None) => '.',
    }
}

/// The rows of a [`game`], without those that it added.
pub(crate) fn picture(game: &Game) -> String {
    let (level, board) = (game.position().level(), game.position().board());
    let row = |row: &[Square]| row.iter().map(|it| sign(level, it)).collect::<String>();
    let rows: Vec<_> = board
        .rows()
        .take(level.size().rows() - 2)
        .map(row)
        .collect();
    rows.join(" ")
}

/// The picture of a [`game`] after `action`.
pub(crate) fn after(rows: &str, more: &str, action: impl Into<Action>) -> String {
    let mut game = game(rows, more);
    game.act(action.into()).unwrap();
    picture(&game)
}
