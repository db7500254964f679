//! Players.

use std::fmt;
use std::num::NonZeroU32;

use super::engine::{Log, Mechanics, Setup, State, with_state};
use super::{Position, Skill, Swap};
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
    /// The move to play, or `None` to give up. A playtest counts an illegal swap as giving up too.
    /// Any luck should come from `random`.
    fn choose(&mut self, position: &Position, random: &mut Random) -> Option<Swap>;

    /// Does what [`choose`](Self::choose) does, but may answer early once `stop` returns true. A
    /// playtest calls this, so that a bot that thinks for long doesn't hold up its cancellation.
    #[inline]
    fn choose_until(
        &mut self,
        position: &Position,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Swap> {
        let _ = stop;
        self.choose(position, random)
    }
}

/// The bots that come with gridfall. They give up only when the game is over, and none of them
/// looks at the move limit, so one playtest tells their win rate at every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuiltinBot {
    /// Plays a uniformly random legal move.
    Random,
    /// Plays the swap whose first wave does most for the goals and makes the best specials.
    Greedy,
    /// Plays out swaps with imagined refills, about this many times a move, and gives more of
    /// the tries to those that do better.
    Search(NonZeroU32),
    /// Plays like a person of this [`Skill`]. It is not among the [`names`](Self::names), since it
    /// takes a number.
    Skill(Skill),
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
            Self::Skill(_) => "skill",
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
        self.choose_until(position, random, &|| false)
    }

    fn choose_until(
        &mut self,
        position: &Position,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Swap> {
        let setup = position.level.setup();
        match *self {
            Self::Random => with_state!(&position.state, state => state.random_move(setup, random)),
            Self::Greedy => greedy_among(position, position.legal_swaps(), random),
            Self::Search(budget) => {
                search_among(position, position.legal_swaps(), budget, random, stop)
            }
            Self::Skill(skill) => skill.choose(position, random, stop),
        }
    }
}

/// What the greedy bot plays if it sees only the legal `moves`. Among equals it takes the lowest on
/// the board, which stirs most tiles, and then any.
pub(super) fn greedy_among(
    position: &Position,
    moves: impl Iterator<Item = Swap>,
    random: &mut Random,
) -> Option<Swap> {
    let setup = position.level.setup();
    with_state!(&position.state, state => {
        moves.max_by_key(|&swap| (state.rate(setup, swap), swap.to().row(), random.word()))
    })
}

/// What the search bot plays if it sees only the legal `moves`, or its best so far once `stop`
/// returns true.
///
/// This is successive halving: each round spends an equal part of the budget on the moves still in
/// the race, and drops the worse half. All moves of a try get the same imagined tiles.
pub(super) fn search_among(
    position: &Position,
    moves: impl Iterator<Item = Swap>,
    budget: NonZeroU32,
    random: &mut Random,
    stop: &dyn Fn() -> bool,
) -> Option<Swap> {
    let (setup, state, budget) = (
        position.level.setup(),
        &position.state,
        budget.get() as usize,
    );
    let rated = |swap| (with_state!(state, state => state.rate(setup, swap)), swap);
    let mut race: Vec<_> = moves.map(rated).collect();
    let halve = |race: &mut Vec<(i64, Swap)>, keep| {
        race.sort_by_key(|&(total, _)| std::cmp::Reverse(total));
        race.truncate(keep);
    };
    // A small budget goes to the moves that look best, at least a try each in every round.
    let rounds = |moves: usize| moves.next_power_of_two().ilog2() as usize;
    let affordable = (1..=race.len()).rev().find(|&n| n * rounds(n) <= budget)?;
    halve(&mut race, affordable);
    let per_round = budget / rounds(affordable).max(1);
    while race.len() > 1 {
        let leader = race[0].1;
        for _ in 0..per_round / race.len() {
            let tiles = Random::from([random.word(), random.word()]);
            for (total, swap) in &mut race {
                if stop() {
                    return Some(leader);
                }
                let value = with_state!(state, state => play_out(setup, state, *swap, tiles));
                *total = total.saturating_add(value);
            }
        }
        let keep = race.len().div_ceil(2);
        halve(&mut race, keep);
    }
    Some(race[0].1)
}

/// The value of the board after `swap` and all that follows, plus the rating of the best next move.
fn play_out<M: Mechanics>(setup: &Setup, state: &State<M>, swap: Swap, mut tiles: Random) -> i64 {
    let mut after = *state;
    after.play(setup, swap, &mut tiles, Log(None));
    after.play_on(setup, &mut tiles);
    let now = after.value(setup);
    let next = after.legal_moves(setup).map(|next| after.rate(setup, next));
    now + next.max().unwrap_or(now)
}
