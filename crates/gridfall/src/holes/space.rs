//! What the engine remembers about an empty region: nothing, its area, or its shape.

use std::ops::Range;

/// A rectangle of a pile, with y upward from the ground.
#[derive(Clone, Debug)]
pub(super) struct Rectangle {
    pub(super) x: Range<i32>,
    pub(super) y: Range<u64>,
}

/// A measure of an empty region. The default is the empty measure.
pub(super) trait Space: Default + Clone {
    /// Whether there is anything to remember. If there is not, all measuring compiles away.
    const MEASURED: bool = true;

    fn rectangle(x: Range<i32>, y: Range<u64>) -> Self;

    /// Adds a region that shares no area with this one.
    fn absorb(&mut self, other: Self);
}

impl Space for () {
    const MEASURED: bool = false;

    fn rectangle(_: Range<i32>, _: Range<u64>) {}

    fn absorb(&mut self, (): ()) {}
}

/// An area. A pile is less than 2^31 wide and 2^64 high, so none overflows.
impl Space for u128 {
    fn rectangle(x: Range<i32>, y: Range<u64>) -> Self {
        u128::from(x.end.abs_diff(x.start)) * u128::from(y.end - y.start)
    }

    fn absorb(&mut self, other: Self) {
        *self += other;
    }
}

/// A shape, as rectangles that don't overlap.
impl Space for Vec<Rectangle> {
    fn rectangle(x: Range<i32>, y: Range<u64>) -> Self {
        vec![Rectangle { x, y }]
    }

    /// The shorter list moves, so that no rectangle moves more than log n times.
    fn absorb(&mut self, mut other: Self) {
        if other.len() > self.len() {
            std::mem::swap(self, &mut other);
        }
        self.append(&mut other);
    }
}
