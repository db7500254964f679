//! Two games, played in turns.

use serde::{Deserialize, Serialize};

use super::{Exchange, Side, Turn};
use crate::stacker::{Game, MoveError, Outcome, Placement, Rules, SetupError, Spin, View};

/// Two players who place one piece each in turn, and send each other garbage, until one tops out.
///
/// Serde saves it whole. See the [module](super) for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    games: [Game; 2],
    exchange: Exchange,
    to_move: Side,
}

impl Duel {
    /// The duel numbered `number` of `seed`. Both players get the pieces of that [`Game`].
    ///
    /// # Errors
    ///
    /// [`SetupError::NoAttack`] under research rules.
    pub fn new(rules: Rules, seed: u64, number: u64) -> Result<Self, SetupError> {
        let exchange = Exchange::new(*rules.attack(), seed, number);
        Self::between([Game::new(rules, seed, number); 2], exchange)
    }

    /// The duel between any two games, under the numbers of `exchange`.
    ///
    /// # Errors
    ///
    /// [`SetupError::NoAttack`] under research rules.
    pub fn between(games: [Game; 2], exchange: Exchange) -> Result<Self, SetupError> {
        if games.iter().any(|game| game.rules().is_research()) {
            return Err(SetupError::NoAttack);
        }
        Ok(Self {
            games,
            exchange,
            to_move: Side::First,
        })
    }

    /// The game of `side`.
    pub fn game(&self, side: Side) -> &Game {
        &self.games[side as usize]
    }

    /// The pending garbage, and the totals of attack.
    pub fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Side {
        self.to_move
    }

    /// The side whose opponent has topped out.
    pub fn winner(&self) -> Option<Side> {
        let has_won = |side: &Side| self.game(side.opponent()).is_over();
        Side::BOTH.into_iter().find(has_won)
    }

    /// What the side to move sees, its pending garbage included, or `None` when the duel is over.
    pub fn view(&self) -> Option<View<'_>> {
        let view = self.game(self.to_move).view();
        let view = view.filter(|_| self.winner().is_none())?;
        Some(self.exchange.inform(self.to_move, view))
    }

    /// Plays a piece for the side to move, as [`Game::place`] does, and settles its garbage.
    ///
    /// # Errors
    ///
    /// Those of [`Game::place`]. The duel is then as it was.
    pub fn place(&mut self, placement: Placement) -> Result<Turn, MoveError> {
        self.play(|game| game.place(placement))
    }

    /// As [`place`](Self::place), but the piece locks with `spin`.
    ///
    /// # Errors
    ///
    /// Those of [`Game::place_with_spin`].
    pub fn place_with_spin(&mut self, placement: Placement, spin: Spin) -> Result<Turn, MoveError> {
        self.play(|game| game.place_with_spin(placement, spin))
    }

    fn play(
        &mut self,
        lock: impl FnOnce(&mut Game) -> Result<Outcome, MoveError>,
    ) -> Result<Turn, MoveError> {
        if self.winner().is_some() {
            return Err(MoveError::GameOver);
        }
        let game = &mut self.games[self.to_move as usize];
        let before = *game.position();
        let mut turn = self.exchange.settle(self.to_move, &before, lock(game)?);
        // Rows stop rising once they have ended the game.
        let rises = |&&hole: &&usize| game.add_garbage(1, hole).is_ok();
        let risen = turn.holes.iter().take_while(rises).count();
        turn.holes.truncate(risen);
        turn.outcome.ending = game.ending();
        self.to_move = self.to_move.opponent();
        Ok(turn)
    }
}
