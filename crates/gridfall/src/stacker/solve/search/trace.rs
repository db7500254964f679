//! The moves that win one queue.

use super::{Reader, Search, Space};
use crate::stacker::Piece;
use crate::stacker::solve::bits;
use crate::stacker::solve::queues::END;

/// The state of hold before a move.
#[derive(Clone, Copy, Default)]
pub(in crate::stacker::solve) struct Hold {
    /// Whether the piece that waits is in hold. Until the first hold, it is the piece in play.
    pub(in crate::stacker::solve) is_full: bool,
    /// Whether this move has to do without hold.
    pub(in crate::stacker::solve) is_locked: bool,
}

/// One move of a way to the goal.
pub(in crate::stacker::solve) struct Step<Node> {
    pub(in crate::stacker::solve) holds: bool,
    pub(in crate::stacker::solve) piece: Piece,
    pub(in crate::stacker::solve) after: Node,
}

impl<S: Space> Search<'_, S> {
    /// A way from `start` to a goal for the queue numbered `number`. Of the ways that one pass
    /// finds, it takes one that holds late.
    pub(in crate::stacker::solve) fn trace(
        &mut self,
        start: S::Node,
        number: usize,
        hold: Hold,
    ) -> Option<Vec<Step<S::Node>>> {
        (0..S::WIDTHS.len()).find_map(|pass| {
            self.pass = pass;
            self.trace_in_pass(start, number, hold)
        })
    }

    fn trace_in_pass(
        &mut self,
        start: S::Node,
        number: usize,
        mut hold: Hold,
    ) -> Option<Vec<Step<S::Node>>> {
        let mut queue = self.queues.walk(self.queues.start(), number);
        let (mut node, mut waiting) = (start, queue.next().map(|(piece, ..)| piece));
        let mut steps = Vec::new();
        while !self.space.is_goal(node) {
            let (next, state, rest) = match queue.next() {
                Some((piece, state, rest)) => (Some(piece), state, rest),
                None => (None, END, 0),
            };
            let choices = if self.hold && !hold.is_locked { 2 } else { 1 };
            let step = [false, true].into_iter().take(choices).find_map(|holds| {
                let (piece, waits) = match holds == hold.is_full {
                    true => (waiting?, next),
                    false => (next?, waiting),
                };
                let reader = Reader {
                    state,
                    waiting: waits,
                };
                let after = self.winning_move(node, piece, reader, rest)?;
                waiting = waits;
                Some(Step {
                    holds,
                    piece,
                    after,
                })
            })?;
            (node, hold.is_full, hold.is_locked) = (step.after, hold.is_full || step.holds, false);
            steps.push(step);
        }
        Some(steps)
    }

    /// A node that placing `piece` leads to, and from which the ending numbered `ending` wins.
    fn winning_move(
        &mut self,
        node: S::Node,
        piece: Piece,
        reader: Reader,
        ending: usize,
    ) -> Option<S::Node> {
        let (mut moves, stock) = (Vec::new(), self.stock(reader, None)?);
        self.space
            .moves(node, piece, stock, self.width(node), &mut moves);
        moves.into_iter().find(|&after| {
            self.open = bits::span(ending..ending + 1, self.queues.state(reader.state).count);
            self.visit(after, reader, 0)
        })
    }
}
