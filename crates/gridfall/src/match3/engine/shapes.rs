//! The specials that runs make.
//!
//! A shape is a run with all runs that cross it, and all that cross those. It makes one special
//! at most.

use fearless_simd::Simd;

use super::bits::{DOWN, Mask, Offset, RIGHT, times};
use super::board::Board;
use super::runs::{Lines, Runs};
use crate::match3::Special::{self, Bomb, ColorBomb, ColumnStripe, RowStripe};
use crate::match3::design::Stripes;

/// A cell or more of each shape that is more than a run of three.
#[inline(always)]
pub(super) fn seeds<S: Simd>(runs: &Runs<S>) -> Mask<S> {
    crossings(runs) | starts(&runs.across, RIGHT, 4) | starts(&runs.down, DOWN, 4)
}

/// Decides where specials go and which way stripes point.
pub(super) struct Maker<S: Simd> {
    /// The cells that the swap touched, in the first wave.
    pub(super) swapped: Mask<S>,
    /// The cells that can take a special.
    pub(super) free: Mask<S>,
    pub(super) stripes: Stripes,
    pub(super) vertical_swipe: bool,
}

impl<S: Simd> Maker<S> {
    /// Gives `board` the special of each shape, and returns their cells.
    #[inline(always)]
    pub(super) fn make(&self, runs: &Runs<S>, board: &mut Board) -> Mask<S> {
        let mut seeds = seeds(runs);
        let mut made = Mask::none(seeds.simd());
        while !seeds.is_empty() {
            let shape = shape_of(seeds.first(), runs);
            let (special, usual) = self.classify(shape, runs);
            let mut place = shape & self.free;
            for preferred in [self.swapped, usual] {
                if place.meets(preferred) {
                    place = place & preferred;
                }
            }
            board.specials.fill(place.first(), special);
            made = made | place.first();
            seeds = seeds - shape;
        }
        made
    }

    /// The special that `shape` makes, and where it goes in a cascade.
    #[inline(always)]
    fn classify(&self, shape: Mask<S>, runs: &Runs<S>) -> (Special, Mask<S>) {
        let five_across = starts(&runs.across, RIGHT, 5) & shape;
        let five_down = starts(&runs.down, DOWN, 5) & shape;
        let four_across = starts(&runs.across, RIGHT, 4) & shape;
        let four_down = starts(&runs.down, DOWN, 4) & shape;
        if !five_across.is_empty() {
            (ColorBomb, middle(five_across.first(), &runs.across, RIGHT))
        } else if !five_down.is_empty() {
            (ColorBomb, middle(five_down.first(), &runs.down, DOWN))
        } else if shape.meets(crossings(runs)) {
            (Bomb, crossings(runs))
        } else {
            let clears_column = match self.stripes {
                Stripes::Across => four_down.is_empty(),
                Stripes::Along => four_across.is_empty(),
                Stripes::Swipe => self.vertical_swipe,
            };
            let stripe = if clears_column {
                ColumnStripe
            } else {
                RowStripe
            };
            (stripe, four_across.moved(RIGHT) | four_down.moved(DOWN))
        }
    }
}

#[inline(always)]
fn crossings<S: Simd>(runs: &Runs<S>) -> Mask<S> {
    runs.across.cells & runs.down.cells
}

/// The cells that begin `length` of a color, which is 4 or 5: two threes that overlap.
#[inline(always)]
fn starts<S: Simd>(lines: &Lines<S>, axis: Offset, length: i32) -> Mask<S> {
    lines.threes & lines.threes.at(times(length - 3, axis))
}

/// The shape that holds `seed`.
#[inline(always)]
fn shape_of<S: Simd>(seed: Mask<S>, runs: &Runs<S>) -> Mask<S> {
    let mut shape = seed;
    loop {
        let grown = grow(grow(shape, &runs.across, RIGHT), &runs.down, DOWN);
        if (grown - shape).is_empty() {
            return shape;
        }
        shape = grown;
    }
}

/// `cells` and their neighbors in the same run.
#[inline(always)]
fn grow<S: Simd>(cells: Mask<S>, lines: &Lines<S>, axis: Offset) -> Mask<S> {
    cells | (cells & lines.links).moved(axis) | cells.at(axis) & lines.links
}

/// The middle of the run that begins at `start`, or the earlier of its two middles. One marker
/// goes a cell for every two that another goes.
#[inline(always)]
fn middle<S: Simd>(start: Mask<S>, lines: &Lines<S>, axis: Offset) -> Mask<S> {
    let (mut slow, mut fast) = (start, start);
    while fast.meets(lines.threes) {
        (slow, fast) = (slow.moved(axis), fast.moved(times(2, axis)));
    }
    slow
}
