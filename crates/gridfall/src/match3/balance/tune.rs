//! Changes a level until it is won at its target rate.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::dials::Dial;
use super::search::{Canceled, Draft, Search};
use crate::Runner;
use crate::match3::{Bot, Edit, Level, Playtest, Summary, Tally};

/// The shares of winning scores that lie at or below each star's: every win earns one star, half
/// of them two, and 15% three.
const STAR_PERCENTILES: [f64; 3] = [0.0, 0.5, 0.85];

/// A part of a level that a [`Tuner`] may change. It tries them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Vary {
    /// The move limit.
    Moves,
    /// The goals that are written as numbers, all in proportion. One written `"all"` stays so.
    Goals,
    /// The colors' weights.
    Weights,
}

/// Tunes levels to target win rates.
///
/// It searches on the games of its seed, and confirms the result on those of the next seed. The
/// search reads other move limits off one win curve, so it suits bots that ignore the limit, as
/// the built-in ones do.
#[derive(Clone, Debug)]
pub struct Tuner {
    seed: u64,
    games: u64,
    moves: Option<RangeInclusive<u32>>,
    vary: Vec<Vary>,
    sets_stars: bool,
}

/// What tuning made of a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The tuned level or, after a miss, the draft that came closest.
    pub level: Level,
    /// The [edits](Level::edited) that make it from the original.
    pub edits: Vec<Edit>,
    /// The original's win rate.
    pub win_rate_before: Option<f64>,
    /// The playtest of `level` on games that the search never saw.
    pub summary: Summary,
    /// Why the target was missed, if it was.
    pub miss: Option<Miss>,
}

/// Why a level did not come within [`Tuner::TOLERANCE`] of its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Miss {
    /// The level has no goals, and so no win rate.
    NoGoals,
    /// Every draft that was allowed is won too seldom.
    TooHard,
    /// Every draft that was allowed is won too often.
    TooEasy,
    /// The smallest change that was allowed jumps over the target.
    TooCoarse,
    /// The search met the target, but the fresh games did not, in two tries. That takes more games.
    Unconfirmed,
}

impl Tuner {
    /// How far a confirmed win rate may lie from its target. Below a target of 6%, it is half of
    /// the target, so that a level that nobody wins never passes.
    pub const TOLERANCE: f64 = 0.03;

    /// The games of a playtest, unless that is changed.
    pub const DEFAULT_GAMES: u64 = 6000;

    /// The move limits that are allowed, unless that is changed. The range is widened to hold a
    /// level's own limit.
    pub const DEFAULT_MOVES: RangeInclusive<u32> = 10..=50;

