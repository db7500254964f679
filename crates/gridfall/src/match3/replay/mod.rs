//! A game kept as its level, its seed, its moves and its boosters.

mod file;

use super::{
    Action, ActionError, BoostError, Booster, Bot, Game, Level, MoveError, Position, Status, Swap,
};
use crate::Random;

/// A game from its deal on. All its moves and boosters are legal: reading one plays it through,
/// and checks that it ends as the file says.
///
/// ```
/// use gridfall::match3::{BuiltinBot, Level, Replay};
///
/// let replay = Replay::of_bot(&Level::default(), 7, 0, &mut BuiltinBot::Greedy);
/// let read: Replay = replay.to_json().parse()?;
/// assert_eq!(read.end().score(), replay.end().score());
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    seed: u64,
    number: u64,
    swaps: Vec<Swap>,
    /// Each booster in order, with the number of moves before it.
    boosters: Vec<(usize, Booster)>,
    game: Game,
}

impl Replay {
    /// The most bytes in a replay's text.
    pub const MAX_BYTES: usize = 1 << 24;

    /// The game of [`Game::new`], with no moves yet.
    pub fn new(level: &Level, seed: u64, number: u64) -> Self {
        let (swaps, game) = (Vec::new(), Game::new(level, seed, number));
        Self {
            seed,
            number,
            swaps,
            boosters: Vec::new(),
            game,
        }
    }

    /// The game that `bot` plays in a [`Playtest`](super::Playtest), up to the level's limit.
    pub fn of_bot(level: &Level, seed: u64, number: u64, bot: &mut impl Bot) -> Self {
        let mut replay = Self::new(level, seed, number);
        let mut random = Random::for_bot(seed, number);
        while replay.end().status() == Status::Playing
            && let Some(swap) = bot.choose(replay.end(), &mut random)
            && replay.push(swap).is_ok()
        {}
        replay
    }

    /// Plays one more move.
    ///
    /// # Errors
    ///
    /// Fails as [`Game::play`] does, and then records nothing.
    pub fn push(&mut self, swap: Swap) -> Result<(), MoveError> {
        self.game.play(swap)?;
        self.swaps.push(swap);
        Ok(())
    }

    /// Uses a booster.
    ///
    /// # Errors
    ///
    /// Fails as [`Game::boost`] does, and then records nothing.
    pub fn boost(&mut self, booster: Booster) -> Result<(), BoostError> {
        self.game.boost(booster)?;
        self.boosters.push((self.swaps.len(), booster));
        Ok(())
    }

    /// Plays a move or uses a booster.
    ///
    /// # Errors
    ///
    /// Fails as [`Game::act`] does, and then records nothing.
    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Move(swap) => self.push(swap)?,
            Action::Boost(booster) => self.boost(booster)?,
        }
        Ok(())
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game's number under its seed.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The game as it was dealt.
    pub fn start(&self) -> Game {
        Game::new(self.end().level(), self.seed, self.number)
    }

    /// The moves and boosters, in order. Taking them turns [`start`](Self::start) into the end.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        let (mut boosters, mut played) = (self.boosters.iter().peekable(), 0);
        std::iter::from_fn(
            move || match boosters.next_if(|&&(after, _)| after == played) {
                Some(&(_, booster)) => Some(Action::Boost(booster)),
                None => {
                    let swap = *self.swaps.get(played)?;
                    played += 1;
                    Some(Action::Move(swap))
                }
            },
        )
    }

    /// The swaps and taps, in order, without any boosters between them.
    pub fn swaps(&self) -> &[Swap] {
        &self.swaps
    }

    /// The position after the last move or booster.
    pub fn end(&self) -> &Position {
        self.game.position()
    }
}
