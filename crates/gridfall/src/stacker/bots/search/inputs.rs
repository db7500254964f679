//! What the network is shown of a position.
//!
//! Every input is a small pattern that is there or not, such as "column 3 is 7 high", or "a column
//! has these neighbors, and its next two rows lack one and three cells", which is a T-slot. The
//! patterns of all columns are read at once, a lane each. The twin in the tests reads them cell by
//! cell.

use fearless_simd::{prelude::*, u32x16};

use super::ahead::Ahead;
use super::stack::{ROWS, Rows, Stack};
use crate::stacker::{Board, Piece, Position};

/// Declares groups of inputs by their sizes. Each name is the index of its group's first input.
macro_rules! groups {
    ($first:expr;) => {
        /// The number of inputs.
        pub(super) const INPUTS: usize = $first as usize;
    };
    ($first:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub(super) const $name: u32 = $first;
        groups!($name + $size; $($rest)*);
    };
}

/// The number of heights that a column can have.
pub(super) const HEIGHTS: u32 = ROWS as u32 + 1;

groups! {
    0;
    /// A column, and its height.
    HEIGHT: 10 * HEIGHTS,
    /// A column, and the step to the next one, from -6 to 6.
    STEP: 9 * 13,
    /// Three steps in a row, each from -2 to 2.
    SHAPE: 125,
    /// The three cells on each side above a column's top, and what the first two rows lack.
    SURFACE: 1024,
    /// A column's top hole: the cells over it, the rows with holes above, its depth, and what its row lacks.
    COVER: 512,
    /// The three cells on each side of that hole, and what its row and the one below lack.
    HOLE: 512,
    /// A slot for an upright T: whether it has a roof, and which of its rows the T would clear.
    SLOT: 16,
    /// The rows that lack one, two, three or four cells, none of them covered, up to 15.
    READY: 4 * 16,
    /// The rows with holes.
    COVERED_ROWS: HEIGHTS,
    /// The runs of holes in all columns, up to 23.
    GAPS: 24,
    /// The full cells: exactly up to 48, for perfect clears, and then in fours.
    CELLS: 96,
    /// The height of the stack.
    TOP: HEIGHTS,
    /// The height of the four columns in which pieces appear.
    MIDDLE: HEIGHTS,
    /// The piece that is in hand besides the next one, or none.
    SPARE: 8,
    /// The combo, up to 11.
    COMBO: 12,
    /// The back-to-back count, up to 15.
    CHAIN: 16,
    /// A place in the queue, and its piece or that it is unknown.
    QUEUE: 5 * 8,
    /// A piece that is in the bag.
    BAG: 7,
    /// How long it is until the next T, and until the next I.
    WAIT: 2 * 20,
}

/// The most inputs that are on at once.
const MOST_ON: usize = 10 + 9 + 7 + 10 + 2 * 10 + 10 + 3 + 5 + 7 + 2;

/// A list of the inputs that are on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inputs {
    /// There is room to write a whole vector at the end.
    list: [u32; MOST_ON + 16],
    len: usize,
}

impl Inputs {
    pub(super) const NONE: Self = Self {
        list: [0; MOST_ON + 16],
        len: 0,
    };

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[u32] {
        &self.list[..self.len]
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    fn on(&mut self, input: u32) {
        self.all_on(&[input]);
    }

    #[inline(always)]
    fn all_on(&mut self, inputs: &[u32]) {
        self.list[self.len..][..inputs.len()].copy_from_slice(inputs);
        self.len += inputs.len();
    }

    /// Adds the first `count` lanes of `inputs`.
    #[inline(always)]
    fn lanes_on<S: Simd>(&mut self, inputs: u32x16<S>, count: usize) {
        inputs.store_slice(&mut self.list[self.len..][..16]);
        self.len += count;
    }
}

/// The inputs of a stack with no full row.
#[inline(always)]
pub(super) fn of_stack<S: Simd>(stack: Stack<S>, rows: &Rows, inputs: &mut Inputs) {
    let (columns, simd) = (stack.columns, stack.columns.simd);
    let lane = u32x16::from_slice(simd, &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0]);
    let (zero, under) = (u32x16::splat(simd, 0), from_lowest_bit(columns));
    // Shifting a lane left by this brings the first row above its column to the highest bit.
    let top = under.count_ones() & 31;
    let (left, right) = (columns.slide::<15>(columns), columns.slide::<1>(columns));
    // What a row lacks, in two bits: one, two, three, or more cells.
    let [_, one, two, three, _] = rows.lacking;
    let (low, high) = (zero | !(one | three), zero | !(one | two));

    let height = top - 1;
    let next = top.slide::<1>(top);
    let step = (next + 6).max(top).min(top + 12) - top;
    let slope = step.max(4).min(8) - 4;
    let shape = slope * 25 + slope.slide::<1>(slope) * 5 + slope.slide::<2>(slope);
    let sides = (left << top >> 29) << 3 | right << top >> 29;
    let surface = sides << 4 | (high << top >> 30) << 2 | low << top >> 30;
    let heights = height.to_array();
    inputs.lanes_on(lane * HEIGHTS + height + HEIGHT, 10);
    inputs.lanes_on(lane * 13 + step + STEP, 9);
    inputs.lanes_on(shape + SHAPE, 7);
    inputs.lanes_on(surface + SURFACE, 10);

