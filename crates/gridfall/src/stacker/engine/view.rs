//! What a player knows when it is time to move.

use super::{
    AttackRules, Bag, Input, MoveError, Piece, Placement, Placements, Position, Rules, Spin,
};

/// A position with its rules and the pieces in sight. The pieces that are yet to be shown aren't
/// in it, so a [`Player`](crate::stacker::Player) can't read them.
///
/// ```
/// use gridfall::stacker::{Input, Piece, Position, Rules, View};
///
/// let position = Position::default();
/// let view = View::new(Rules::GUIDELINE, &position, &[Piece::S, Piece::O]).unwrap();
/// let square = view.placements(Piece::O).iter().next().unwrap();
/// assert_eq!(view.inputs(square)?[..2], [Input::Hold, Input::Left]);
/// assert!(!view.loses(square));
/// # Ok::<(), gridfall::stacker::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    rules: Rules,
    position: &'a Position,
    current: Piece,
    previews: &'a [Piece],
    bag: Option<Bag>,
    attack: &'a AttackRules,
    pending: u32,
    garbage_rows: usize,
}

impl<'a> View<'a> {
    /// The view of `position` with a `queue` of any length, whose first piece is the current one.
    /// `None` where the queue is empty.
    #[inline]
    pub fn new(rules: Rules, position: &'a Position, queue: &'a [Piece]) -> Option<Self> {
        let (&current, previews) = queue.split_first()?;
        Some(Self {
            rules,
            position,
            current,
            previews,
            bag: None,
            attack: rules.attack(),
            pending: 0,
            garbage_rows: 0,
        })
    }

    /// The view with that [`bag`](Self::bag).
    #[inline]
    pub fn with_bag(self, bag: Option<Bag>) -> Self {
        Self { bag, ..self }
    }

    /// The view with that many lines [`pending`](Self::pending).
    #[inline]
    pub fn with_pending(self, pending: u32) -> Self {
        Self { pending, ..self }
    }

    /// The view in a duel under `attack`, where the board's lowest `garbage_rows` are garbage.
    pub(crate) fn in_duel(mut self, attack: &'a AttackRules, garbage_rows: usize) -> Self {
        (self.attack, self.garbage_rows) = (attack, garbage_rows);
        self
    }

    /// The numbers of versus play: those of the rules, unless a duel has changed them.
    #[inline]
    pub fn attack(&self) -> &'a AttackRules {
        self.attack
    }

    /// The lines of garbage that wait to rise, as far as the player is told.
    #[inline]
    pub fn pending(&self) -> u32 {
        self.pending
    }

    /// How many of the board's lowest rows are known to be garbage.
    #[inline]
    pub fn garbage_rows(&self) -> usize {
        self.garbage_rows
    }

    /// The rules.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board, hold, combo and back-to-back count.
    #[inline]
    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// The piece to place.
    #[inline]
    pub fn current(&self) -> Piece {
        self.current
    }

    /// The pieces in sight after it.
    #[inline]
    pub fn previews(&self) -> &'a [Piece] {
        self.previews
    }

    /// The bag that the piece after the previews comes from, as a player who counts would know it.
    /// `None` where that piece comes from no bag, or it isn't known.
    #[inline]
    pub fn bag(&self) -> Option<Bag> {
        self.bag
    }

    /// The piece that a hold would bring, or `None` where hold can't be used or it isn't in sight.
    #[inline]
    pub fn alternate(&self) -> Option<Piece> {
        let brought = self.position.held().or(self.previews.first().copied());
        brought.filter(|_| self.position.can_hold(self.rules))
    }

    /// The pieces that can be placed now: the current one, then a different one that a hold brings.
    #[inline]
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        let alternate = self.alternate().filter(|&piece| piece != self.current);
        std::iter::once(self.current).chain(alternate)
    }

    /// Every place where `piece` can come to rest, those that [lose](Self::loses) included.
    #[inline]
    pub fn placements(&self, piece: Piece) -> Placements {
        self.position.placements(self.rules, piece)
    }

    /// Whether a listed placement ends the game: the piece locks too high, or the next piece is in
    /// sight and is then blocked out.
    #[inline]
    pub fn loses(&self, placement: Placement) -> bool {
        let top = placement.top().max(self.position.board().height());
        if top <= self.rules.visible_height() {
            return false;
        }
        let takes_preview = placement.piece() != self.current && self.position.held().is_none();
        let next = self.previews.get(usize::from(takes_preview));
        let mut after = *self.position;
        after.lock(self.rules, placement).ending.is_some()
            || next.is_some_and(|&next| after.spawn(self.rules, next).is_none())
    }

    /// The fewest inputs that lock a piece at the cells of `placement` with the best spin, gravity
    /// aside. The first is a hold where the piece is the [`alternate`](Self::alternate).
    ///
    /// # Errors
    ///
    /// Where the piece is not in play, or can't come to rest there.
    pub fn inputs(&self, placement: Placement) -> Result<Vec<Input>, MoveError> {
        self.inputs_to(placement, None)
    }

    /// As [`inputs`](Self::inputs), but the piece locks with `spin`.
    ///
    /// # Errors
    ///
    /// Also [`MoveError::NoSuchSpin`] where no path gives that spin there.
    pub fn inputs_with_spin(
        &self,
        placement: Placement,
        spin: Spin,
    ) -> Result<Vec<Input>, MoveError> {
        self.inputs_to(placement, Some(spin))
    }

    fn inputs_to(&self, placement: Placement, spin: Option<Spin>) -> Result<Vec<Input>, MoveError> {
        let hold = self.needs_hold(placement.piece())?.then_some(Input::Hold);
        let all = self.placements(placement.piece());
        let path = all.path(all.resolve(placement, spin)?);
        let path = path.ok_or(MoveError::Unreachable)?;
        Ok(hold.into_iter().chain(path).collect())
    }

    /// Whether `piece` must be brought in by a hold.
    #[inline]
    pub(crate) fn needs_hold(&self, piece: Piece) -> Result<bool, MoveError> {
        if piece == self.current {
            Ok(false)
        } else if self.alternate() == Some(piece) {
            Ok(true)
        } else {
            Err(MoveError::WrongPiece)
        }
    }
}
