//! The space of every board on the way to a perfect clear.

use std::ops::Range;

use super::Solver;
use super::gaps::Gaps;
use super::hash::Map;
use super::search::Space;
use super::stock::Stock;
use super::tileable::Tileable;
use crate::stacker::{Board, Piece, Placement};

pub(super) struct Boards<'a, G> {
    solver: &'a Solver,
    tileable: Tileable<G>,
    /// For a board, a piece and the stock after it: where its moves are in `moves`.
    known: Map<(G, u64), Range<u32>>,
    moves: Vec<G>,
}

impl<'a, G: Gaps> Boards<'a, G> {
    /// The space of boards with up to `height` rows.
    pub(super) fn new(solver: &'a Solver, height: usize) -> Self {
        Self {
            solver,
            tileable: Tileable::new(height),
            known: Map::default(),
            moves: Vec::new(),
        }
    }

    /// A placement of `piece` that turns `before` into `after`, as a straight drop if one does.
    pub(super) fn placement(&self, before: G, piece: Piece, after: G) -> Option<Placement> {
        let mut found = Vec::new();
        let wanted = |gaps| gaps == after;
        each_move(self.solver, before, piece, wanted, |_, at| found.push(at));
        let board = board(before);
        found.into_iter().min_by_key(|&at| board.landing(at) != at)
    }
}

impl<G: Gaps> Space for Boards<'_, G> {
    type Node = G;

    #[inline]
    fn is_goal(&self, gaps: G) -> bool {
        gaps == G::NONE
    }

    #[inline]
    fn moves(&mut self, gaps: G, piece: Piece, stock: Stock, to: &mut Vec<G>) {
        let known = self.known.entry((gaps, stock.key(piece)));
        let range = known.or_insert_with(|| {
            let start = self.moves.len();
            let viable = |after| self.tileable.test(after, stock);
            let add = |after, _| self.moves.push(after);
            each_move(self.solver, gaps, piece, viable, add);
            self.moves[start..].sort_unstable_by_key(|&after| (roughness(after), after));
            start as u32..self.moves.len() as u32
        });
        to.extend_from_slice(&self.moves[range.start as usize..range.end as usize]);
    }

    fn bytes(&self) -> usize {
        let table = self.known.len() * size_of::<((G, u64), Range<u32>)>();
        table + size_of_val(&self.moves[..]) + self.tileable.bytes()
    }

    fn forget(&mut self) {
        self.known.clear();
        self.moves.clear();
        self.tileable.forget();
    }
}

/// Gives `found` each placement of `piece` under the ceiling that leaves a `viable` board, and
/// that board.
///
/// Shifted copies of the word give all resting places of an orientation at once, and those that a
/// straight drop reaches. The move generator is asked only about a viable place under an overhang.
#[inline]
fn each_move<G: Gaps>(
    solver: &Solver,
    gaps: G,
    piece: Piece,
    mut viable: impl FnMut(G) -> bool,
    mut found: impl FnMut(G, Placement),
) {
    let uncovered = gaps.uncovered();
    let mut reached = None;
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        let mut fits = G::below(G::ROWS + 1 - u32::from(shape.height));
        let (mut drops, mut stamp) = (fits, G::NONE);
        for (x, y) in shape.cells {
            let offset = u32::from(x) * G::ROWS + u32::from(y);
            (fits, drops) = (fits & gaps >> offset, drops & uncovered >> offset);
            stamp = stamp | G::bit(offset);
        }
        let mut places = fits & !(fits << 1 & !G::FLOOR);
        if !solver.drop.is_soft(piece) {
            places = places & drops;
        }
        while places != G::NONE {
            let place = places.first();
            places = places ^ G::bit(place);
            let after = (gaps ^ stamp << place).cleared();
            let (x, y) = (place / G::ROWS, place % G::ROWS);
            let placement = Placement::at(piece, orientation, x as usize, y as usize);
            let mut is_reached = || {
                let all = reached.get_or_insert_with(|| solver.reach(&board(gaps), piece));
                all.find(placement).is_some()
            };
            if viable(after) && (drops & G::bit(place) != G::NONE || is_reached()) {
                found(after, placement);
            }
        }
    }
}

fn board<G: Gaps>(gaps: G) -> Board {
    let stack = gaps.stack();
    Board::from_columns(std::array::from_fn(|x| stack.column(x).reverse_bits()))
}

/// How awkward a board looks: the length of its gaps' outline, with overhangs counting extra.
/// Smooth boards take the most queues, so they are tried first.
#[inline]
fn roughness<G: Gaps>(gaps: G) -> u32 {
    let sides = (gaps & !(gaps >> G::ROWS)).count();
    let floors = (gaps & !(gaps << 1 & !G::FLOOR)).count();
    sides + floors + 2 * (gaps ^ gaps.uncovered()).count()
}
