//! What a search needs to know of its boards.

use std::hash::Hash;

use crate::stacker::Piece;
use crate::stacker::solve::stock::Stock;

/// The boards that a search moves through. No board leads back to itself.
pub(in crate::stacker::solve) trait Space {
    type Node: Copy + Eq + Hash;

    /// How many moves of a piece each pass tries from a node that is far from the goal. The last
    /// pass tries all.
    const WIDTHS: &'static [usize] = &[usize::MAX];

    fn is_goal(&self, node: Self::Node) -> bool;

    /// Whether so many moves are left that trying them all is slow.
    fn is_far(&self, _node: Self::Node) -> bool {
        false
    }

    /// Adds the nodes that placing `piece` leads to, the most promising first and no more than
    /// `most`. It may leave out those from which the pieces of `stock` can't reach a goal.
    fn moves(
        &mut self,
        node: Self::Node,
        piece: Piece,
        stock: Stock,
        most: usize,
        to: &mut Vec<Self::Node>,
    );

    /// About how many bytes its tables take.
    fn bytes(&self) -> usize;

    /// Empties its tables.
    fn forget(&mut self);
}
