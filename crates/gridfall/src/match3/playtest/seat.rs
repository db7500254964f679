//! One thread's share of a playtest.

use super::activity::Activity;
use super::record::Played;
use super::{GameRecord, Playtest, Tally};
use crate::match3::{Bot, Game, Status};
use crate::{Random, Runner};

/// Plays games one after another, and tallies them.
///
/// Every game is dealt into the same place, so that threads never write to the level's count of
/// references.
pub(in crate::match3) struct Seat<'a> {
    playtest: &'a Playtest,
    tally: Tally,
    game: Game,
    last: Played,
}

impl<'a> Seat<'a> {
    pub(in crate::match3) fn new(playtest: &'a Playtest) -> Self {
        let game = Game::new(&playtest.level, playtest.seed, 0);
        Self {
            playtest,
            tally: Tally::new(&playtest.level, playtest.max_moves),
            last: Played {
                number: 0,
                end: game.position().clone(),
                activity: Activity::default(),
                moves_to_win: None,
            },
            game,
        }
    }

    /// Has a fresh clone of `bot` play the game `number`, and says whether that was finished
    /// before `runner` was canceled.
    #[inline]
    pub(in crate::match3) fn play<B: Bot + Clone>(
        &mut self,
        bot: &B,
        number: u64,
        runner: &Runner,
    ) -> bool {
        let (seed, game, last) = (self.playtest.seed, &mut self.game, &mut self.last);
        game.restart(seed, number);
        let (mut bot, mut random) = (bot.clone(), Random::for_bot(seed, number));
        let is_canceled = || runner.is_canceled();
        let mut play_move = |game: &mut Game| {
            if game.position.status() != Status::Playing || is_canceled() {
                return None;
            }
            let swap = bot.choose_until(&game.position, &mut random, &is_canceled)?;
            Some(Activity::of_move(swap, game.play(swap).ok()?))
        };
        (last.number, last.activity) = (number, Activity::default());
        while let Some(activity) = play_move(game) {
            last.activity += activity;
        }
        last.end.state.clone_from(&game.position.state);
        while game.position.status() == Status::OutOfMoves
            && game.position.moves_played() < self.playtest.max_moves
        {
            game.play_on();
            play_move(game);
        }
        let is_won = game.position.status() == Status::Won;
        last.moves_to_win = is_won.then(|| game.position.moves_played());
        !is_canceled()
    }

    /// Whether the last game was won within the move limit.
    pub(in crate::match3) fn has_won(&self) -> bool {
        self.last.end.status() == Status::Won
    }

    /// Adds the last game to the tally.
    pub(in crate::match3) fn count(&mut self) {
        self.tally.counts.add_game(&self.last);
    }

    /// The record of the last game.
    pub(super) fn record(&self) -> GameRecord {
        self.last.record()
    }

    /// Adds the games of another seat of the same playtest.
    pub(in crate::match3) fn add(&mut self, other: &Self) {
        self.tally.counts.add(&other.tally.counts);
    }

    pub(in crate::match3) fn into_tally(self) -> Tally {
        self.tally
    }
}
