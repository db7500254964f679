//! A board as terminal text.

use super::Lattice;
use super::scene::{Board, Rulers};

pub(super) fn write(board: &Board, color: bool, out: &mut String) {
    let (size, lattice) = (board.tiles.size(), Lattice::new(&board.tiles, false));
    let row_number = |row| board.rulers.map_or(String::new(), |r| r.row(row) + " ");
    let margin = row_number(size.rows() - 1).len();

    if let Some(rulers) = board.rulers {
        let ruler = column_ruler(rulers, size.columns(), &lattice);
        *out += &format!("{:margin$} {ruler}\n", "");
    }
    for line in &lattice.lines {
        let cell = line.iter().find_map(|piece| piece.cell);
        let number = cell.map_or(String::new(), |cell| row_number(cell.row()));
        *out += &format!("{number:>margin$}");
        for piece in line {
            match piece.paint.filter(|_| color) {
                Some(paint) => paint.write(&piece.text, out),
                None => *out += &piece.text,
            }
        }
        out.push('\n');
    }
}

/// Column numbers over the cells, without those that would touch the one before.
fn column_ruler(rulers: Rulers, columns: usize, lattice: &Lattice) -> String {
    let width = lattice.cell_width;
    let mut line = String::new();
    for column in 0..columns {
        let number = rulers.column(column);
        // A wide cell's last character is a bracket or a space, so the number ends before it.
        let end = column * (width + lattice.spacing) + width - usize::from(width > 2);
        let start = end.saturating_sub(number.len());
        if !number.is_empty() && (line.is_empty() || start > line.len()) {
            line += &" ".repeat(start - line.len());
            line += &number;
        }
    }
    line
}
