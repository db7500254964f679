//! The garbage that waits to rise into one player's board.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Random;
use crate::stacker::{AttackRules, Board};

/// The attacks that a player has received, oldest first, and the stream that their holes come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GarbageQueue {
    /// The lines left of each attack.
    attacks: VecDeque<u32>,
    /// The hole of the oldest attack, where part of it has risen.
    hole: Option<u8>,
    random: Random,
}

impl GarbageQueue {
    pub(super) fn new(random: Random) -> Self {
        Self {
            attacks: VecDeque::new(),
            hole: None,
            random,
        }
    }

    pub(super) fn pending(&self) -> u32 {
        self.attacks.iter().copied().fold(0, u32::saturating_add)
    }

    pub(super) fn receive(&mut self, lines: u32) {
        if lines > 0 {
            self.attacks.push_back(lines);
        }
    }

    /// Removes up to `lines` lines, oldest first, and gives how many there were to remove.
    pub(super) fn cancel(&mut self, lines: u32) -> u32 {
        let mut left = lines;
        while let Some(oldest) = self.attacks.front_mut().filter(|_| left > 0) {
            let removed = left.min(*oldest);
            (*oldest, left) = (*oldest - removed, left - removed);
            if *oldest == 0 {
                self.attacks.pop_front();
                self.hole = None;
            }
        }
        lines - left
    }

    /// Removes the rows that rise after a piece, and gives the hole of each.
    pub(super) fn rise(&mut self, rules: &AttackRules) -> Vec<usize> {
        let rows = rising(rules, self.pending());
        (0..rows).map(|_| self.next_hole(rules)).collect()
    }

    fn next_hole(&mut self, rules: &AttackRules) -> usize {
        let percent = rules.hole_change_percent.into();
        let kept = self.hole.filter(|_| self.random.below(100) >= percent);
        let hole = kept.unwrap_or_else(|| self.random.below(Board::WIDTH as u32) as u8);
        self.hole = Some(hole);
        self.cancel(1);
        usize::from(hole) % Board::WIDTH
    }
}

/// How many of `pending` lines rise after a piece that clears nothing.
pub(crate) fn rising(rules: &AttackRules, pending: u32) -> usize {
    let limit = match rules.rise_limit {
        0 => Board::HEIGHT,
        limit => Board::HEIGHT.min(limit.into()),
    };
    limit.min(pending as usize)
}
