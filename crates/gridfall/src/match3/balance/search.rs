//! Looks for the draft of a level that is won at a given rate.
//!
//! The plain way would be to playtest one draft after another. Three things make it cheap. One
//! playtest gives the win rate at every move limit, so limits cost nothing to try. All drafts play
//! the same games, so their differences hold little noise. And a dial is first turned on an eighth
//! of the games, and only then on all of them.

use std::ops::RangeInclusive;

use super::Tuner;
use super::dials::Dial;
use crate::Runner;
use crate::match3::playtest::standard_error;
use crate::match3::{Bot, Edit, Level, Playtest};

/// How far the move limit may give way while a dial is turned.
const SLACK_MOVES: u32 = 2;

/// How far a dial turns, about a fifth, where a draft is within twice the aim already.
const NUDGE: f64 = 0.2;

/// What a turn of 1 does to the log odds of winning a typical level. It sizes first steps only.
const TYPICAL_SLOPE: f64 = 6.0;

/// The most drafts that one dial is given on an eighth of the games, and on all of them.
const MAX_ROUGH_DRAFTS: usize = 12;
const MAX_FULL_DRAFTS: usize = 5;

/// The turn between the drafts of a scan, and its steps to each side.
const SCAN_STEP: f64 = 0.035;
const SCAN_STEPS: i32 = 15;

/// A changed level, with the win rate that was measured.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    /// The changes other than the move limit.
    pub(super) edits: Vec<Edit>,
    pub(super) moves: u32,
    pub(super) win_rate: f64,
}

/// The win rate at each move limit from 1, for some edits and a number of games.
struct Trial {
    edits: Vec<Edit>,
    games: u64,
    curve: Vec<f64>,
}

/// The runner was canceled.
pub(super) struct Canceled;

/// One level's search.
pub(super) struct Search<'a, B> {
    level: &'a Level,
    target: f64,
    /// The move limits that are allowed.
    limits: RangeInclusive<u32>,
    seed: u64,
    games: u64,
    bot: &'a B,
    runner: &'a Runner,
    trials: Vec<Trial>,
}

impl<'a, B: Bot + Clone + Sync> Search<'a, B> {
    pub(super) fn new(
        level: &'a Level,
        target: f64,
        limits: RangeInclusive<u32>,
        [seed, games]: [u64; 2],
        bot: &'a B,
        runner: &'a Runner,
    ) -> Self {
        Self {
            level,
            target,
            limits,
            seed,
            games,
            bot,
            runner,
            trials: Vec::new(),
        }
    }

    /// The games of a rough trial.
    pub(super) fn rough_games(&self) -> u64 {
        self.games.div_ceil(8)
    }

    /// The search ends at a win rate this near the target, which leaves room for sampling error.
    pub(super) fn aim(&self) -> f64 {
        Tuner::tolerance(self.target) / 3.0
    }

    pub(super) fn error(&self, draft: &Draft) -> f64 {
        (draft.win_rate - self.target).abs()
    }

    /// The level's win rate as it is, from the most games that it was played.
    pub(super) fn original_win_rate(&self) -> Option<f64> {
        let unchanged = self.trials.iter().filter(|trial| trial.edits.is_empty());
        let at_limit = |trial: &Trial| trial.curve.get(self.level.moves() as usize - 1).copied();
        unchanged.rev().find_map(at_limit)
    }

    /// Whether some allowed drafts were won more often than the target, and others less.
    pub(super) fn has_straddled_target(&self) -> bool {
        let rates = || {
            let first = *self.limits.start() as usize - 1;
            let allowed = self.trials.iter().map(move |trial| {
                let curve = trial.curve.iter().take(*self.limits.end() as usize);
                curve.skip(first)
            });
            allowed.flatten()
        };
        rates().any(|&rate| rate > self.target) && rates().any(|&rate| rate < self.target)
    }

