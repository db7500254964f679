//! Compares two drafts of a level.

use std::ops::Range;

use serde::Serialize;

use crate::Runner;
use crate::match3::playtest::{Seat, paired_interval};
use crate::match3::{Bot, Playtest, Summary};

/// Two playtests of the same games, and how their win rates differ.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Comparison {
    /// The figures of the first playtest and of the second.
    pub summaries: [Summary; 2],
    /// The difference, unless a level has no goals or no game was played.
    pub difference: Option<Difference>,
}

/// The second playtest's win rate minus the first one's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The difference that was measured, from -1 to 1.
    pub value: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Whether the interval leaves out 0, so that chance is an unlikely cause.
    pub is_significant: bool,
}

impl Comparison {
    /// Has `bot` play each of `games` in both playtests. Where `runner` is canceled, the result
    /// holds the games that were finished in both.
    ///
    /// Games of the same number are judged as pairs. Under one seed, two drafts that differ little
    /// play many games alike, so a small change shows in far fewer games than two separate
    /// playtests would need.
    pub fn run<B: Bot + Clone + Sync>(
        playtests: &[Playtest; 2],
        bot: &B,
        games: Range<u64>,
        runner: &Runner,
    ) -> Self {
        let ([first, second], both_won) = runner.fold(
            games,
            || (playtests.each_ref().map(Seat::new), 0),
            |(seats, both_won), number| {
                if seats.iter_mut().all(|seat| seat.play(bot, number, runner)) {
                    seats.iter_mut().for_each(Seat::count);
                    *both_won += u64::from(seats.iter().all(Seat::has_won));
                }
            },
            |([first, second], both_won), (others, more)| {
                first.add(&others[0]);
                second.add(&others[1]);
                *both_won += more;
            },
        );
        let [a, b] = [first, second].map(|seat| seat.into_tally().summary());
        let difference = a.win_rate.and(b.win_rate).map(|_| {
            let (gained, lost) = (b.wins - both_won, a.wins - both_won);
            let [low, high] = paired_interval(gained, lost, a.games);
            Difference {
                value: (gained as f64 - lost as f64) / a.games as f64,
                low,
                high,
                is_significant: low > 0.0 || high < 0.0,
            }
        });
        Self {
            summaries: [a, b],
            difference,
        }
    }
}
