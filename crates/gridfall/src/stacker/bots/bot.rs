//! Players that are programs.

use crate::Random;
use crate::stacker::{Game, Placement, Weights};

/// The random stream of a game that belongs to its bot.
const BOT_STREAM: u64 = 1;

/// A program that chooses placements.
///
/// ```
/// use gridfall::stacker::{Bot, Game, Placement, Rules, Sim};
/// use gridfall::{Random, Runner};
///
/// #[derive(Clone)]
/// struct Lowest;
///
/// impl Bot for Lowest {
///     fn choose(&mut self, game: &Game, _: &mut Random) -> Option<Placement> {
///         game.placements().iter().min_by_key(|placement| placement.y())
///     }
/// }
///
/// let tally = Sim::new(Rules::GUIDELINE, 7).run(&Lowest, 0..10, &Runner::new(1))?;
/// assert_eq!(tally.summary().games, 10);
/// # Ok::<(), gridfall::stacker::SimError>(())
/// ```
pub trait Bot {
    /// A placement for [`Game::place`], or `None` to give up.
    ///
    /// `random` is the bot's own stream, so drawing from it never changes the pieces dealt.
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Placement>;
}

/// The random stream that a [`Sim`](crate::stacker::Sim) gives the bot of game `number` of `seed`.
pub fn bot_random(seed: u64, number: u64) -> Random {
    Random::new(seed, number, BOT_STREAM)
}

/// One of the bots that come with gridfall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BuiltinBot {
    /// Takes any of the current piece's placements, each as likely as another.
    Random,
    /// Plays by weights.
    Weighted(Weights),
}

impl BuiltinBot {
    /// `random`, and the [names](Weights::names) of the published controllers.
    pub fn names() -> impl Iterator<Item = &'static str> {
        std::iter::once("random").chain(Weights::names())
    }

    /// The bot with one of those [`names`](Self::names).
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "random" => Some(Self::Random),
            _ => Weights::named(name).map(Self::Weighted),
        }
    }
}

impl Bot for BuiltinBot {
    #[inline]
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Placement> {
        match self {
            Self::Weighted(weights) => weights.choose(game, random),
            Self::Random => {
                let placements = game.placements();
                let index = random.below(placements.len() as u32);
                placements.iter().nth(index as usize)
            }
        }
    }
}
