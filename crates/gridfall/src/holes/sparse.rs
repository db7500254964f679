//! A skyline over any range of x: steps in slots, found through an ordered index.

use super::Block;
use super::index::{Index, NO_KEY, store};
use super::outline::{Cut, LARGE, Step};
use super::space::Space;

/// The number of blocks whose steps are brought into the cache together.
pub(super) const LOOKAHEAD: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Sparse<S> {
    index: Index,
    /// Slot 0 is the ground at the far left.
    slots: Vec<Step<S>>,
    free: Vec<u32>,
}

impl<S: Space> Sparse<S> {
    /// The skyline of `steps`.
    pub(super) fn new(steps: impl Iterator<Item = (i32, Step<S>)>) -> Self {
        let mut sparse = Self {
            index: Index::new(),
            slots: vec![Step::default()],
            free: Vec::new(),
        };
        steps.for_each(|(x, step)| sparse.put(x, step));
        sparse
    }

    /// The steps from left to right, without the ground at the far left.
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (i32, Step<S>)> {
        let (_, mut next) = self.index.around(i32::MIN);
        std::iter::from_fn(move || {
            let x = Some(next).filter(|&x| x != NO_KEY)?;
            let slot;
            (slot, next) = self.index.around(x);
            Some((x, std::mem::take(&mut self.slots[slot as usize])))
        })
    }

    /// Brings what `blocks` will need into the cache. In a large skyline, each would otherwise
    /// wait for memory three times in turn.
    #[inline(always)]
    pub(super) fn fetch_for(&mut self, blocks: &[Block; LOOKAHEAD]) {
        if self.slots.len() - self.free.len() < LARGE {
            return;
        }
        let near = self.index.slots_near(&blocks.map(|block| block.left - 1));
        let steps = (near.as_flattened().iter()).map(|&slot| &self.slots[slot as usize]);
        std::hint::black_box(steps.fold(0, |all, step| all ^ step.top));
    }

    /// Opens the skyline for `block`.
    #[inline]
    pub(super) fn cut(&mut self, block: Block) -> impl Cut<S> {
        let (before, next) = self.index.around(block.left - 1);
        SparseCut {
            before: self.slots[before as usize].top,
            next,
            block,
            sparse: self,
        }
    }

    #[inline]
    fn put(&mut self, x: i32, step: Step<S>) {
        self.index
            .insert(x, store(&mut self.slots, &mut self.free, step));
    }
}

struct SparseCut<'a, S> {
    sparse: &'a mut Sparse<S>,
    block: Block,
    before: u64,
    next: i32,
}

impl<S: Space> Cut<S> for SparseCut<'_, S> {
    #[inline]
    fn height_before(&self) -> u64 {
        self.before
    }

    #[inline]
    fn next_x(&self) -> i32 {
        self.next
    }

    #[inline(always)]
    fn take(&mut self) -> Step<S> {
        let slot;
        (slot, self.next) = self.sparse.index.remove(self.next);
        self.sparse.free.push(slot);
        std::mem::take(&mut self.sparse.slots[slot as usize])
    }

    #[inline]
    fn close(self, left: Step<S>, right: Step<S>) {
        // A step as high as the one before has no wall and is left out, so that a long level
        // roof takes no memory.
        if right.top != left.top {
            self.sparse.put(self.block.right, right);
        }
        if left.top != self.before {
            self.sparse.put(self.block.left, left);
        }
    }
}
