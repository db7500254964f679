//! The specials that runs make.
//!
//! A shape is a run or a square with all that share a cell with it, and all that share one with
//! those. It makes one special at most.

use fearless_simd::Simd;

use super::board::Board;
use super::mask::{DOWN, Mask, Offset, RIGHT, times};
use super::mechanics::Mechanics;
use super::phases::Report;
use super::runs::{Lines, Runs};
use crate::match3::Special::{self, Bomb, ColorBomb, ColumnStripe, Flyer, RowStripe};
use crate::match3::SpecialGoal;
use crate::match3::design::Stripes;

/// A cell or more of each shape that is more than a run of three.
#[inline(always)]
pub(super) fn seeds<S: Simd>(runs: &Runs<S>) -> Mask<S> {
    crossings(runs) | starts(&runs.across, RIGHT, 4) | starts(&runs.down, DOWN, 4) | runs.squares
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
    pub(super) fn make<M: Mechanics>(
        &self,
        runs: &Runs<S>,
        board: &mut Board<M>,
        report: &mut Report,
    ) -> Mask<S> {
        let mut seeds = seeds(runs);
        let mut made = Mask::none(seeds.simd());
        while !seeds.is_empty() {
            let shape = shape_of::<M, S>(seeds.first(), runs);
            let (special, usual) = self.classify::<M>(shape, runs);
            let mut place = shape & self.free;
            for preferred in [self.swapped, usual] {
                if place.meets(preferred) {
                    place = place & preferred;
                }
            }
            board.specials.fill(place.first(), special);
            report.made[SpecialGoal::of(special) as usize] += u32::from(!place.is_empty());
            made = made | place.first();
            seeds = seeds - shape;
        }
        made
    }

    /// The special that `shape` makes, and where it goes in a cascade.
    #[inline(always)]
    fn classify<M: Mechanics>(&self, shape: Mask<S>, runs: &Runs<S>) -> (Special, Mask<S>) {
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
        } else if M::ALL && (four_across | four_down).is_empty() {
            (Flyer, runs.squares)
        } else {
            // Squares can join fours of both directions in one shape. Those across count then.
            let is_across = !four_across.is_empty();
            let clears_column = match self.stripes {
                Stripes::Across => is_across,
                Stripes::Along => !is_across,
                Stripes::Swipe => self.vertical_swipe,
            };
            let stripe = if clears_column {
                ColumnStripe
            } else {
                RowStripe
            };
            (
                stripe,
                four_across.moved(RIGHT) | four_down.moved(DOWN).when(!is_across),
            )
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

/// The shapes that hold `seeds`.
#[inline(always)]
pub(super) fn shape_of<M: Mechanics, S: Simd>(seeds: Mask<S>, runs: &Runs<S>) -> Mask<S> {
    let squares = runs.squares.when(M::ALL);
    let across = runs.across.links | squares | squares.moved(DOWN);
    let down = runs.down.links | squares | squares.moved(RIGHT);
    let mut shape = seeds;
    loop {
        let grown = grow(grow(shape, across, RIGHT), down, DOWN);
        if (grown - shape).is_empty() {
            return shape;
        }
        shape = grown;
    }
}

/// `cells` and the neighbors along `axis` that `links` joins them to.
#[inline(always)]
fn grow<S: Simd>(cells: Mask<S>, links: Mask<S>, axis: Offset) -> Mask<S> {
    cells | (cells & links).moved(axis) | cells.at(axis) & links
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
