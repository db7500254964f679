//! A bot that a person plays against.

use gridfall::stacker::fumen::Recording;
use gridfall::stacker::versus::{Exchange, Side, Turn};
use gridfall::stacker::{AttackRules, Game, Outcome, Position};

use crate::stacker::versus::{Contestant, Forfeit, record};

const PERSON: Side = Side::First;
const BOT: Side = Side::Second;

/// The bot's game, and the garbage between it and the person. It places a piece after each of theirs.
pub struct Opponent {
    bot: Box<dyn Contestant>,
    game: Game,
    recording: Recording,
    exchange: Exchange,
    is_to_move: bool,
    /// Set once it has resigned or forfeited.
    gave_up: Option<Option<Forfeit>>,
}

impl Opponent {
    /// `bot`, at the start of `game`.
    pub(super) fn new(
        bot: Box<dyn Contestant>,
        game: Game,
        attack: AttackRules,
        seed: u64,
    ) -> Self {
        Self {
            bot,
            game,
            recording: Recording::default(),
            exchange: Exchange::new(attack, seed, 0),
            is_to_move: false,
            gave_up: None,
        }
    }

    /// The same bot, at the start of the game of `seed`.
    pub(super) fn restarted(self, seed: u64) -> Self {
        let game = Game::new(self.game.rules(), seed, 0);
        Self::new(self.bot, game, *self.exchange.rules(), seed)
    }

    /// Its game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its colors, and its fumen so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The lines that wait to rise into the person's board, and into the bot's.
    pub fn pending(&self) -> [u32; 2] {
        [PERSON, BOT].map(|side| self.exchange.pending(side))
    }

    /// The attack that the person has made, and the bot.
    pub fn attack(&self) -> [u32; 2] {
        [PERSON, BOT].map(|side| self.exchange.attack(side))
    }

    /// Whether it has topped out, resigned or forfeited.
    pub fn has_lost(&self) -> bool {
        self.game.is_over() || self.gave_up.is_some()
    }

    /// The fault by which it lost, if it did so.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.gave_up.as_ref()?.as_ref()
    }

    pub(super) fn exchange(&self) -> &Exchange {
        &self.exchange
    }

    /// Settles the garbage of a piece that the person locked on `before`, and takes the turn.
    pub(super) fn answer(&mut self, before: &Position, outcome: Outcome) -> Turn {
        // However fast the person is, the turns alternate.
        self.play();
        self.is_to_move = !self.has_lost();
        self.exchange.settle(PERSON, before, outcome)
    }

    /// Thinks for a part of a tick, and moves once it is ready.
    pub(super) fn tick(&mut self) {
        let view = self.game.view().filter(|_| self.is_to_move);
        if view.is_some_and(|view| !self.bot.ponder(&self.exchange.inform(BOT, view))) {
            self.play();
        }
    }

    fn play(&mut self) {
        let is_to_move = std::mem::take(&mut self.is_to_move);
        let Some(view) = self.game.view().filter(|_| is_to_move) else {
            return;
        };
        let (before, chosen) = (
            *view.position(),
            self.bot.choose(&self.exchange.inform(BOT, view)),
        );
        match chosen.map(|chosen| self.game.place(chosen?).ok()) {
            Ok(Some(outcome)) => {
                let mut turn = self.exchange.settle(BOT, &before, outcome);
                turn.holes
                    .retain(|&hole| self.game.add_garbage(1, hole).is_ok());
                record(&mut self.recording, &turn);
            }
            lost => self.gave_up = Some(lost.err()),
        }
    }
}
