//! How the player that a question is about may play.

use super::queues::Queues;
use super::{Pattern, SolveError};
use crate::stacker::{Board, Piece, Placements, Rules};

/// How a piece may get to its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DropMode {
    /// By any shifts, turns and soft drops.
    #[default]
    Soft,
    /// Straight down from above.
    Hard,
    /// Soft for the T, and hard for the others.
    TSoft,
}

impl DropMode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Soft, Self::Hard, Self::TSoft];

    /// `soft`, `hard` or `t-soft`.
    pub const fn name(self) -> &'static str {
        ["soft", "hard", "t-soft"][self as usize]
    }

    #[inline]
    pub(super) fn is_soft(self, piece: Piece) -> bool {
        self == Self::Soft || self == Self::TSoft && piece == Piece::T
    }
}

/// The kicks, drops and hold that answers may use. The default is SRS with soft drops and hold.
///
/// There is no spawn or gravity: a place counts if the piece reaches it from above. Hold starts
/// empty, so a held piece is written first in a queue.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    rules: Rules,
    pub(super) drop: DropMode,
    pub(super) hold: bool,
}

impl Solver {
    /// The solver with the kicks, half turns and hold of `rules`, and with soft drops.
    pub const fn new(rules: Rules) -> Self {
        Self {
            rules,
            drop: DropMode::Soft,
            hold: rules.has_hold(),
        }
    }

    /// Sets how pieces get to their places.
    #[must_use]
    pub const fn with_drop(self, drop: DropMode) -> Self {
        Self { drop, ..self }
    }

    /// Allows or forbids hold.
    #[must_use]
    pub const fn with_hold(self, hold: bool) -> Self {
        Self { hold, ..self }
    }

    /// The rules whose kicks it follows.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How pieces get to their places.
    pub const fn drop_mode(&self) -> DropMode {
        self.drop
    }

    /// Whether it may hold.
    pub const fn has_hold(&self) -> bool {
        self.hold
    }

    /// Every resting place that `piece` reaches from above with soft drops.
    #[inline]
    pub(super) fn reach(&self, board: &Board, piece: Piece) -> Placements {
        Placements::from_above(self.rules, board, piece)
    }

    /// The queues of `pattern`, cut to what placing `needed` pieces can see of them.
    pub(super) fn queues(&self, pattern: &Pattern, needed: usize) -> Result<Queues, SolveError> {
        pattern.require(needed)?;
        Queues::new(pattern, needed + usize::from(self.hold))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Rules::GUIDELINE)
    }
}
