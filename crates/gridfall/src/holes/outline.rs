//! The skyline, as the engine sees it.

use super::wall::Wall;

/// The number of slots at which a skyline outgrows a core's own caches. It is small in tests.
pub(super) const LARGE: usize = if cfg!(test) { 16 } else { 1 << 15 };

/// A level stretch of the skyline, from its x to the next step's.
#[derive(Clone, Debug, Default)]
pub(super) struct Step<S> {
    pub(super) top: u64,
    /// The wall between this step and the one before.
    pub(super) wall: Wall<S>,
}

/// The skyline, opened at a block's left edge to replace the steps under the block.
pub(super) trait Cut<S> {
    /// The height just left of the block.
    fn height_before(&self) -> u64;

    /// Where the next step starts. At first, that is the first step at or after the left edge.
    fn next_x(&self) -> i32;

    /// Removes the next step, which starts no later than the block's right edge.
    fn take(&mut self) -> Step<S>;

    /// Puts in the steps that start at the block's left and right edges.
    fn close(self, left: Step<S>, right: Step<S>);
}