    /// The best draft that changes the move limit alone.
    pub(super) fn vary_moves(&mut self) -> Result<Draft, Canceled> {
        let (low, high) = (*self.limits.start(), *self.limits.end());
        let (own, games) = (self.level.moves(), self.rough_games());
        let curve = self.curve(&[], games, high.max(own))?;
        let rough = self.nearest(&[], &curve, low..=high, own);
        let margin = 4.0 * (self.aim() + standard_error(self.target, games));
        let at = |limit: u32| curve[limit as usize - 1];
        if at(high) < self.target - margin || at(low) > self.target + margin {
            return Ok(rough);
        }
        // The games need not be played on to limits that are plainly too easy.
        let too_easy = (low..high).find(|&limit| at(limit) > self.target + margin);
        let high = too_easy.map_or(high, |limit| high.min(limit + SLACK_MOVES));
        let curve = self.curve(&[], self.games, high)?;
        Ok(self.nearest(&[], &curve, low..=high, own))
    }

    /// The best draft that turning `dial` makes of `start`, which may be `start` itself.
    pub(super) fn vary(&mut self, dial: &Dial, start: &Draft) -> Result<Draft, Canceled> {
        let (mut range, mut turn) = (dial.range(), 0.0);
        let mut best = start.clone();
        if self.error(start) <= 2.0 * self.aim() {
            range = -NUDGE..=NUDGE;
        } else {
            let games = self.rough_games();
            (turn, best) = self.turn(dial, start, &range, turn, games, MAX_ROUGH_DRAFTS)?;
        }
        if self.error(&best) <= 4.0 * (self.aim() + standard_error(self.target, self.rough_games()))
        {
            (_, best) = self.turn(dial, start, &range, turn, self.games, MAX_FULL_DRAFTS)?;
        }
        if self.error(&best) > 2.0 * self.aim() && self.has_straddled_target() {
            best = self.scan(dial, start, turn, best)?;
        }
        // A gain that noise could explain is no reason to change a designer's level.
        let is_better = self.error(&best) <= self.aim()
            || self.error(&best) + self.aim() / 2.0 < self.error(start);
        Ok(if is_better { best } else { start.clone() })
    }

    /// Tries the drafts on both sides of `turn`, nearest first, each at any move limit.
    ///
    /// Where one more move or one more item changes the win rate by many points, the target may
    /// lie between two steps. Another count with another limit then often hits it.
    fn scan(
        &mut self,
        dial: &Dial,
        start: &Draft,
        turn: f64,
        mut best: Draft,
    ) -> Result<Draft, Canceled> {
        let (low, high) = (*self.limits.start(), *self.limits.end());
        let high = high.min(2 * start.moves + SLACK_MOVES);
        let noise = 1.5 * standard_error(self.target, self.rough_games());
        let last_trial = self.trials.len() + MAX_ROUGH_DRAFTS + MAX_FULL_DRAFTS;
        let offsets = (1..=SCAN_STEPS).flat_map(|step| [step, -step]);
        let turns = offsets.map(|step| turn + f64::from(step) * SCAN_STEP);
        for turn in turns.filter(|turn| dial.range().contains(turn)) {
            let edits = [start.edits.clone(), dial.edits(turn)].concat();
            let curve = self.curve(&edits, self.rough_games(), high)?;
            let rough = self.nearest(&edits, &curve, low..=high, start.moves);
            if self.error(&rough) <= self.aim() + noise {
                let high = high.min(rough.moves + 1);
                let curve = self.curve(&edits, self.games, high)?;
                let draft = self.nearest(&edits, &curve, low..=high, start.moves);
                if self.error(&draft) < self.error(&best) {
                    best = draft;
                }
            }
            if self.error(&best) <= 1.5 * self.aim() || self.trials.len() >= last_trial {
                break;
            }
        }
        Ok(best)
    }

