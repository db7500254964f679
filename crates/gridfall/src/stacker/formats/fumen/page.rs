//! One page of a fumen, and what it leaves to the next.

use std::sync::Arc;

use super::{ROWS, Version, quiz};
use crate::draw::Scene;
use crate::stacker::formats::field::EMPTY_ROW;
use crate::stacker::{Board, Field, Fill, Piece, Placement};

/// A board, with a piece on it and a comment. Start from [`Page::default`] to make one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// The board before the piece locks, of at most [`ROWS`] rows.
    pub field: Field,
    /// The row that waits under the floor, from the left.
    pub garbage: [Option<Fill>; Board::WIDTH],
    /// The piece. A fumen stores no spin.
    pub piece: Option<Placement>,
    /// The comment in force. Pages that repeat a comment share it.
    pub comment: Arc<str>,
    /// Whether the piece locks and full rows clear before the next page. Set by default.
    pub lock: bool,
    /// Whether the garbage row rises after a lock.
    pub rise: bool,
    /// Whether the board is mirrored after a lock.
    pub mirror: bool,
    /// Whether viewers use the guideline's colors. They read it from the first page. Set by
    /// default.
    pub colorize: bool,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            field: Field::EMPTY,
            garbage: EMPTY_ROW,
            piece: None,
            comment: Arc::default(),
            lock: true,
            rise: false,
            mirror: false,
            colorize: true,
        }
    }
}

impl Page {
    /// The page that follows where nothing is edited. It has no piece.
    pub fn next(&self) -> Self {
        let (mut field, mut garbage) = (self.field.clone(), self.garbage);
        if self.lock {
            match self.piece {
                Some(piece) => field.lock(piece),
                None => _ = field.clear_full_rows(),
            }
            if self.rise {
                field.push_row(std::mem::replace(&mut garbage, EMPTY_ROW));
            }
            if self.mirror {
                field.rows.iter_mut().for_each(|row| row.reverse());
            }
            field.rows[ROWS..].fill(EMPTY_ROW);
        }
        let used = self.piece.filter(|_| self.lock).map(Placement::piece);
        let quiz = quiz::advance(&self.comment, used).filter(|quiz| **quiz != *self.comment);
        Self {
            field,
            garbage,
            comment: quiz.map_or_else(|| self.comment.clone(), Arc::from),
            ..Self::default()
        }
    }

    /// The held piece and the queue, current piece first, where the comment is a quiz:
    /// `#Q=[hold](current)next`. The queue is never empty.
    pub fn quiz(&self) -> Option<(Option<Piece>, Vec<Piece>)> {
        quiz::pieces(&self.comment)
    }

    /// The cells in the format's order: from the top left, with the garbage row last.
    pub(super) fn cells(&self) -> impl Iterator<Item = Option<Fill>> {
        let rows = self.field.rows[..ROWS].iter().rev().chain([&self.garbage]);
        rows.flatten().copied()
    }

    pub(super) fn cell_mut(&mut self, version: Version, index: usize) -> &mut Option<Fill> {
        let row = match (version.rows() - 1).checked_sub(index / Board::WIDTH) {
            Some(y) => &mut self.field.rows[y],
            None => &mut self.garbage,
        };
        &mut row[index % Board::WIDTH]
    }

    fn scene(&self, title: &str, rows: usize) -> Scene {
        let mut scene = Scene::new(title, self.field.tiles(rows, self.piece, None));
        if self.garbage != EMPTY_ROW {
            let letters = self.garbage.map(|cell| cell.map_or('_', Fill::letter));
            scene = scene.note(format!("garbage {}", String::from_iter(letters)));
        }
        let flags = [
            (!self.lock, "doesn't lock"),
            (self.lock && self.rise, "garbage rises"),
            (self.lock && self.mirror, "the board is mirrored"),
        ];
        for (_, flag) in flags.into_iter().filter(|&(set, _)| set) {
            scene = scene.note(format!("({flag})"));
        }
        self.comment.lines().fold(scene, Scene::note)
    }
}

/// A picture of each page, all of one height, with its number, comment, flags and garbage row.
pub fn scenes(pages: &[Page]) -> impl ExactSizeIterator<Item = Scene> {
    let heights = pages.iter().map(|page| page.field.rows_to_show(page.piece));
    let rows = heights.max().unwrap_or(0);
    pages.iter().enumerate().map(move |(index, page)| {
        page.scene(&format!("Page {} of {}", index + 1, pages.len()), rows)
    })
}
