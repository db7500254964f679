//! Players that are programs.

use super::{Search, Sim, Weights};
use crate::Random;
use crate::stacker::{Game, Placement, View};

/// A program that chooses placements from what a person could see. Every player is a [`Bot`].
///
/// ```
/// use gridfall::stacker::{Placement, Player, Rules, Sim, View};
/// use gridfall::{Random, Runner};
///
/// #[derive(Clone)]
/// struct Lowest;
///
/// impl Player for Lowest {
///     fn pick(&mut self, view: &View<'_>, _: &mut Random) -> Option<Placement> {
///         let placements = view.placements(view.current());
///         placements.iter().min_by_key(|placement| placement.y())
///     }
/// }
///
/// let tally = Sim::new(Rules::GUIDELINE, 7).run(&Lowest, 0..10, &Runner::new(1))?;
/// assert_eq!(tally.summary().games, 10);
/// # Ok::<(), gridfall::stacker::SimError>(())
/// ```
pub trait Player {
    /// A placement of one of the view's [pieces](View::pieces), or `None` to give up.
    ///
    /// `random` is the player's own stream, so drawing from it never changes the pieces dealt.
    fn pick(&mut self, view: &View<'_>, random: &mut Random) -> Option<Placement>;
}

/// A program that chooses placements with the whole game in hand.
///
/// It can play a copy of the game forward, and so learn the pieces to come. For a fair bot,
/// implement [`Player`] instead.
pub trait Bot {
    /// A placement for [`Game::place`], or `None` to give up.
    ///
    /// `random` is the bot's own stream, so drawing from it never changes the pieces dealt.
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Placement>;
}

impl<P: Player> Bot for P {
    #[inline]
    fn choose(&mut self, game: &Game, random: &mut Random) -> Option<Placement> {
        self.pick(&game.view()?, random)
    }
}

/// The random stream that a [`Sim`](crate::stacker::Sim) gives the bot of game `number` of `seed`.
pub fn bot_random(seed: u64, number: u64) -> Random {
    Random::for_bot(seed, number)
}

/// One of the bots that come with gridfall.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BuiltinBot {
    /// Takes any of the current piece's placements, each as likely as another.
    Random,
    /// Plays by weights.
    Weighted(Weights),
    /// Looks ahead, to attack and to survive.
    Search(Search),
}

impl BuiltinBot {
    /// The bots that don't look ahead: `random`, and the
    /// [names](Weights::names) of the published controllers.
    pub fn names() -> impl Iterator<Item = &'static str> {
        std::iter::once("random").chain(Weights::names())
    }

    /// Those [`names`](Self::names), and `search`.
    pub fn all_names() -> impl Iterator<Item = &'static str> {
        Self::names().chain(["search"])
    }

    /// The bot with one of [`all_names`](Self::all_names).
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "random" => Some(Self::Random),
            "search" => Some(Self::Search(Search::default())),
            _ => Weights::named(name).map(Self::Weighted),
        }
    }

    /// A cap on a game's pieces that suits the bot. It is low for `search`, which takes
    /// milliseconds over a piece and seldom loses.
    pub const fn default_max_pieces(&self) -> u64 {
        match self {
            Self::Search(_) => 200,
            Self::Random | Self::Weighted(_) => Sim::DEFAULT_MAX_PIECES,
        }
    }
}

impl Player for BuiltinBot {
    #[inline]
    fn pick(&mut self, view: &View<'_>, random: &mut Random) -> Option<Placement> {
        match self {
            Self::Weighted(weights) => weights.pick(view, random),
            Self::Search(search) => search.pick(view, random),
            Self::Random => {
                let placements = view.placements(view.current());
                let index = random.below(placements.len() as u32);
                placements.iter().nth(index as usize)
            }
        }
    }
}
