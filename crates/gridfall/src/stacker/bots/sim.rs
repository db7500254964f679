//! Plays many games with a bot.

use std::ops::{ControlFlow, Range};

use crate::runner::{Job, Runner};
use crate::stacker::{Bot, Game, MoveError, Outcome, Rules, Tally, bot_random};

/// A bot chose a placement that its game refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bot's move after {pieces} pieces of game {game} is illegal: {cause}")]
#[non_exhaustive]
pub struct SimError {
    /// The game's number.
    pub game: u64,
    /// The pieces locked before the move.
    pub pieces: u64,
    /// Why the move was refused.
    pub cause: MoveError,
}

/// The numbered games of one seed. Each depends on its number and the bot alone, so a run can be
/// split over threads or machines by ranges of numbers.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::stacker::{Rules, Sim, Weights};
///
/// let bot = Weights::named("dellacherie").unwrap();
/// let (sim, runner) = (Sim::new(Rules::research(6)?, 1), Runner::default());
/// let mut tally = sim.run(&bot, 0..40, &runner)?;
/// tally.merge(&sim.run(&bot, 40..100, &runner)?);
/// assert_eq!(tally, sim.run(&bot, 0..100, &runner)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sim {
    rules: Rules,
    seed: u64,
    max_pieces: u64,
}

impl Sim {
    /// The number of pieces at which a game is stopped, unless another is set.
    pub const DEFAULT_MAX_PIECES: u64 = 1_000_000;

    /// The games of `seed` under `rules`.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            max_pieces: Self::DEFAULT_MAX_PIECES,
        }
    }

    /// Stops each game after `max_pieces` pieces, or never where that is 0.
    pub fn with_max_pieces(self, max_pieces: u64) -> Self {
        Self { max_pieces, ..self }
    }

    /// Plays the games numbered `games`, each with a fresh clone of `bot`.
    ///
    /// If `runner` is canceled, the games under way count as capped.
    ///
    /// # Errors
    ///
    /// Where the bot makes an illegal move. That stops this run, and leaves `runner` fit for more.
    pub fn run<B>(&self, bot: &B, games: Range<u64>, runner: &Runner) -> Result<Tally, SimError>
    where
        B: Bot + Clone + Sync,
    {
        let play = |tally: &mut Tally, number, job: &Job<'_>| {
            let mut attack = 0;
            let watch = |outcome: &Outcome| {
                attack += u64::from(outcome.attack);
                match job.is_stopped() {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            };
            let (game, capped) = self.play(&mut bot.clone(), number, watch)?;
            tally.add(&game, attack, capped);
            Ok(())
        };
        runner.try_fold(games, Tally::default, play, |all, more| all.merge(&more))
    }

    /// Plays the game numbered `number`, and shows each lock to `watch`, which can stop it.
    ///
    /// Gives the last state, and whether the cap or `watch` stopped the game before its end.
    ///
    /// # Errors
    ///
    /// Where the bot makes an illegal move.
    #[inline]
    pub fn play(
        &self,
        bot: &mut (impl Bot + ?Sized),
        number: u64,
        mut watch: impl FnMut(&Outcome) -> ControlFlow<()>,
    ) -> Result<(Game, bool), SimError> {
        let mut game = Game::new(self.rules, self.seed, number);
        let mut random = bot_random(self.seed, number);
        while let Some(placement) = bot.choose(&game, &mut random) {
            let outcome = game.place(placement).map_err(|cause| SimError {
                game: number,
                pieces: game.pieces(),
                cause,
            })?;
            let stopped = watch(&outcome).is_break() || game.pieces() == self.max_pieces;
            if stopped || game.is_over() {
                return Ok((game, !game.is_over()));
            }
        }
        Ok((game, false))
    }
}
