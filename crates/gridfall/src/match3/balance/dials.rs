//! The parts of a level that tuning turns besides its move limit.

use std::ops::RangeInclusive;

use crate::match3::{Edit, Goal, Level};

/// A family of edits along one number, the turn. A turn of 0 changes nothing, and a higher one
/// makes the level harder. It is the logarithm of a factor.
pub(super) enum Dial {
    /// Scales the goals that are written as numbers, all in proportion.
    Goals(Vec<Counted>),
    /// Makes the colors that goals collect rarer, or more common.
    GoalColors {
        weights: Vec<f64>,
        collected: Vec<bool>,
    },
    /// Evens the weights out, or makes the rarest color rarer still, so that the others match
    /// more often.
    Evenness(Vec<f64>),
}

/// A goal that is written as a number.
pub(super) struct Counted {
    name: String,
    count: u64,
    /// The highest count that leaves the level valid.
    most: u64,
    /// What the count changes by.
    step: u64,
}

impl Dial {
    /// The dial of the level's goals, unless all of them are written as `"all"`.
    pub(super) fn goals(level: &Level) -> Option<Self> {
        let goals = level.goals().iter().enumerate();
        let counted = goals.filter(|&(index, _)| !level.goal_is_all(index));
        let counted: Vec<_> = counted
            .map(|(_, &goal)| Counted::new(level, goal))
            .collect();
        (!counted.is_empty()).then_some(Self::Goals(counted))
    }

    /// The dial of the level's color weights.
    pub(super) fn weights(level: &Level) -> Self {
        let weights = level.weights().to_vec();
        let is_collected = |&color| level.goals().iter().any(|goal| goal.color() == Some(color));
        let collected: Vec<_> = level.colors().iter().map(is_collected).collect();
        match collected.contains(&true) && collected.contains(&false) {
            true => Self::GoalColors { weights, collected },
            false => Self::Evenness(weights),
        }
    }

    /// The turns that keep a level recognizable.
    pub(super) fn range(&self) -> RangeInclusive<f64> {
        match self {
            Self::Goals(_) => -(20_f64.ln())..=20_f64.ln(),
            Self::GoalColors { .. } => -(3_f64.ln())..=3_f64.ln(),
            Self::Evenness(_) => -(8_f64.ln())..=1.0,
        }
    }

    /// What `turn` changes.
    pub(super) fn edits(&self, turn: f64) -> Vec<Edit> {
        match self {
            Self::Goals(goals) => {
                // Each goal rounds up at another point, so that they change one after another.
                let round_up = |index: usize| (index as f64 + 0.5) / goals.len() as f64;
                let goals = goals.iter().enumerate();
                let edits =
                    goals.filter_map(|(index, goal)| goal.edit(turn.exp(), round_up(index)));
                edits.collect()
            }
            Self::GoalColors { weights, collected } => {
                reweigh(
                    weights,
                    |color| {
                        if collected[color] { (-turn).exp() } else { 1.0 }
                    },
                )
            }
            Self::Evenness(weights) => {
                let in_play = (0..weights.len())
                    .rev()
                    .filter(|&color| weights[color] > 0.0);
                let rarest = in_play.min_by(|&a, &b| weights[a].total_cmp(&weights[b]));
                let highest = weights.iter().copied().fold(0.0, f64::max);
                reweigh(weights, |color| match turn > 0.0 {
                    true => (highest / weights[color]).powf(turn),
                    false if Some(color) == rarest => turn.exp(),
                    false => 1.0,
                })
            }
        }
    }
}

/// Multiplies each weight above 0 by its color's `factor`, and keeps three digits of the product.
fn reweigh(weights: &[f64], factor: impl Fn(usize) -> f64) -> Vec<Edit> {
    let scale = |(color, &weight): (usize, &f64)| match factor(color) {
        factor if factor == 1.0 || weight == 0.0 => weight,
        factor => format!("{:.2e}", weight * factor).parse().unwrap_or(weight),
    };
    let scaled: Vec<f64> = weights.iter().enumerate().map(scale).collect();
    Vec::from_iter((scaled != weights).then_some(Edit::Weights(scaled)))
}

impl Counted {
    fn new(level: &Level, goal: Goal) -> Self {
        let (name, count) = (level.goal_name(goal).to_owned(), goal.target());
        // The level's reader knows what the board can supply, so bisection asks it.
        let is_valid = |count| level.edited(&[Edit::Goal(name.clone(), count)]).is_ok();
        let (mut most, mut too_many) = (count, 20 * count + 1);
        if is_valid(too_many - 1) {
            most = too_many - 1;
        }
        while most + 1 < too_many {
            match most.midpoint(too_many) {
                middle if is_valid(middle) => most = middle,
                middle => too_many = middle,
            }
        }
        let step = match goal {
            Goal::Score { .. } => 10_u64.pow(count.ilog10().saturating_sub(2)),
            _ => 1,
        };
        Self {
            name,
            count,
            most,
            step,
        }
    }

    /// The count times `factor`, if that is another. `round_up` is added before rounding down.
    fn edit(&self, factor: f64, round_up: f64) -> Option<Edit> {
        let (count, step) = (self.count as f64, self.step as f64);
        let steps = (count * (factor - 1.0) / step + round_up).floor();
        let scaled = ((count + steps * step) as u64).clamp(1, self.most);
        (scaled != self.count).then(|| Edit::Goal(self.name.clone(), scaled))
    }
}
