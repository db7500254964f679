//! What the engine remembers about an empty region: nothing, its area, or its shape.

use std::fmt::Debug;
use std::ops::Range;

/// A rectangle of a pile, with y upward from the ground.
#[derive(Clone, Debug)]
pub(super) struct Rectangle {
    pub(super) x: Range<i32>,
    pub(super) y: Range<u64>,
}

impl Rectangle {
    /// A pile is less than 2^31 wide and 2^64 high, so no area within it overflows.
    pub(super) fn area(&self) -> u128 {
        u128::from(self.x.end.abs_diff(self.x.start)) * u128::from(self.y.end - self.y.start)
    }
}

/// A measure of an empty region. The default is the empty measure.
pub(super) trait Space: Default + Clone {
    /// Whether there is anything to remember. If there is not, all measuring compiles away.
    const MEASURED: bool = true;

    /// What all regions of one pile keep in common.
    type Store: Default + Clone + Debug;

    fn of(rectangle: Rectangle, store: &mut Self::Store) -> Self;

    /// Adds a region that shares no area with this one.
    fn absorb(&mut self, other: Self, store: &mut Self::Store);
}

impl Space for () {
    const MEASURED: bool = false;
    type Store = ();

    fn of(_: Rectangle, (): &mut ()) {}

    fn absorb(&mut self, (): (), (): &mut ()) {}
}

/// An area.
impl Space for u128 {
    type Store = ();

    fn of(rectangle: Rectangle, (): &mut ()) -> Self {
        rectangle.area()
    }

    fn absorb(&mut self, other: Self, (): &mut ()) {
        *self += other;
    }
}

/// Rectangles that don't overlap. They form a ring in a [`Rectangles`], and this holds the number
/// of the last, from 1. So a shape takes one word, and two join in constant time.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape(usize);

/// The rectangles of all shapes, each with the index of the next in its ring.
#[derive(Clone, Debug, Default)]
pub(super) struct Rectangles(Vec<(Rectangle, usize)>);

impl Rectangles {
    pub(super) fn of(&self, shape: &Shape) -> impl Iterator<Item = &Rectangle> + Clone + use<'_> {
        let last = shape.0.checked_sub(1);
        let next = move |&at: &usize| (Some(at) != last).then(|| self.0[at].1);
        std::iter::successors(last.map(|last| self.0[last].1), next).map(|at| &self.0[at].0)
    }
}

impl Space for Shape {
    type Store = Rectangles;

    fn of(rectangle: Rectangle, Rectangles(all): &mut Rectangles) -> Self {
        all.push((rectangle, all.len()));
        Self(all.len())
    }

    fn absorb(&mut self, other: Self, Rectangles(all): &mut Rectangles) {
        let Some(theirs) = other.0.checked_sub(1) else {
            return;
        };
        if let Some(ours) = self.0.checked_sub(1) {
            (all[ours].1, all[theirs].1) = (all[theirs].1, all[ours].1);
        }
        *self = other;
    }
}
