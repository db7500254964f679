//! The space of the orders in which a fixed set of pieces can be placed.

use super::hash::Map;
use super::search::Space;
use super::slot::{Slot, Stack};
use super::stock::Stock;
use super::{Solver, bits};
use crate::stacker::{Board, Piece};

/// The highest that a piece may lie, so that there is sky above it.
const MAX_TOP: usize = Board::HEIGHT - 8;

/// A set of slots, with a bit for each by its index.
type Slots = u32;

/// A node is the set of slots that are yet to be filled.
#[derive(Clone)]
pub(super) struct Orders<'a> {
    /// Whether moves are left out after which the other slots can't be filled in any order.
    /// [`can_finish`](Self::can_finish) and [`any_order`](Self::any_order) need it set.
    pub(super) looks_ahead: bool,
    solver: &'a Solver,
    base: Stack,
    slots: Vec<Slot>,
    by_piece: [Slots; 7],
    known: Map<Slots, Known>,
}

/// What is known of filling each slot next.
#[derive(Clone, Copy, Default)]
struct Known {
    tested: Slots,
    /// Those of `tested` that can be filled, and after which all others can be in some order.
    good: Slots,
}

impl<'a> Orders<'a> {
    pub(super) fn new(solver: &'a Solver, base: Stack) -> Self {
        Self {
            looks_ahead: true,
            solver,
            base,
            slots: Vec::new(),
            by_piece: [0; 7],
            known: Map::default(),
        }
    }

    /// Makes `slots` the pieces to place, and gives the node at which none is placed.
    pub(super) fn start(&mut self, slots: &[Slot]) -> Slots {
        self.forget();
        slots.clone_into(&mut self.slots);
        self.by_piece = [0; 7];
        for (index, slot) in slots.iter().enumerate() {
            self.by_piece[slot.piece as usize] |= 1 << index;
        }
        (1 << slots.len()) - 1
    }

    /// Whether the slots `left` can be filled in some order, whatever the queue.
    pub(super) fn can_finish(&mut self, left: Slots) -> bool {
        left == 0 || self.good(left, left, true) != 0
    }

    /// `slots` in an order in which they can be filled, whatever the queue.
    pub(super) fn any_order(&mut self, slots: &[Slot]) -> Option<Vec<Slot>> {
        let (mut left, mut order) = (self.start(slots), Vec::new());
        while left != 0 {
            let index = bits::ones(self.good(left, left, true).into()).next()?;
            order.push(slots[index]);
            left ^= 1 << index;
        }
        Some(order)
    }

    /// Those of `among` that are good to fill next. With `any`, it stops at the first.
    fn good(&mut self, left: Slots, among: Slots, any: bool) -> Slots {
        let mut known = self.known.get(&left).copied().unwrap_or_default();
        let untested = among & !known.tested;
        if untested == 0 || any && known.good & among != 0 {
            return known.good & among;
        }
        let mut stack = self.base;
        for index in bits::ones(bits::lowest(self.slots.len()) & !u64::from(left)) {
            stack.fill(self.slots[index]);
        }
        for index in bits::ones(untested.into()) {
            known.tested |= 1 << index;
            let goes_on =
                |orders: &mut Self| !orders.looks_ahead || orders.can_finish(left ^ 1 << index);
            if self.can_fill(&stack, self.slots[index]) && goes_on(self) {
                known.good |= 1 << index;
                if any {
                    break;
                }
            }
        }
        self.known.insert(left, known);
        known.good & among
    }

    /// Whether a piece can lock in `slot`, whose cells are empty.
    #[inline]
    fn can_fill(&self, stack: &Stack, slot: Slot) -> bool {
        let cleared = stack.cleared();
        if slot.skipped() & !cleared != 0 {
            return false;
        }
        let (mut rests, mut covered) = (false, false);
        for (x, y) in slot.cells() {
            let (full, under) = (stack.0[x] & !cleared, bits::lowest(y) & !cleared);
            // The highest row under the cell outweighs all the others together.
            rests |= full & under >= !full & under;
            covered |= full >> y != 0;
        }
        if !rests || !covered {
            return rests;
        }
        let placement = slot.placement(cleared);
        self.solver.drop.is_soft(slot.piece) && {
            let board = stack.board();
            let reach = || self.solver.reach(&board, slot.piece);
            board.height() <= MAX_TOP && reach().find(placement).is_some()
        }
    }
}

impl Space for Orders<'_> {
    type Node = Slots;

    #[inline]
    fn is_goal(&self, left: Slots) -> bool {
        left == 0
    }

    #[inline]
    fn moves(&mut self, left: Slots, piece: Piece, stock: Stock, _: usize, to: &mut Vec<Slots>) {
        let among = left & self.by_piece[piece as usize];
        let add = |needed: Stock, index: usize| needed.with(self.slots[index].piece);
        let needed = || bits::ones(left.into()).fold(Stock::EMPTY, add);
        if among != 0 && stock.with(piece).includes(needed()) {
            let good = self.good(left, among, false);
            to.extend(bits::ones(good.into()).map(|index| left ^ 1 << index));
        }
    }

    fn bytes(&self) -> usize {
        self.known.len() * size_of::<(Slots, Known)>()
    }

    fn forget(&mut self) {
        self.known.clear();
    }
}
