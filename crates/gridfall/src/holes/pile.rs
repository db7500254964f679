//! Piles that take one block at a time.

use fearless_simd::dispatch;

use super::engine::Engine;
use super::{Block, Hole};

/// Where a block came to rest, and how many holes it sealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing {
    pub(super) bottom: u64,
    pub(super) top: u64,
    pub(super) sealed: usize,
}

impl Landing {
    /// The height of the block's bottom above the ground.
    pub const fn bottom(self) -> u64 {
        self.bottom
    }

    /// The height of the block's top above the ground.
    pub const fn top(self) -> u64 {
        self.top
    }

    /// The number of holes that the block sealed.
    pub const fn sealed(self) -> usize {
        self.sealed
    }
}

/// The block could raise the pile past 2^64 - 1, which takes over 18 billion blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pile would be higher than {}", u64::MAX)]
#[non_exhaustive]
pub struct TooTall;

/// A pile that counts the holes which each block seals.
///
/// A block takes amortized O(log n) time, and memory is needed for the pile's outline alone.
#[derive(Clone, Debug, Default)]
pub struct Pile(Engine<()>);

impl Pile {
    /// Bare ground.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops `block`.
    ///
    /// # Errors
    ///
    /// Fails if the pile could become too tall, and leaves it as it was.
    pub fn place(&mut self, block: Block) -> Result<Landing, TooTall> {
        self.0.place(block)
    }

    /// Drops `blocks` in turn, and passes each landing to `landed`. This is faster than a call
    /// for each block, because it picks the processor's instructions once, and looks ahead.
    ///
    /// # Errors
    ///
    /// Stops at the first block that could make the pile too tall.
    pub fn place_all(
        &mut self,
        blocks: &[Block],
        landed: impl FnMut(Landing),
    ) -> Result<(), TooTall> {
        dispatch!(crate::simd::level(), _ => self.0.place_all(blocks, landed))
    }

    /// The number of blocks dropped.
    pub fn blocks(&self) -> u64 {
        self.0.blocks()
    }

    /// The height of the highest top.
    pub fn height(&self) -> u64 {
        self.0.height()
    }
}

/// A [`Pile`] that also tells the kind and area of each hole, at the same amortized cost.
///
/// ```
/// use gridfall::holes::{Block, Kind, Survey};
///
/// //   +-------+---+
/// //   |   2   |   |
/// //   +---+---+ 3 |
/// //   | 1 |///|   |
/// // --+---+---+---+--
/// let mut survey = Survey::new();
/// survey.place(Block::new(0, 1, 1)?)?;
/// survey.place(Block::new(0, 2, 1)?)?;
/// let (_, holes) = survey.place(Block::new(2, 3, 2)?)?;
/// assert_eq!((holes[0].kind(), holes[0].area()), (Kind::LeftFoot, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Survey {
    engine: Engine<u128>,
    holes: Vec<Hole>,
}

impl Survey {
    /// Bare ground.
    pub fn new() -> Self {
        Self::default()
    }

    /// Drops `block`, and lists its holes down its left side, along its bottom and up its right
    /// side.
    ///
    /// # Errors
    ///
    /// Fails if the pile could become too tall, and leaves it as it was.
    pub fn place(&mut self, block: Block) -> Result<(Landing, &[Hole]), TooTall> {
        let landing = self.engine.place(block)?;
        self.holes.clear();
        self.holes
            .extend(self.engine.holes().map(|(kind, area)| Hole { kind, area }));
        Ok((landing, &self.holes))
    }

    /// The number of blocks dropped.
    pub fn blocks(&self) -> u64 {
        self.engine.blocks()
    }

    /// The height of the highest top.
    pub fn height(&self) -> u64 {
        self.engine.height()
    }
}
