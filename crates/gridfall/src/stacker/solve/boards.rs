//! The space of every board on the way to a perfect clear.

use std::ops::Range;

use super::Solver;
use super::gaps::Gaps;
use super::hash::Map;
use super::search::Space;
use super::stock::Stock;
use super::tileable::Tileable;
use crate::stacker::{Board, Piece, Placement, Placements};

/// The most pieces left on a board whose moves are all tried in every pass.
const NEAR: u32 = 5;

pub(super) struct Boards<'a, G> {
    solver: &'a Solver,
    tileable: Tileable<G>,
    /// For a board, a piece, the stock after it and a width: where its moves are in `moves`.
    known: Map<(G, u64), Range<u32>>,
    moves: Vec<G>,
    /// Room to rank the places of one piece in.
    places: Vec<(u32, Place<G>)>,
}

impl<'a, G: Gaps> Boards<'a, G> {
    /// The space of boards with up to `height` rows.
    pub(super) fn new(solver: &'a Solver, height: usize) -> Self {
        Self {
            solver,
            tileable: Tileable::new(height),
            known: Map::default(),
            moves: Vec::new(),
            places: Vec::new(),
        }
    }

    /// A placement of `piece` that turns `before` into `after`, as a straight drop if one does.
    pub(super) fn placement(&self, before: G, piece: Piece, after: G) -> Option<Placement> {
        let (mut found, mut reach) = (Vec::new(), Reach::new(self.solver, before, piece));
        each_place(self.solver, before, piece, |place| found.push(place));
        found.retain(|place| place.after == after && reach.includes(place));
        let best = found.iter().max_by_key(|place| place.is_drop);
        best.map(|place| place.placement)
    }
}

impl<G: Gaps> Space for Boards<'_, G> {
    type Node = G;

    const WIDTHS: &'static [usize] = &[1, 2, 4, usize::MAX];

    #[inline]
    fn is_far(&self, gaps: G) -> bool {
        gaps.count() > 4 * NEAR
    }

    #[inline]
    fn is_goal(&self, gaps: G) -> bool {
        gaps == G::NONE
    }

    #[inline]
    fn moves(&mut self, gaps: G, piece: Piece, stock: Stock, most: usize, to: &mut Vec<G>) {
        let key = stock.key(piece, most.min(31) as u64);
        let range = self.known.entry((gaps, key)).or_insert_with(|| {
            let (start, mut reach) = (self.moves.len(), Reach::new(self.solver, gaps, piece));
            let mut is_good =
                |place: &Place<G>| self.tileable.test(place.after, stock) && reach.includes(place);
            // Where few moves are wanted, ranking comes first and spares most tests. Otherwise
            // testing does, and spares most ranking.
            let is_narrow = most < usize::MAX;
            self.places.clear();
            each_place(self.solver, gaps, piece, |place| {
                if is_narrow && place.after.splits_evenly() || !is_narrow && is_good(&place) {
                    self.places.push((roughness(place.after), place));
                }
            });
            self.places
                .sort_unstable_by_key(|&(roughness, place)| (roughness, place.after));
            let ranked = self.places.iter().map(|(_, place)| place);
            let good = ranked.filter(|place| !is_narrow || is_good(place));
            self.moves.extend(good.take(most).map(|place| place.after));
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

/// A place where a piece would rest.
#[derive(Clone, Copy)]
struct Place<G> {
    placement: Placement,
    /// Whether a straight drop reaches it.
    is_drop: bool,
    after: G,
}

/// Tells which places a piece gets to. It asks the move generator only about one under an overhang.
struct Reach<'a, G> {
    solver: &'a Solver,
    gaps: G,
    piece: Piece,
    all: Option<Placements>,
}

impl<'a, G: Gaps> Reach<'a, G> {
    #[inline]
    fn new(solver: &'a Solver, gaps: G, piece: Piece) -> Self {
        Self {
            solver,
            gaps,
            piece,
            all: None,
        }
    }

    #[inline]
    fn includes(&mut self, place: &Place<G>) -> bool {
        place.is_drop || {
            let search = || self.solver.reach(&board(self.gaps), self.piece);
            self.all
                .get_or_insert_with(search)
                .find(place.placement)
                .is_some()
        }
    }
}

/// Gives `found` each place under the ceiling where `piece` would rest, or only the straight drops
/// where it has no soft drop. Shifted copies of the word give all places of an orientation at once.
#[inline]
fn each_place<G: Gaps>(solver: &Solver, gaps: G, piece: Piece, mut found: impl FnMut(Place<G>)) {
    let uncovered = gaps.uncovered();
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
            found(Place {
                placement: Placement::at(piece, orientation, x as usize, y as usize),
                is_drop: drops & G::bit(place) != G::NONE,
                after,
            });
        }
    }
}

fn board<G: Gaps>(gaps: G) -> Board {
    let stack = gaps.stack();
    Board::from_columns(std::array::from_fn(|x| stack.column(x).reverse_bits()))
}

/// How awkward a board looks: the length of its gaps' outline, and the gaps under overhangs. Smooth
/// boards take the most queues, so they are tried first. The weights are tuned on open boards.
#[inline]
fn roughness<G: Gaps>(gaps: G) -> u32 {
    let sides = (gaps & !(gaps >> G::ROWS)).count();
    let floors = (gaps & !(gaps << 1 & !G::FLOOR)).count();
    5 * sides + 2 * floors + (gaps ^ gaps.uncovered()).count()
}
