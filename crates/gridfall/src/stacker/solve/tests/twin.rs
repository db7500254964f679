//! The solver's literal twin: one queue at a time, every move, and no table or pruning.

use std::collections::BTreeSet;

use crate::stacker::solve::DropMode;
use crate::stacker::{Board, Field, Piece, Placement, Rules};

/// A piece and its cells in the original rows, in order.
pub(super) type Cells = (Piece, [(usize, usize); 4]);

#[derive(Clone, Copy, Debug)]
pub(super) struct Player {
    pub(super) rules: Rules,
    pub(super) drop: DropMode,
    pub(super) hold: bool,
}

/// A board under a ceiling, with the original number of each row that is left.
#[derive(Clone)]
pub(super) struct Well {
    pub(super) board: Board,
    rows: Vec<usize>,
}

impl Well {
    pub(super) fn new(field: &Field, lines: usize) -> Self {
        let has_gap = |&y: &usize| (0..Board::WIDTH).any(|x| field.get(x, y).is_none());
        Self {
            board: field.board(),
            rows: (0..lines).filter(has_gap).collect(),
        }
    }

    pub(super) fn is_clear(&self) -> bool {
        self.rows.is_empty()
    }

    /// The well after `placement`, and the piece's cells.
    pub(super) fn after(&self, placement: Placement) -> (Self, Cells) {
        let cells = placement.cells();
        let is_empty = |x, y| !self.board.is_full(x, y) && !cells.contains(&(x, y));
        let stays = |&y: &usize| (0..Board::WIDTH).any(|x| is_empty(x, y));
        let rows = (0..self.rows.len()).filter(stays).map(|y| self.rows[y]);
        let (mut board, rows) = (self.board, rows.collect());
        board.lock(placement).unwrap();
        let mut original = cells.map(|(x, y)| (x, self.rows[y]));
        original.sort_unstable();
        (Self { board, rows }, (placement.piece(), original))
    }
}

impl Player {
    /// Where `piece` may lock.
    pub(super) fn placements(&self, well: &Well, piece: Piece) -> Vec<Placement> {
        let is_soft =
            self.drop == DropMode::Soft || self.drop == DropMode::TSoft && piece == Piece::T;
        let is_open =
            |&(x, y): &(usize, usize)| (y..Board::HEIGHT).all(|y| !well.board.is_full(x, y));
        let all = self.rules.placements(&well.board, piece);
        let allowed = all.iter().filter(|placement| {
            let cells = placement.cells();
            cells.iter().all(|&(_, y)| y < well.rows.len())
                && (is_soft || cells.iter().all(is_open))
        });
        allowed.collect()
    }

    /// Each set of `count` placements that `queue` can make on cells that are `allowed`, with the
    /// piece that is next after them. A piece that is not known follows the queue.
    pub(super) fn builds(
        &self,
        well: &Well,
        queue: &[Piece],
        count: usize,
        allowed: &dyn Fn(&Cells) -> bool,
    ) -> BTreeSet<(Vec<Cells>, Option<Piece>)> {
        let mut queue: Vec<_> = queue.iter().copied().map(Some).collect();
        queue.push(None);
        let mut found = BTreeSet::new();
        self.play(well, None, &queue, &mut Vec::new(), &mut |placed, left| {
            let is_allowed = placed.last().is_none_or(allowed);
            if is_allowed && placed.len() == count {
                let mut placed = placed.to_vec();
                placed.sort_unstable();
                found.insert((placed, left));
            }
            is_allowed && placed.len() < count
        });
        found
    }

    /// Plays on for as long as `goes_on` says so.
    fn play(
        &self,
        well: &Well,
        held: Option<Piece>,
        queue: &[Option<Piece>],
        placed: &mut Vec<Cells>,
        goes_on: &mut dyn FnMut(&[Cells], Option<Piece>) -> bool,
    ) {
        let current = queue.first().copied().flatten();
        if !goes_on(placed, held.or(current)) || queue.is_empty() {
            return;
        }
        let mut choices = vec![(current, held, &queue[1..])];
        match held {
            Some(_) if self.hold => choices.push((held, current, &queue[1..])),
            None if self.hold && queue.len() > 1 => choices.push((queue[1], current, &queue[2..])),
            _ => {}
        }
        for (piece, held, rest) in choices {
            for placement in piece.map_or(Vec::new(), |piece| self.placements(well, piece)) {
                let (after, cells) = well.after(placement);
                placed.push(cells);
                self.play(&after, held, rest, placed, goes_on);
                placed.pop();
            }
        }
    }
}

/// The distinct queues of `alternatives`, each a list of bags and how many to draw from them, once
/// they are cut to `pieces` pieces.
pub(super) fn queues(alternatives: &[Vec<(Vec<Piece>, usize)>], pieces: usize) -> Vec<Vec<Piece>> {
    let mut all = BTreeSet::new();
    for elements in alternatives {
        let mut queues = vec![Vec::new()];
        for (bag, count) in elements {
            for drawn in 0..*count {
                let longer = |queue: &Vec<Piece>| {
                    let left = bag
                        .iter()
                        .filter(|piece| !queue[queue.len() - drawn..].contains(piece));
                    Vec::from_iter(left.map(|&piece| [&queue[..], &[piece]].concat()))
                };
                queues = queues.iter().flat_map(longer).collect();
            }
        }
        all.extend(
            queues
                .iter()
                .map(|queue| queue[..pieces.min(queue.len())].to_vec()),
        );
    }
    all.into_iter().collect()
}
