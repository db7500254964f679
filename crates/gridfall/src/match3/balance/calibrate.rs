//! Fits the bot's skill to players' win rates.
//!
//! The fitted skill is the one at which the bot's mean win rate over the levels equals the
//! players'. That mean rises with skill, so bisection finds it on a grid of skills, and a straight
//! line between two neighbors on the grid gives the rest. The fits that leave one level out use
//! the same playtests, and seldom need another.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Runner;
use crate::match3::{BuiltinBot, Level, Playtest, Skill};

/// The grid's steps from skill 0 to skill 1.
const GRID: u32 = 20;

/// The attempts that give a level half of the full weight. Their sampling error, 5 points, is
/// about what is lost anyway in taking a bot for a player.
const HALF_WEIGHT_ATTEMPTS: f64 = 100.0;

/// How players fared on a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Observed {
    level: Level,
    win_rate: f64,
    attempts: Option<u64>,
}

/// Finds the [`Skill`] that plays most like a game's players.
#[derive(Clone, Debug)]
pub struct Calibrator {
    seed: u64,
    games: u64,
    skill: Option<Skill>,
}

/// A skill, and how well it predicts the players' win rates. Errors are means of the absolute
/// differences in win rate, with each level weighed as in the fit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    /// The skill. At 0 or 1 the players may be weaker or stronger than any skill.
    pub skill: Skill,
    /// The error at that skill.
    pub error: f64,
    /// The error where each level is predicted by a fit to the other levels alone. It is `None`
    /// for a single level.
    pub held_out_error: Option<f64>,
    /// The error of taking the other levels' mean win rate for each level's, with no bot at all.
    /// The bot is of use where `held_out_error` is well below this.
    pub baseline_error: Option<f64>,
    /// Each level, in the order given.
    #[serde(skip)]
    pub levels: Vec<LevelFit>,
}

/// The players and the bot on one level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct LevelFit {
    /// The players' attempts, where they are known.
    pub attempts: Option<u64>,
    /// The players' win rate.
    pub players_win_rate: f64,
    /// The bot's win rate at the fitted skill.
    pub bot_win_rate: f64,
    /// The bot's win rate at the skill that fits the other levels.
    pub held_out_win_rate: Option<f64>,
}

impl Observed {
    /// Players won `level` at `win_rate`, over so many `attempts` if those are known. It is `None`
    /// where the level has no goals, the rate is not from 0 to 1, or there were no attempts.
    pub fn new(level: &Level, win_rate: f64, attempts: Option<u64>) -> Option<Self> {
        let is_valid =
            !level.goals().is_empty() && (0.0..=1.0).contains(&win_rate) && attempts != Some(0);
        is_valid.then(|| Self {
            level: level.clone(),
            win_rate,
            attempts,
        })
    }

    /// A level with few attempts counts for less, but a popular one doesn't drown the others.
    fn weight(&self) -> f64 {
        let weigh = |attempts| attempts as f64 / (attempts as f64 + HALF_WEIGHT_ATTEMPTS);
        self.attempts.map_or(1.0, weigh)
    }
}

impl Calibrator {
    /// The games that each level is played at each skill that is tried, unless that is changed.
    pub const DEFAULT_GAMES: u64 = 500;

    /// A calibrator that plays the games of `seed`.
    pub fn new(seed: u64) -> Self {
        let (games, skill) = (Self::DEFAULT_GAMES, None);
        Self { seed, games, skill }
    }

    /// Sets the games of each level at each skill, and at least 1.
    #[must_use]
    pub fn with_games(self, games: u64) -> Self {
        let games = games.max(1);
        Self { games, ..self }
    }

    /// Fits nothing, but measures how well `skill` predicts the players.
    #[must_use]
    pub fn with_skill(self, skill: Skill) -> Self {
        let skill = Some(skill);
        Self { skill, ..self }
    }

