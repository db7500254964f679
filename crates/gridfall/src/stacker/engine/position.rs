//! The state of play that a search or a solver works on.

use super::rules::Scoring;
use super::{Board, Ending, Outcome, Piece, Placement, Placements, Rules, Spin, score};

/// The board, the hold, the combo and the back-to-back count: what earlier moves leave to later
/// ones.
///
/// It has no pieces to come, rules or score, so it is small, and two orders of moves that lead to
/// the same state give equal positions.
///
/// ```
/// use gridfall::stacker::{Field, Piece, Position, Rules};
///
/// let position = Position::new("XXXXXX____".parse::<Field>()?.board());
/// let placements = position.placements(Rules::GUIDELINE, Piece::I);
/// let clears = placements.iter().filter(|&placement| {
///     let mut after = position;
///     after.lock(Rules::GUIDELINE, placement).perfect_clear
/// });
/// assert_eq!(clears.count(), 1);
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    held: Option<Piece>,
    /// Whether hold has been used since the last lock.
    pub(super) hold_used: bool,
    combo: u16,
    back_to_back: u32,
}

impl Position {
    /// The position on `board` with nothing held, no combo and no back-to-back.
    #[inline]
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            held: None,
            hold_used: false,
            combo: 0,
            back_to_back: 0,
        }
    }

    /// The position with `held` in hold, and hold free to be used.
    pub const fn with_held(mut self, held: Option<Piece>) -> Self {
        (self.held, self.hold_used) = (held, false);
        self
    }

    /// The position with that [`combo`](Self::combo).
    pub const fn with_combo(self, combo: u16) -> Self {
        Self { combo, ..self }
    }

    /// The position with that [`back_to_back`](Self::back_to_back) count.
    pub const fn with_back_to_back(mut self, count: u32) -> Self {
        self.back_to_back = count;
        self
    }

    /// The stack.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in hold.
    #[inline]
    pub const fn held(&self) -> Option<Piece> {
        self.held
    }

    /// How many of the latest pieces all cleared lines.
    #[inline]
    pub const fn combo(&self) -> u16 {
        self.combo
    }

    /// How many of the latest clears were all difficult ones. From 1, the next difficult clear is
    /// back-to-back.
    #[inline]
    pub const fn back_to_back(&self) -> u32 {
        self.back_to_back
    }

    /// Whether `rules` have a hold, and it hasn't been used since the last lock.
    #[inline]
    pub const fn can_hold(&self, rules: Rules) -> bool {
        rules.has_hold() && !self.hold_used
    }

    /// Puts `piece` in hold, and gives the piece that was there. The caller is trusted to have
    /// asked [`can_hold`](Self::can_hold).
    #[inline]
    pub const fn hold(&mut self, piece: Piece) -> Option<Piece> {
        self.hold_used = true;
        self.held.replace(piece)
    }

    /// Where a new `piece` starts, or `None` where it is blocked out, which ends a game.
    #[inline(always)]
    pub fn spawn(&self, rules: Rules, piece: Piece) -> Option<Placement> {
        rules.spawn(&self.board, piece, self.combo > 0)
    }

    /// Every place where a new `piece` can come to rest.
    #[inline]
    pub fn placements(&self, rules: Rules, piece: Piece) -> Placements {
        self.with_placements(rules, piece, Placements::clone)
    }

    /// Lends the [`placements`](Self::placements) to `work`. Returning them would copy them, which
    /// takes a tenth of a simple bot's time.
    #[inline(always)]
    pub(crate) fn with_placements<T>(
        &self,
        rules: Rules,
        piece: Piece,
        work: impl FnOnce(&Placements) -> T,
    ) -> T {
        let mut all = Placements::none(rules, &self.board, piece);
        all.spawn(self.combo > 0);
        work(&all)
    }

    /// Locks a piece at `placement`, with the spin that it carries, and clears full rows.
    ///
    /// No moves are generated: the caller is trusted to have taken it from
    /// [`placements`](Self::placements). The outcome's score is that of level 1. Its ending is
    /// never a block-out, which depends on the next piece: ask [`spawn`](Self::spawn). A piece that
    /// sticks out above the board changes nothing.
    #[inline(always)]
    pub fn lock(&mut self, rules: Rules, placement: Placement) -> Outcome {
        let mut outcome = Outcome {
            placement,
            lines: 0,
            score: 0,
            combo: 0,
            back_to_back: false,
            perfect_clear: false,
            attack: 0,
            ending: Some(Ending::Overflow),
        };
        if placement.top() > rules.height() {
            return outcome;
        }
        outcome.lines = self.board.put(placement);
        outcome.perfect_clear = self.board.height() == 0;
        outcome.ending = rules.is_lock_out(placement).then_some(Ending::LockOut);
        self.hold_used = false;
        outcome.score = if rules.scores_points() {
            let chain = self.back_to_back;
            self.continue_chains(rules.scoring, &mut outcome);
            if outcome.lines > 0 {
                outcome.attack = rules.attack().total(&outcome, chain, 0);
            }
            score::points(&outcome)
        } else {
            outcome.lines as u64
        };
        outcome
    }

    /// Extends or breaks the combo and back-to-back, and notes in `outcome` what they give it.
    #[inline]
    fn continue_chains(&mut self, scoring: Scoring, outcome: &mut Outcome) {
        if outcome.lines == 0 {
            self.combo = 0;
            return;
        }
        let difficult = outcome.lines == 4
            || outcome.placement.spin() != Spin::None
            || outcome.perfect_clear && scoring == Scoring::Tetrio;
        outcome.combo = self.combo.into();
        outcome.back_to_back = difficult && self.back_to_back > 0;
        self.combo = self.combo.saturating_add(1);
        self.back_to_back = match difficult {
            true => self.back_to_back.saturating_add(1),
            false => 0,
        };
    }
}
