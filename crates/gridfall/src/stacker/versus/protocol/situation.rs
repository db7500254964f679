//! What a bot has been told of its game.

use serde::{Deserialize, Serialize};

use crate::stacker::{
    Bag, Board, MoveError, Outcome, Piece, Placement, Position, Rules, SetupError, View,
};

/// A position with its queue and bag: a [`View`] that owns its parts, and can follow moves.
///
/// Serde reads and writes it as the attributes of the protocol's `start` message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Start", into = "Start")]
pub struct Situation {
    position: Position,
    queue: Vec<Piece>,
    bag: Option<Bag>,
}

impl Situation {
    /// The position, pieces and bag of `view`.
    pub fn of(view: &View<'_>) -> Self {
        Self {
            position: *view.position(),
            queue: [&[view.current()], view.previews()].concat(),
            bag: view.bag(),
        }
    }

    /// The pieces in sight, from the current one on.
    pub fn queue(&self) -> &[Piece] {
        &self.queue
    }

    /// The view under `rules`, unless the queue is empty.
    pub fn view(&self, rules: Rules) -> Option<View<'_>> {
        Some(View::new(rules, &self.position, &self.queue)?.with_bag(self.bag))
    }

    /// Adds `piece` to the queue. If the bag didn't hold it, the bag is unknown from then on.
    pub fn push(&mut self, piece: Piece) {
        let dealer = self
            .bag
            .filter(|bag| bag.pieces().any(|left| left == piece));
        self.bag = dealer.map(|bag| bag.without(piece));
        self.queue.push(piece);
    }

    /// Locks a piece at `placement` with the spin that it carries, after a hold where it is not the
    /// current piece. Any place where it rests is taken, since a front end may have other kicks.
    ///
    /// # Errors
    ///
    /// Where the piece is not in play, or doesn't fit and rest there. Nothing is then changed.
    pub fn play(&mut self, rules: Rules, placement: Placement) -> Result<Outcome, MoveError> {
        let view = self.view(rules).ok_or(MoveError::WrongPiece)?;
        let holds = view.needs_hold(placement.piece())?;
        let (board, lower) = (self.position.board(), placement.y().checked_sub(1));
        if !board.fits(placement) || lower.is_some_and(|y| board.fits(placement.in_row(y))) {
            return Err(MoveError::Unreachable);
        }
        let takes_next = holds && self.position.hold(self.queue[0]).is_none();
        self.queue.drain(..=usize::from(takes_next));
        Ok(self.position.lock(rules, placement))
    }
}

#[derive(Serialize, Deserialize)]
struct Start {
    hold: Option<Piece>,
    queue: Vec<Piece>,
    #[serde(default)]
    combo: u32,
    #[serde(default)]
    back_to_back: bool,
    /// Our own addition, for rules under which a long chain counts for more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    back_to_back_count: Option<u32>,
    /// From the floor up. A full cell holds a letter.
    board: Vec<Vec<Option<char>>>,
    #[serde(default)]
    randomizer: Option<Randomizer>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Piece>,
    },
    #[serde(other)]
    Unknown,
}

impl From<Situation> for Start {
    fn from(situation: Situation) -> Self {
        let (position, chain) = (situation.position, situation.position.back_to_back());
        let cell = |x, y| position.board().is_full(x, y).then_some('G');
        let row = |y| (0..Board::WIDTH).map(|x| cell(x, y)).collect();
        let seven_bag = |bag: Bag| Randomizer::SevenBag {
            bag_state: bag.pieces().collect(),
        };
        Self {
            hold: position.held(),
            queue: situation.queue,
            combo: position.combo().into(),
            back_to_back: chain > 0,
            back_to_back_count: Some(chain).filter(|&chain| chain > 1),
            board: (0..Board::HEIGHT).map(row).collect(),
            randomizer: Some(situation.bag.map_or(Randomizer::Unknown, seven_bag)),
        }
    }
}

impl TryFrom<Start> for Situation {
    type Error = SetupError;

    fn try_from(start: Start) -> Result<Self, SetupError> {
        let bits = |row: &Vec<Option<char>>| match row.len() {
            Board::WIDTH => Ok(row
                .iter()
                .rfold(0, |bits, cell| bits << 1 | u16::from(cell.is_some()))),
            _ => Err(SetupError::Row),
        };
        let rows: Vec<u16> = start.board.iter().map(bits).collect::<Result<_, _>>()?;
        let chain = start.back_to_back_count.unwrap_or(1).max(1) * u32::from(start.back_to_back);
        let position = Position::new(Board::from_rows(&rows)?)
            .with_held(start.hold)
            .with_combo(start.combo.try_into().unwrap_or(u16::MAX))
            .with_back_to_back(chain);
        let bag = match start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) => Some(Bag::of(&bag_state)?),
            Some(Randomizer::Unknown) | None => None,
        };
        let queue = start.queue;
        Ok(Self {
            position,
            queue,
            bag,
        })
    }
}
