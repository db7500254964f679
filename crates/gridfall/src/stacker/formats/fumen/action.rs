//! The number that holds a page's piece and flags.

use super::{FILLS, Page, ROWS, Version, WRITTEN, number_of};
use crate::stacker::{Board, Fill, Orientation, Piece, Placement};

/// The orientations, by their numbers in the format.
const ORIENTATIONS: [Orientation; 4] = {
    use Orientation::*;
    [South, East, North, West]
};

/// The number of values that the piece, its orientation and its cell take up, below the flags.
const fn pieces(version: Version) -> usize {
    8 * 4 * version.cells()
}

/// Sets the piece and flags of `page`, and tells whether a comment follows.
pub(super) fn unpack(
    action: usize,
    version: Version,
    page: &mut Page,
) -> Result<bool, &'static str> {
    let flags = action / pieces(version);
    if flags >= 32 {
        return Err("this is not a valid piece with flags");
    }
    let [rise, mirror, colorize, comment, no_lock] = [0, 1, 2, 3, 4].map(|n| flags >> n & 1 == 1);
    (page.rise, page.mirror, page.colorize, page.lock) = (rise, mirror, colorize, !no_lock);
    if let Some(Fill::Piece(piece)) = FILLS[action % 8] {
        let (orientation, cell) = (ORIENTATIONS[action / 8 % 4], action / 32 % version.cells());
        let (dx, dy) = pivot(piece, orientation);
        let x = (cell % Board::WIDTH).checked_sub(dx);
        let y = (version.rows() - 1).checked_sub(cell / Board::WIDTH + dy);
        let placement = x
            .zip(y)
            .and_then(|(x, y)| Placement::new(piece, orientation, x, y));
        page.piece = Some(placement.ok_or("this piece lies outside the board")?);
    }
    Ok(comment)
}

/// The number for `page`, or `None` where its piece is too high.
pub(super) fn pack(page: &Page, comment: bool) -> Option<usize> {
    let flags = [page.rise, page.mirror, page.colorize, comment, !page.lock];
    let flags = flags
        .iter()
        .rfold(0, |all, &flag| all * 2 + usize::from(flag));
    Some(flags * pieces(WRITTEN) + page.piece.map_or(Some(0), pack_piece)?)
}

/// The number for `placement`, or `None` where it is too high.
pub(super) fn pack_piece(placement: Placement) -> Option<usize> {
    let (piece, orientation) = (placement.piece(), placement.orientation());
    let (dx, dy) = pivot(piece, orientation);
    let cell = (ROWS - 1).checked_sub(placement.y() + dy)? * Board::WIDTH + placement.x() + dx;
    let turns = ORIENTATIONS
        .iter()
        .position(|&known| known == orientation)?;
    Some((cell * 4 + turns) * 8 + number_of(Some(Fill::Piece(piece))))
}

/// The cell by which the format locates a piece, from the corner of its bounding box.
fn pivot(piece: Piece, orientation: Orientation) -> (usize, usize) {
    let shape = piece.shape(orientation);
    let flat = shape.width > shape.height;
    match piece {
        Piece::I if flat => (1, 0),
        Piece::I => (0, 2),
        Piece::O => (0, 1),
        Piece::Z if !flat => (0, 1),
        Piece::S | Piece::Z => (1, 1),
        Piece::T | Piece::L | Piece::J => (
            usize::from(1 - shape.inset.0),
            usize::from(1 - shape.inset.1),
        ),
    }
}
