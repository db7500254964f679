//! Tables for people to read, as text and as HTML. A table's first row holds its headings.

use gridfall::draw::escape;
use unicode_width::UnicodeWidthStr;

/// A share as a percentage with one decimal, as in `40.0%`.
pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// Columns two spaces apart: the first flush left, the others flush right. Users' text in `rows`
/// must already be [printable](gridfall::text::printable).
pub fn aligned(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let mut out = String::new();
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - cell.width());
            out += &match column {
                0 => format!("{cell}{padding}"),
                _ => format!("  {padding}{cell}"),
            };
        }
        out.push('\n');
    }
    out
}

/// A `<table>` with every cell escaped. `mark_up` is given the number and the escaped first cell
/// of each row below the headings, and may make a link of it.
pub fn html(rows: &[Vec<String>], mark_up: impl Fn(usize, &str) -> String) -> String {
    let mut out = String::from("<table>\n");
    for (number, row) in rows.iter().enumerate() {
        out += "<tr>";
        for (column, cell) in row.iter().map(|cell| escape(cell)).enumerate() {
            out += &match (number, column) {
                (0, _) => format!("<th>{cell}</th>"),
                (_, 0) => format!("<td>{}</td>", mark_up(number, &cell)),
                _ => format!("<td>{cell}</td>"),
            };
        }
        out += "</tr>\n";
    }
    out + "</table>\n"
}