    /// Turns `dial` from `turn` on, and gives the best turn with its draft.
    ///
    /// Steps double until the target lies between two turns. From there on it is the method of
    /// false position on the log odds, held to the middle half of the bracket.
    fn turn(
        &mut self,
        dial: &Dial,
        start: &Draft,
        range: &RangeInclusive<f64>,
        mut turn: f64,
        games: u64,
        max_drafts: usize,
    ) -> Result<(f64, Draft), Canceled> {
        // A step that rounds to a draft that was already played costs nothing.
        const MAX_STEPS: usize = 40;
        let (low, high) = (*self.limits.start(), *self.limits.end());
        let low = low.max(start.moves.saturating_sub(SLACK_MOVES));
        let high = high.min(start.moves + SLACK_MOVES);
        let last_trial = self.trials.len() + max_drafts;
        let mut best: Option<(f64, Draft)> = None;
        let (mut too_easy, mut too_hard, mut stride) = (None, None, 1.0 / TYPICAL_SLOPE);
        for _ in 0..MAX_STEPS {
            let edits = [start.edits.clone(), dial.edits(turn)].concat();
            let curve = self.curve(&edits, games, high)?;
            let draft = self.nearest(&edits, &curve, low..=high, start.moves);
            let error = self.error(&draft);
            if best.as_ref().is_none_or(|best| error < self.error(&best.1)) {
                best = Some((turn, draft));
            }
            if error <= self.aim() || self.trials.len() >= last_trial {
                break;
            }
            let gap = log_odds(curve[start.moves as usize - 1]) - log_odds(self.target);
            *(if gap > 0.0 {
                &mut too_easy
            } else {
                &mut too_hard
            }) = Some((turn, gap));
            turn = match too_easy.zip(too_hard) {
                Some(((easy, above), (hard, below))) => {
                    easy + (hard - easy) * (above / (above - below)).clamp(0.25, 0.75)
                }
                None => (turn + stride * gap).clamp(*range.start(), *range.end()),
            };
            stride *= 2.0;
        }
        Ok(best.unwrap_or_else(|| (0.0, start.clone())))
    }

    /// The draft at the best of `limits`. Of those within the aim, that is the one nearest to
    /// `preferred`.
    fn nearest(
        &self,
        edits: &[Edit],
        curve: &[f64],
        limits: RangeInclusive<u32>,
        preferred: u32,
    ) -> Draft {
        let at = |limit: u32| curve[limit as usize - 1];
        let error = |limit: u32| (at(limit) - self.target).abs();
        let (low, high) = (*limits.start(), *limits.end());
        let within_aim = limits.clone().filter(|&limit| error(limit) <= self.aim());
        let moves = within_aim.min_by_key(|limit| limit.abs_diff(preferred));
        let moves = moves.unwrap_or_else(|| {
            let above = (low..high).find(|&limit| at(limit) >= self.target);
            let above = above.unwrap_or(high);
            let below = low.max(above - 1);
            if error(below) < error(above) {
                below
            } else {
                above
            }
        });
        Draft {
            edits: edits.to_vec(),
            moves,
            win_rate: at(moves),
        }
    }

    /// The win curve up to `moves` of the level with `edits`.
    fn curve(&mut self, edits: &[Edit], games: u64, moves: u32) -> Result<Vec<f64>, Canceled> {
        let is_known = |trial: &&Trial| {
            trial.edits == edits && trial.games == games && trial.curve.len() >= moves as usize
        };
        if let Some(trial) = self.trials.iter().find(is_known) {
            return Ok(trial.curve.clone());
        }
        let curve = match self.level.edited(&[edits, &[Edit::Moves(moves)]].concat()) {
            Ok(level) => {
                let playtest = Playtest::new(&level, self.seed).with_max_moves(moves);
                let tally = playtest.run(self.bot, 0..games, self.runner);
                tally.summary().win_curve
            }
            // Nobody wins a level that the reader refuses, as it may for an extreme weight.
            Err(_) => vec![0.0; moves as usize],
        };
        if self.runner.is_canceled() {
            return Err(Canceled);
        }
        self.trials.push(Trial {
            edits: edits.to_vec(),
            games,
            curve: curve.clone(),
        });
        Ok(curve)
    }
}

/// Rates are held off 0 and 1, where the odds have no logarithm.
fn log_odds(rate: f64) -> f64 {
    let rate = rate.clamp(0.002, 0.998);
    (rate / (1.0 - rate)).ln()
}
