//! The shortest inputs that reach a placement.

use std::collections::HashSet;

use crate::stacker::{Input, Placement, Placements};

impl Placements {
    /// The fewest inputs that take a new piece to the cells of `placement` and lock it there with
    /// its listed spin, gravity aside. `None` where it is not listed.
    ///
    /// Each input moves one cell or turns once, and the last is the hard drop.
    pub fn inputs(&self, placement: Placement) -> Option<Vec<Input>> {
        self.path(self.find(placement)?)
    }

    /// The fewest inputs that lock a new piece at exactly `goal`, which has its listed orientation.
    pub(crate) fn path(&self, goal: Placement) -> Option<Vec<Input>> {
        let start = self.start?;
        // Breadth first. Each entry holds a position, and the entry and input that led to it.
        let mut found = vec![(start, 0, Input::HardDrop)];
        let mut seen = HashSet::from([start]);
        let mut next = 0;
        loop {
            let (piece, ..) = *found.get(next)?;
            if self.rules.ghost(&self.board, piece).canonical() == goal {
                break;
            }
            for &input in Input::ALL {
                let moved = self.rules.step(&self.board, piece, input);
                let new = moved.filter(|&moved| seen.insert(moved));
                found.extend(new.map(|moved| (moved, next, input)));
            }
            next += 1;
        }
        let mut inputs = vec![Input::HardDrop];
        while next != 0 {
            inputs.push(found[next].2);
            next = found[next].1;
        }
        inputs.reverse();
        Some(inputs)
    }
}