    /// Fits the skill. Where `runner` is canceled, the fit is the rough one that the skills played
    /// so far allow. It is `None` where those are none, or `observed` is empty.
    pub fn run(&self, observed: &[Observed], runner: &Runner) -> Option<Calibration> {
        observed.first()?;
        let mut curves = Curves {
            observed,
            samples: BTreeMap::new(),
        };
        let is_single = observed.len() == 1;
        let held_out = || (0..observed.len()).filter(|_| !is_single);
        let mut play = |curves: &mut Curves, skill| {
            let rates = observed.iter().map(|one| self.win_rate(one, skill, runner));
            let rates = rates.collect::<Option<_>>();
            rates.map(|rates| curves.insert(skill, rates)).is_some()
        };
        if let Some(skill) = self.skill {
            play(&mut curves, skill);
        } else {
            for left_out in [None].into_iter().chain(held_out().map(Some)) {
                curves.bisect(left_out, &mut play);
            }
        }

        let fit = curves.fit(None)?;
        let levels = observed.iter().enumerate().map(|(index, one)| LevelFit {
            attempts: one.attempts,
            players_win_rate: one.win_rate,
            bot_win_rate: fit.win_rate(index),
            held_out_win_rate: (curves.fit(Some(index)))
                .filter(|_| !is_single)
                .map(|fit| fit.win_rate(index)),
        });
        let levels: Vec<_> = levels.collect();
        let all_weight: f64 = observed.iter().map(Observed::weight).sum();
        let all_rates: f64 = observed.iter().map(|one| one.weight() * one.win_rate).sum();
        let error = |predict: &dyn Fn(&Observed, &LevelFit) -> Option<f64>| {
            let errors = observed.iter().zip(&levels).map(|(one, fit)| {
                Some(one.weight() * (predict(one, fit)? - one.win_rate).abs() / all_weight)
            });
            errors.sum::<Option<f64>>()
        };
        Some(Calibration {
            skill: fit.skill(),
            error: error(&|_, fit| Some(fit.bot_win_rate))?,
            held_out_error: error(&|_, fit| fit.held_out_win_rate),
            baseline_error: error(&|one, _| {
                let others = all_rates - one.weight() * one.win_rate;
                (!is_single).then(|| others / (all_weight - one.weight()))
            }),
            levels,
        })
    }

    fn win_rate(&self, observed: &Observed, skill: Skill, runner: &Runner) -> Option<f64> {
        let playtest = Playtest::new(&observed.level, self.seed).with_max_moves(0);
        let tally = playtest.run(&BuiltinBot::Skill(skill), 0..self.games, runner);
        tally.summary().win_rate.filter(|_| !runner.is_canceled())
    }
}

/// The bot's win rates at the skills that were played.
struct Curves<'a> {
    observed: &'a [Observed],
    samples: BTreeMap<Skill, Sample>,
}

struct Sample {
    skill: Skill,
    /// The bot's win rate on each level.
    rates: Vec<f64>,
    /// The weighted sum of how far those lie above the players'.
    lead: f64,
}

/// A skill that lies the share `way` from one sample to another.
struct Fit<'a> {
    ends: [&'a Sample; 2],
    way: f64,
}

impl Curves<'_> {
    fn insert(&mut self, skill: Skill, rates: Vec<f64>) {
        let leads = self.observed.iter().zip(&rates);
        let leads = leads.map(|(one, rate)| one.weight() * (rate - one.win_rate));
        let lead = leads.sum();
        self.samples.insert(skill, Sample { skill, rates, lead });
    }

    /// How far the bot of `sample` leads the players, on all levels but `left_out`.
    fn lead(&self, sample: &Sample, left_out: Option<usize>) -> f64 {
        let part = |index: usize| {
            let one = &self.observed[index];
            one.weight() * (sample.rates[index] - one.win_rate)
        };
        sample.lead - left_out.map_or(0.0, part)
    }

    /// Has `play` add the samples that a fit needs, until it says that it was canceled.
    fn bisect(&mut self, left_out: Option<usize>, play: &mut impl FnMut(&mut Self, Skill) -> bool) {
        // The first step at which the bot leads lies in this range, or the range ends past the grid.
        let (mut low, mut high) = (0, GRID + 1);
        while low < high {
            let middle = (low + high) / 2;
            let skill = Skill::clamped(f64::from(middle) / f64::from(GRID));
            if !self.samples.contains_key(&skill) && !play(self, skill) {
                return;
            }
            match self.lead(&self.samples[&skill], left_out) >= 0.0 {
                true => high = middle,
                false => low = middle + 1,
            }
        }
    }

    /// Where the bot draws level with the players, or the nearest sample where it never does.
    fn fit(&self, left_out: Option<usize>) -> Option<Fit<'_>> {
        let lead = |sample| self.lead(sample, left_out);
        let mut behind = self.samples.values().next()?;
        for sample in self.samples.values() {
            if lead(behind) < 0.0 && lead(sample) >= 0.0 {
                let way = lead(behind) / (lead(behind) - lead(sample));
                let ends = [behind, sample];
                return Some(Fit { ends, way });
            } else if lead(sample) >= 0.0 {
                break;
            }
            behind = sample;
        }
        let ends = [behind; 2];
        Some(Fit { ends, way: 0.0 })
    }
}

impl Fit<'_> {
    fn skill(&self) -> Skill {
        Skill::clamped(self.between(|sample| sample.skill.get()))
    }

    fn win_rate(&self, level: usize) -> f64 {
        self.between(|sample| sample.rates[level])
    }

    fn between(&self, value: impl Fn(&Sample) -> f64) -> f64 {
        let [low, high] = self.ends.map(value);
        low + self.way * (high - low)
    }
}
