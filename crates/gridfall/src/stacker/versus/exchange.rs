//! The garbage that passes between two players.

use serde::{Deserialize, Serialize};

use super::garbage::GarbageQueue;
use crate::Random;
use crate::stacker::engine::attack::garbage_after;
use crate::stacker::{AttackRules, Board, Outcome, Position, View};

/// The random stream of a game from which the first player's holes come. The second's is the next.
const HOLE_STREAM: u64 = 2;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The one who moves first.
    First,
    /// The other.
    Second,
}

impl Side {
    /// Both sides. `side as usize` is its index here.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The other side.
    pub const fn opponent(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// What one piece did in a game of two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// Whose piece it was.
    pub side: Side,
    /// The lock, with its attack by the numbers in force.
    pub outcome: Outcome,
    /// The player's own pending lines that the attack removed.
    pub canceled: u32,
    /// The lines that went to the opponent.
    pub sent: u32,
    /// The hole of each row that then rose into the player's board, in the order of rising.
    pub holes: Vec<usize>,
}

/// Both players' garbage queues and totals: all of a [`Duel`](super::Duel) but its two games.
///
/// It takes locks in any order, so it also serves games that are played in real time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exchange {
    rules: AttackRules,
    accounts: [Account; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Account {
    queue: GarbageQueue,
    /// How many of the board's lowest rows are garbage.
    garbage_rows: u8,
    pieces: u32,
    attack: u32,
    sent: u32,
}

impl Exchange {
    /// The start of the game numbered `number` of `seed`. The holes have streams of their own, so
    /// garbage never changes the pieces dealt.
    pub fn new(rules: AttackRules, seed: u64, number: u64) -> Self {
        let account = |side| Account {
            queue: GarbageQueue::new(Random::new(seed, number, HOLE_STREAM + side as u64)),
            garbage_rows: 0,
            pieces: 0,
            attack: 0,
            sent: 0,
        };
        let accounts = Side::BOTH.map(account);
        Self { rules, accounts }
    }

    /// The numbers in force.
    pub fn rules(&self) -> &AttackRules {
        &self.rules
    }

    /// The lines that wait to rise into the board of `side`.
    pub fn pending(&self, side: Side) -> u32 {
        self.accounts[side as usize].queue.pending()
    }

    /// The attack that `side` has made, canceling included.
    pub fn attack(&self, side: Side) -> u32 {
        self.accounts[side as usize].attack
    }

    /// The lines that `side` has sent to its opponent.
    pub fn sent(&self, side: Side) -> u32 {
        self.accounts[side as usize].sent
    }

    /// `view`, which is that of `side`, with the numbers in force and the side's garbage.
    pub fn inform<'a>(&'a self, side: Side, view: View<'a>) -> View<'a> {
        let garbage_rows = self.accounts[side as usize].garbage_rows.into();
        let view = view.in_duel(&self.rules, garbage_rows);
        view.with_pending(self.pending(side))
    }

    /// Cancels, sends and raises garbage for a piece that `side` locked on the position `before`.
    /// The caller then adds a row to that side's game for each of the turn's holes.
    pub fn settle(&mut self, side: Side, before: &Position, mut outcome: Outcome) -> Turn {
        let rules = &self.rules;
        let (own, other) = match (side, &mut self.accounts) {
            (Side::First, [own, other]) | (Side::Second, [other, own]) => (own, other),
        };
        let (chain, garbage_rows) = (before.back_to_back(), own.garbage_rows.into());
        outcome.attack = rules.total(&outcome, chain, garbage_rows);
        let (pending, mut sent) = (own.queue.pending(), 0_u32);
        for lines in rules.attacks(&outcome, chain, garbage_rows) {
            let is_opener = own.pieces < rules.opener_pieces.into();
            let doubles = is_opener && own.queue.pending() >= own.sent;
            let left = lines - own.queue.cancel(lines);
            if doubles {
                own.queue.cancel(lines);
            }
            other.queue.receive(left);
            (own.sent, sent) = (own.sent.saturating_add(left), sent.saturating_add(left));
        }
        let canceled = pending - own.queue.pending();
        let holes = match outcome.lines {
            0 => own.queue.rise(rules),
            _ => Vec::new(),
        };
        let garbage_rows = garbage_after(&outcome, garbage_rows) + holes.len();
        own.garbage_rows = garbage_rows.min(Board::HEIGHT) as u8;
        own.pieces = own.pieces.saturating_add(1);
        own.attack = own.attack.saturating_add(outcome.attack);
        Turn {
            side,
            outcome,
            canceled,
            sent,
            holes,
        }
    }
}
