//! The vertical faces of the pile's outline.
//!
//! Where the skyline steps, its higher side shows a wall: spans of solid block, with a gap under
//! each that is the one mouth of a pocket of empty space. A wall grows at its top and is eaten
//! from its bottom, so its spans are a queue.

use std::mem::take;

use super::space::Space;

/// The wall at the start of a step.
///
/// Its highest span ends at the skyline and is held here, since most walls have no other.
#[derive(Clone, Debug, Default)]
pub(super) struct Wall<S> {
    /// The bottom of the highest span.
    pub(super) foot: u64,
    /// The pocket under the highest span.
    pub(super) pocket: S,
    /// The spans below it.
    pub(super) lower: Queue,
}

impl<S> Wall<S> {
    /// A wall of one span.
    pub(super) fn new(foot: u64, pocket: S) -> Self {
        let lower = Queue::default();
        Self {
            foot,
            pocket,
            lower,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Span<S> {
    pub(super) bottom: u64,
    pub(super) top: u64,
    /// The pocket under it.
    pub(super) pocket: S,
    next: usize,
}

/// A ring of spans, held by its highest, whose `next` is the lowest. 0 is the empty queue.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Queue(usize);

impl Queue {
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The spans of all queues, so that a wall needs no allocation of its own.
#[derive(Clone, Debug)]
pub(super) struct Spans<S> {
    /// Slot 0 is unused.
    slots: Vec<Span<S>>,
    /// The first of a chain of free slots, or 0.
    free: usize,
}

impl<S: Space> Default for Spans<S> {
    fn default() -> Self {
        let slots = vec![Span::default()];
        Self { slots, free: 0 }
    }
}

impl<S: Space> Spans<S> {
    /// Adds a span at the top of `queue`.
    #[inline]
    pub(super) fn push(&mut self, queue: &mut Queue, bottom: u64, top: u64, pocket: S) {
        if self.free == 0 {
            self.free = self.slots.len();
            self.slots.push(Span::default());
        }
        let slot = self.free;
        self.free = self.slots[slot].next;
        let next = match queue.0 {
            0 => slot,
            highest => std::mem::replace(&mut self.slots[highest].next, slot),
        };
        self.slots[slot] = Span {
            bottom,
            top,
            pocket,
            next,
        };
        queue.0 = slot;
    }

    /// The lowest span of `queue`.
    #[inline]
    pub(super) fn lowest(&mut self, queue: Queue) -> Option<&mut Span<S>> {
        if queue.is_empty() {
            return None;
        }
        let lowest = self.slots[queue.0].next;
        Some(&mut self.slots[lowest])
    }

    /// Removes the lowest span of `queue`, which has one, and returns its pocket.
    #[inline]
    pub(super) fn pop(&mut self, queue: &mut Queue) -> S {
        let lowest = self.slots[queue.0].next;
        self.slots[queue.0].next = self.slots[lowest].next;
        self.slots[lowest].next = std::mem::replace(&mut self.free, lowest);
        if lowest == queue.0 {
            queue.0 = 0;
        }
        take(&mut self.slots[lowest].pocket)
    }

    /// Frees the spans of a wall that a block covered, and returns all its pockets as one.
    #[inline]
    pub(super) fn dissolve(&mut self, mut wall: Wall<S>, store: &mut S::Store) -> S {
        if S::MEASURED {
            while !wall.lower.is_empty() {
                wall.pocket.absorb(self.pop(&mut wall.lower), store);
            }
        } else {
            // Cut open, the ring is a chain that can go before the free one. An empty queue
            // writes to the unused slot, which costs less than a mispredicted branch.
            let lowest = std::mem::replace(&mut self.slots[wall.lower.0].next, self.free);
            self.free = std::hint::select_unpredictable(wall.lower.is_empty(), self.free, lowest);
        }
        wall.pocket
    }
}
