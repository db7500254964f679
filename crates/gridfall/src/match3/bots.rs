//! Players.

use std::fmt;
use std::num::NonZeroU32;

use super::engine::{Log, Setup, State};
use super::{Position, Swap};
use crate::Random;

/// A player. It sees a [`Position`], which doesn't hold the tiles to come.
///
/// ```
/// use gridfall::match3::{Bot, Level, Playtest, Position, Swap};
/// use gridfall::{Random, Runner};
///
/// /// Plays as low on the board as it can.
/// #[derive(Clone)]
/// struct Digger;
///
/// impl Bot for Digger {
///     fn choose(&mut self, position: &Position, _: &mut Random) -> Option<Swap> {
///         position.legal_swaps().max_by_key(|swap| swap.to().row())
///     }
/// }
///
/// let tally = Playtest::new(&Level::default(), 0).run(&Digger, 0..50, &Runner::new(1));
/// assert_eq!(tally.summary().games, 50);
/// ```
pub trait Bot {
    /// The swap to play, or `None` to give up. A playtest counts an illegal swap as giving up too.
    /// Any luck should come from `random`.
    fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Swap>;
}

/// The bots that come with gridfall. They give up only when the game is over, and none of them
/// looks at the move limit, so one playtest tells their win rate at every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuiltinBot {
    /// Plays a uniformly random legal swap.
    Random,
    /// Plays the swap whose first wave does most for the goals and makes the best specials.
    Greedy,
    /// Plays out swaps with imagined refills, about this many times a move, and gives more of
    /// the tries to those that do better.
    Search(NonZeroU32),
}

impl BuiltinBot {
    /// The budget of the bot named `search`.
    pub const DEFAULT_BUDGET: NonZeroU32 = NonZeroU32::new(100).unwrap();

    const ALL: [Self; 3] = [
        Self::Random,
        Self::Greedy,
        Self::Search(Self::DEFAULT_BUDGET),
    ];

    /// The bots' names, weakest first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().map(Self::name)
    }

    /// The bot with one of those [`names`](Self::names).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|bot| bot.name() == name)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search(_) => "search",
        }
    }
}

/// Writes the bot's name.
impl fmt::Display for BuiltinBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Bot for BuiltinBot {
    #[inline]
    fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Swap> {
        let (setup, state) = (position.level.setup(), &position.state);
        match *self {
            Self::Random => state.random_swap(setup, random),
            Self::Greedy => greedy(setup, state, random),
            Self::Search(budget) => search(setup, state, budget.get(), random),
        }
    }
}

/// Each legal swap, with the value of the board after its first wave.
fn previews(setup: &Setup, state: &State) -> impl Iterator<Item = (i64, Swap)> {
    state.swaps.iter().map(move |swap| {
        let mut after = *state;
        after.preview(setup, swap);
        (after.value(setup), swap)
    })
}

/// Among equals it takes the lowest on the board, which stirs most tiles, and then any.
fn greedy(setup: &Setup, state: &State, random: &mut Random) -> Option<Swap> {
    let ranked =
        previews(setup, state).map(|(value, swap)| ((value, swap.to().row(), random.word()), swap));
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, swap)| swap)
}

/// Successive halving: each round spends an equal part of the budget on the swaps still in the
/// race, and drops the worse half. All swaps of a try get the same imagined tiles.
fn search(setup: &Setup, state: &State, budget: u32, random: &mut Random) -> Option<Swap> {
    let mut race: Vec<_> = previews(setup, state).collect();
    let halve = |race: &mut Vec<(i64, Swap)>, keep| {
        race.sort_by_key(|&(total, _)| std::cmp::Reverse(total));
        race.truncate(keep);
    };
    // A small budget goes to the swaps that look best, at least a try each in every round.
    let rounds = |swaps: usize| swaps.next_power_of_two().ilog2() as usize;
    let affordable = (1..=race.len())
        .rev()
        .find(|&n| n * rounds(n) <= budget as usize)?;
    halve(&mut race, affordable);
    let per_round = budget as usize / rounds(affordable).max(1);
    while race.len() > 1 {
        for _ in 0..per_round / race.len() {
            let tiles = Random::from([random.word(), random.word()]);
            for (total, swap) in &mut race {
                *total = total.saturating_add(play_out(setup, state, *swap, tiles));
            }
        }
        let keep = race.len().div_ceil(2);
        halve(&mut race, keep);
    }
    Some(race[0].1)
}

/// The value of the board after `swap` and its cascade, plus that after the best next swap.
fn play_out(setup: &Setup, state: &State, swap: Swap, mut tiles: Random) -> i64 {
    let mut after = *state;
    after.play(setup, swap, &mut tiles, Log(None));
    after.play_on(setup, &mut tiles);
    let now = after.value(setup);
    let next = previews(setup, &after).map(|(value, _)| value).max();
    now + next.unwrap_or(now)
}
