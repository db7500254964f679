//! A pile's outline, kept in whichever form suits the blocks so far.

use super::contact::Contact;
use super::dense::Dense;
use super::slot_set::MOST_SLOTS;
use super::space::Space;
use super::sparse::{LOOKAHEAD, Sparse};
use super::{Block, Kind, Landing, TooTall};

/// The dense form is built only once there is a block for this many of its slots, so that
/// building it never costs more than the blocks did.
const SLOTS_PER_BLOCK: u64 = 64;

#[derive(Clone, Debug)]
pub(super) struct Engine<S: Space> {
    skyline: Skyline<S>,
    contact: Contact<S>,
    blocks: u64,
    height: u64,
    /// The least and the greatest x of the blocks that fell on the sparse form.
    extent: (i32, i32),
}

#[derive(Clone, Debug)]
enum Skyline<S> {
    Dense(Dense<S>),
    Sparse(Sparse<S>),
}

impl<S: Space> Default for Engine<S> {
    fn default() -> Self {
        Self {
            skyline: Skyline::Sparse(Sparse::new(std::iter::empty())),
            contact: Contact::default(),
            blocks: 0,
            height: 0,
            extent: (i32::MAX, i32::MIN),
        }
    }
}

impl<S: Space> Engine<S> {
    #[inline(always)]
    pub(super) fn place(&mut self, block: Block) -> Result<Landing, TooTall> {
        self.height
            .checked_add(block.height() as u64)
            .ok_or(TooTall)?;
        self.blocks += 1;
        let landing = match &mut self.skyline {
            Skyline::Dense(dense) if dense.holds(block) => {
                self.contact.land(dense.cut(block), block)
            }
            _ => self.place_sparse(block),
        };
        self.height = self.height.max(landing.top);
        Ok(landing)
    }

    #[inline(always)]
    pub(super) fn place_all(
        &mut self,
        blocks: &[Block],
        mut landed: impl FnMut(Landing),
    ) -> Result<(), TooTall> {
        for blocks in blocks.chunks(LOOKAHEAD) {
            match (&mut self.skyline, blocks.try_into()) {
                (Skyline::Dense(dense), _) => dense.fetch_for(blocks),
                (Skyline::Sparse(sparse), Ok(blocks)) => sparse.fetch_for(blocks),
                (Skyline::Sparse(_), Err(_)) => {}
            }
            for &block in blocks {
                landed(self.place(block)?);
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn place_sparse(&mut self, block: Block) -> Landing {
        let sparse = match &mut self.skyline {
            Skyline::Sparse(sparse) => sparse,
            Skyline::Dense(dense) => {
                let steps: Vec<_> = dense.drain().collect();
                if let [(first, _), .., (last, _)] = steps[..] {
                    self.extent = (first, last);
                }
                self.skyline = Skyline::Sparse(Sparse::new(steps.into_iter()));
                return self.place_sparse(block);
            }
        };
        let landing = self.contact.land(sparse.cut(block), block);
        self.extent = (
            self.extent.0.min(block.left),
            self.extent.1.max(block.right),
        );

        // Changing form only when the count doubles keeps its cost at O(1) a block.
        let width = self.extent.1.abs_diff(self.extent.0) as usize;
        let margin = (width / 8 + 1).min(MOST_SLOTS.saturating_sub(width + 1) / 2);
        if self.blocks.is_power_of_two()
            && margin > 0
            && width as u64 / SLOTS_PER_BLOCK < self.blocks
        {
            let range = self.extent.0 - margin as i32..=self.extent.1 + margin as i32;
            self.skyline = Skyline::Dense(Dense::new(range, sparse.drain()));
        }
        landing
    }

    /// The holes of the last block.
    pub(super) fn holes(&mut self) -> impl Iterator<Item = (Kind, S)> {
        self.contact.holes.drain(..)
    }

    /// Gives up the pile, but for what its holes refer to.
    pub(super) fn into_store(self) -> S::Store {
        self.contact.store
    }

    pub(super) fn blocks(&self) -> u64 {
        self.blocks
    }

    pub(super) fn height(&self) -> u64 {
        self.height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pile_past_64_bits_is_refused_and_unchanged() {
        let mut engine = Engine::<()> {
            height: u64::MAX - 5,
            ..Engine::default()
        };
        assert_eq!(engine.place(Block::new(0, 1, 6).unwrap()), Err(TooTall));
        assert_eq!(engine.blocks(), 0);
        assert!(engine.place(Block::new(0, 1, 5).unwrap()).is_ok());
    }

    #[test]
    fn the_form_follows_the_blocks() {
        let mut engine = Engine::<()>::default();
        let mut is_dense_after = |left, count| {
            for _ in 0..count {
                engine
                    .place(Block::new(left, left + 100, 1).unwrap())
                    .unwrap();
            }
            matches!(engine.skyline, Skyline::Dense(_))
        };
        assert!(is_dense_after(-50, 4));
        assert!(!is_dense_after(5000, 1));
        assert!(is_dense_after(0, 200));
        assert!(!is_dense_after(1_000_000, 50_000));
    }
}
