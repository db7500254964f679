//! A bot that makes the mistakes that people make.

use std::fmt;

use serde::{Serialize, Serializer};

use super::bots::{greedy_among, search_among};
use super::{BuiltinBot, Position, Swap};
use crate::Random;

/// The steps from skill 0 to skill 1.
const STEPS: u32 = 1000;

/// How well [`BuiltinBot::Skill`] plays, from careless at 0 to expert at 1, in steps of 0.001.
///
/// Below 0.5 the bot overlooks moves, and plays the best one that it noticed. Above 0.5 it sees
/// every move, and plans ahead on a growing share of its turns. So it is as strong as the random
/// bot at 0, as the greedy bot at 0.5, and as the search bot at 1.
///
/// ```
/// use gridfall::Runner;
/// use gridfall::match3::{BuiltinBot, Level, Playtest, Skill};
///
/// let wins = |skill| {
///     let bot = BuiltinBot::Skill(Skill::new(skill).unwrap());
///     Playtest::new(&Level::default(), 0).run(&bot, 0..200, &Runner::new(1)).summary().wins
/// };
/// assert!(wins(0.1) < wins(0.4));
/// assert_eq!(Skill::new(1.5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Skill {
    thousandths: u32,
}

impl Skill {
    /// The skill nearest to `skill`, or `None` where that is not from 0 to 1.
    pub fn new(skill: f64) -> Option<Self> {
        (0.0..=1.0).contains(&skill).then(|| Self::clamped(skill))
    }

    pub(super) fn clamped(skill: f64) -> Self {
        let thousandths = (skill.clamp(0.0, 1.0) * f64::from(STEPS)).round() as u32;
        Self { thousandths }
    }

    /// The skill as a number from 0 to 1.
    pub fn get(self) -> f64 {
        f64::from(self.thousandths) / f64::from(STEPS)
    }

    /// The move of a player of this skill. Chances are integers, so it is the same on every
    /// platform.
    pub(super) fn choose(
        self,
        position: &Position,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Option<Swap> {
        const HALF: u32 = STEPS / 2;
        let mut moves: Vec<_> = position.legal_swaps().collect();
        if self.thousandths < HALF {
            // A player looks until they find one move, and then notices each other one by chance.
            // The first few that they add help most, so that chance starts slowly: it is the mean
            // of the way to 0.5 and of its square.
            let found = *moves.get(random.below(moves.len() as u32) as usize)?;
            let chance = self.thousandths * (HALF + self.thousandths) / 2;
            moves.retain(|&other| other == found || happens(chance, HALF * HALF, random));
        } else if happens(self.thousandths - HALF, HALF, random) {
            let budget = BuiltinBot::DEFAULT_BUDGET;
            return search_among(position, moves.into_iter(), budget, random, stop);
        }
        greedy_among(position, moves.into_iter(), random)
    }
}

/// Whether something with a chance of `chance` in `all` happens. A sure answer draws no number,
/// so that skills 0.5 and 1 play the very games of the greedy and the search bot.
fn happens(chance: u32, all: u32, random: &mut Random) -> bool {
    chance == all || chance > 0 && random.below(all) < chance
}

/// Writes the number, as in `0.35`.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

/// It is serialized as its number.
impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.get())
    }
}