    /// A tuner that varies the move limit and then the goals, and sets stars.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            games: Self::DEFAULT_GAMES,
            moves: None,
            vary: vec![Vary::Moves, Vary::Goals],
            sets_stars: true,
        }
    }

    /// Sets the games of each full playtest, and at least 1.
    #[must_use]
    pub fn with_games(self, games: u64) -> Self {
        let games = games.max(1);
        Self { games, ..self }
    }

    /// Sets the move limits that are allowed. The ends are held from 1 to [`Level::MAX_MOVES`],
    /// and an empty range allows its start alone.
    #[must_use]
    pub fn with_moves(self, moves: RangeInclusive<u32>) -> Self {
        let low = (*moves.start()).clamp(1, Level::MAX_MOVES);
        let moves = Some(low..=(*moves.end()).clamp(low, Level::MAX_MOVES));
        Self { moves, ..self }
    }

    /// Sets what may be changed.
    #[must_use]
    pub fn with_vary(self, vary: &[Vary]) -> Self {
        let vary = vary.to_vec();
        Self { vary, ..self }
    }

    /// Says whether `stars` is set from the scores of the games won.
    #[must_use]
    pub fn with_stars(self, sets_stars: bool) -> Self {
        Self { sets_stars, ..self }
    }

    pub(super) fn tolerance(target: f64) -> f64 {
        Self::TOLERANCE.min(target / 2.0)
    }

    /// Whether `part` may be changed.
    pub fn varies(&self, part: Vary) -> bool {
        self.vary.contains(&part)
    }

    /// The move limits that `level` may be given.
    pub fn moves_for(&self, level: &Level) -> RangeInclusive<u32> {
        let (own, usual) = (level.moves(), Self::DEFAULT_MOVES);
        match &self.moves {
            _ if !self.varies(Vary::Moves) => own..=own,
            Some(moves) => moves.clone(),
            None => own.min(*usual.start())..=own.max(*usual.end()),
        }
    }

    /// Tunes `level` until `bot` wins the share `target` of its games. It is `None` where `runner`
    /// was canceled.
    ///
    /// Among many levels, chance alone misleads the search now and then. So a level that the fresh
    /// games put near the edge of the tolerance, or just past it, is tuned once more on twice the
    /// games, and confirmed on games not yet played.
    pub fn tune<B: Bot + Clone + Sync>(
        &self,
        level: &Level,
        target: f64,
        bot: &B,
        runner: &Runner,
    ) -> Option<Tuning> {
        let first = self.attempt(level, target, 0, bot, runner)?;
        let is_near_edge = |rate: f64| (rate - target).abs() > Self::tolerance(target) * 2.0 / 3.0;
        let is_in_doubt = match first.miss {
            None => first.summary.win_rate.is_some_and(is_near_edge),
            Some(miss) => miss == Miss::Unconfirmed,
        };
        if !is_in_doubt {
            return Some(first);
        }
        let again = self.clone().with_games(self.games.saturating_mul(2));
        again.attempt(level, target, self.games, bot, runner)
    }

    /// Searches once, and confirms on the next seed's games from the number `first_fresh` on.
    fn attempt<B: Bot + Clone + Sync>(
        &self,
        level: &Level,
        target: f64,
        first_fresh: u64,
        bot: &B,
        runner: &Runner,
    ) -> Option<Tuning> {
        let confirm = |playtest: Playtest, games| {
            playtest.run(bot, first_fresh..first_fresh.saturating_add(games), runner)
        };
        let fresh_seed = self.seed.wrapping_add(1);
        if level.goals().is_empty() {
            return Some(Tuning {
                level: level.clone(),
                edits: Vec::new(),
                win_rate_before: None,
                summary: confirm(Playtest::new(level, fresh_seed), 0).summary(),
                miss: Some(Miss::NoGoals),
            });
        }
        let limits = self.moves_for(level);
        let mut search = Search::new(level, target, limits, [self.seed, self.games], bot, runner);
        let draft = self.best_draft(&mut search, level).ok()?;
        let moves = (draft.moves != level.moves()).then_some(Edit::Moves(draft.moves));
        let mut edits: Vec<_> = moves.into_iter().chain(draft.edits.clone()).collect();
        let mut tuned = level.edited(&edits).unwrap_or_else(|_| {
            edits.clear();
            level.clone()
        });

        // A draft that is far off plays fewer games, but plays on, to tell what limit it needs.
        let playtest = Playtest::new(&tuned, fresh_seed);
        let tally = match search.error(&draft) > 3.0 * Self::TOLERANCE {
            true => confirm(playtest, search.rough_games()),
            false => confirm(playtest.with_max_moves(0), self.games),
        };
        let summary = tally.summary();
        let win_rate = summary.win_rate.filter(|_| !runner.is_canceled())?;
        let miss = if (win_rate - target).abs() <= Self::tolerance(target) {
            None
        } else if search.error(&draft) <= 2.0 * search.aim() {
            Some(Miss::Unconfirmed)
        } else if search.has_straddled_target() {
            Some(Miss::TooCoarse)
        } else if win_rate < target {
            Some(Miss::TooHard)
        } else {
            Some(Miss::TooEasy)
        };

        let stars = stars(&tally);
        let needs_stars = !stars.is_empty() && stars != level.stars() && !stars_fit(&summary);
        if self.sets_stars && miss.is_none() && needs_stars {
            let edit = [Edit::Stars(stars)];
            if let Ok(starred) = tuned.edited(&edit) {
                tuned = starred;
                edits.extend(edit);
            }
        }
        Some(Tuning {
            level: tuned,
            edits,
            win_rate_before: search.original_win_rate(),
            summary,
            miss,
        })
    }

    fn best_draft<B: Bot + Clone + Sync>(
        &self,
        search: &mut Search<B>,
        level: &Level,
    ) -> Result<Draft, Canceled> {
        let with_moves = search.vary_moves()?;
        let mut best = with_moves.clone();
        if search.error(&best) > search.aim()
            && self.varies(Vary::Goals)
            && let Some(dial) = Dial::goals(level)
        {
            best = search.vary(&dial, &best)?;
        }
        if search.error(&best) > 2.0 * search.aim() && self.varies(Vary::Weights) {
            // Goals that were pushed to no avail are put back, if weights can do without them.
            let (dial, with_goals) = (Dial::weights(level), best);
            best = search.vary(&dial, &with_moves)?;
            if search.error(&best) > 2.0 * search.aim() && !with_goals.edits.is_empty() {
                let with_both = search.vary(&dial, &with_goals)?;
                if search.error(&with_both) < search.error(&best) {
                    best = with_both;
                }
            }
        }
        Ok(best)
    }
}

/// Up to three rising scores from those of the games won.
fn stars(tally: &Tally) -> Vec<u64> {
    let scores = STAR_PERCENTILES.map(|share| tally.winning_score(share));
    let mut scores: Vec<_> = scores.into_iter().flatten().collect();
    scores.retain(|&score| score > 0);
    scores.dedup();
    scores
}

/// Whether the level's own stars part the wins so nearly as new ones would that the difference
/// may be noise.
fn stars_fit(summary: &Summary) -> bool {
    let shares = &summary.star_shares;
    let fits = |(star, wanted): (usize, f64)| {
        let below: f64 = shares[..=star].iter().sum();
        (below - wanted).abs() <= Tuner::TOLERANCE
    };
    shares.len() > STAR_PERCENTILES.len() && STAR_PERCENTILES.into_iter().enumerate().all(fits)
}