    let holes = under & !columns;
    for index in 0..4 {
        let ready = (rows.lacking[index + 1] & !rows.covered).count_ones();
        inputs.on(READY + 16 * index as u32 + ready.min(15));
    }
    let sums = (columns.count_ones() | (holes & columns << 1).count_ones() << 16).reduce_sum();
    // The floor and the walls were counted too.
    let cells = (sums & 0xffff) - Board::WIDTH as u32 - 6 * 32;
    inputs.all_on(&[
        COVERED_ROWS + rows.covered.count_ones(),
        GAPS + (sums >> 16).min(23),
        CELLS + cells.min(36 + cells / 4),
        TOP + 31 - rows.used.trailing_zeros(),
        MIDDLE + heights[3].max(heights[4]).max(heights[5]).max(heights[6]),
    ]);

    let first = holes & (zero - holes);
    let past = from_lowest_bit(holes).count_ones().max(2);
    let (below, at) = (past - 2, past - 1);
    let cover = (top - past).min(8) - 1;
    let rank = ((((first - 1) & rows.covered).count_ones() + 1) >> 1).min(3);
    let depth = (holes & !(holes + first)).count_ones().min(4) - 1;
    let lack = (high << at >> 31) << 1 | low << at >> 31;
    let covers = ((cover << 6 | rank << 4 | depth << 2 | lack) + COVER).to_array();
    let sides = (left << below >> 29) << 3 | right << below >> 29;
    let around = ((sides << 3 | lack << 1 | (zero | one) << below >> 31) + HOLE).to_array();
    let mut holed = holes.simd_ne(0).to_bitmask();
    while holed != 0 {
        let x = holed.trailing_zeros() as usize % 16;
        inputs.all_on(&[covers[x], around[x]]);
        holed &= holed - 1;
    }

    let slots = upright_slots(columns, left, right, under.slide::<15>(under))
        | upright_slots(columns, right, left, under.slide::<1>(under));
    if slots.simd_ne(0).any_true() {
        let cleared = |slots: u32| {
            let lines = [one >> 1, two, one << 1].map(|rows| u32::from(slots & rows != 0));
            lines[0] | lines[1] << 1 | lines[2] << 2
        };
        inputs.on(match any_lane(slots & columns << 3) {
            0 => SLOT + cleared(any_lane(slots)),
            roofed => SLOT + 8 + cleared(roofed),
        });
    }
}

/// The centers at which a T stands upright with its nub under the top cell of the `near` column,
/// and its back against the `back` one, as it does for a T-spin triple.
#[inline(always)]
fn upright_slots<S: Simd>(
    own: u32x16<S>,
    near: u32x16<S>,
    back: u32x16<S>,
    under_near: u32x16<S>,
) -> u32x16<S> {
    let empty = !(own | own >> 1 | own << 1 | own << 2 | near | under_near << 2);
    empty & near << 1 & back & back << 1 & back >> 1
}

/// Each lane's lowest set bit, which is its top cell, and all the bits above that.
#[inline(always)]
fn from_lowest_bit<S: Simd>(lanes: u32x16<S>) -> u32x16<S> {
    lanes | (!lanes + 1)
}

#[inline(always)]
fn any_lane<S: Simd>(lanes: u32x16<S>) -> u32 {
    lanes.to_array().iter().fold(0, |all, lane| all | lane)
}

/// The inputs of a position apart from its board. The piece in its hold is the spare one.
#[inline(always)]
pub(super) fn of_counts(position: &Position, inputs: &mut Inputs) {
    inputs.all_on(&[
        SPARE + position.held().map_or(7, |piece| piece as u32),
        COMBO + u32::from(position.combo().min(11)),
        CHAIN + position.back_to_back().min(15),
    ]);
}

/// The inputs of the pieces to come.
#[inline(always)]
pub(super) fn of_pieces(ahead: &Ahead, inputs: &mut Inputs) {
    for place in 0..Ahead::MOST {
        let piece = ahead.pieces().get(place).map_or(7, |&piece| piece as u32);
        inputs.on(QUEUE + 8 * place as u32 + piece);
    }
    let (mut left, mut in_bag) = (0, [false; 7]);
    for piece in ahead.bag.into_iter().flat_map(|bag| bag.pieces()) {
        inputs.on(BAG + piece as u32);
        (left, in_bag[piece as usize]) = (left + 1, true);
    }
    for (group, piece) in [(WAIT, Piece::T), (WAIT + 20, Piece::I)] {
        inputs.on(match ahead.pieces().iter().position(|&it| it == piece) {
            Some(place) => group + place as u32,
            None if in_bag[piece as usize] => group + 12 + left,
            None => group + 5 + left,
        });
    }
}
