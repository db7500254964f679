//! Controllers that take the placement with the highest weighted sum of features.

use fearless_simd::{Level, dispatch};

use super::choice::{Batch, Choice};
use super::{Feature, Features};
use crate::Random;
use crate::stacker::{Placement, Player, View};

/// The largest fixed-point weight. A low board's features sum to less than 2,000, and each may
/// count twice, so a weighted sum fits in 32 bits.
const LARGEST: f64 = 500_000.0;

/// The published controllers, with weights in the order of [`Feature::ALL`].
#[rustfmt::skip]
const PUBLISHED: [(&str, &[f64]); 4] = [
    ("dellacherie", &[-1.0, 1.0, -1.0, -1.0, -4.0, -1.0]),
    ("bcts", &[-12.63, 6.60, -9.22, -19.77, -13.08, -10.49, -1.61, -24.04]),
    ("dt10", &[-2.18, 2.42, -2.17, -3.31, 0.95, -2.22, -0.81, -9.65, 1.27]),
    ("dt20", &[-2.68, 1.38, -2.41, -6.32, 2.03, -2.71, -0.43, -9.48, 0.89]),
];

/// Why numbers make no [`Weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// There are more weights than features.
    #[error("there are only {} features to weigh", Feature::COUNT)]
    TooMany,
    /// A weight is infinite or not a number.
    #[error("a weight must be a finite number")]
    NotFinite,
}

/// A weight for each [`Feature`], and the [`Player`] that plays by them.
///
/// It takes the placement with the highest weighted sum, and never a losing one while another
/// exists. Where the rules have a hold, it also weighs the piece that a hold would bring. Ties go to the
/// current piece, then to the first in the order of [`Placements`](crate::stacker::Placements).
///
/// Weights are rounded to at least five significant digits of the largest, and summed as
/// integers, so every processor picks the same move.
///
/// ```
/// use gridfall::stacker::{Feature, Weights};
///
/// let weights: Weights = "landing_height = -1\nholes = -4".parse()?;
/// assert_eq!(weights.get(Feature::CoveredCells), -4.0);
/// assert_eq!(weights.get(Feature::Wells), 0.0);
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// The weight of one stored unit of each feature, times twice the scale.
    fixed: [i32; Feature::COUNT],
    scale: f64,
}

impl Weights {
    /// Weights in the order of [`Feature::ALL`]. Those left off the end are zero.
    ///
    /// # Errors
    ///
    /// Where there are more weights than features, or one is not finite.
    pub fn new(weights: &[f64]) -> Result<Self, WeightsError> {
        if weights.len() > Feature::COUNT {
            return Err(WeightsError::TooMany);
        }
        if !weights.iter().all(|weight| weight.is_finite()) {
            return Err(WeightsError::NotFinite);
        }
        // A power of ten, so that weights with a few decimals stay exact and tie as they should.
        let largest = weights
            .iter()
            .fold(0.0, |all, weight| weight.abs().max(all));
        let mut scale = 1.0;
        while largest * scale > LARGEST {
            scale /= 10.0;
        }
        while largest > 0.0 && largest * scale * 10.0 <= LARGEST && scale < 1e300 {
            scale *= 10.0;
        }
        let mut fixed = [0; Feature::COUNT];
        for ((fixed, weight), feature) in fixed.iter_mut().zip(weights).zip(Feature::ALL) {
            *fixed = (weight * scale).round() as i32 * i32::from(2 / feature.units());
        }
        Ok(Self { fixed, scale })
    }

    /// The names of the published controllers: `dellacherie`, `bcts`, `dt10` and `dt20`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        PUBLISHED.iter().map(|&(name, _)| name)
    }

    /// The published controller with one of those [`names`](Self::names).
    pub fn named(name: &str) -> Option<Self> {
        let (_, weights) = PUBLISHED.iter().find(|&&(known, _)| known == name)?;
        Self::new(weights).ok()
    }

    /// The weight of `feature`, as rounded.
    pub fn get(&self, feature: Feature) -> f64 {
        f64::from(self.fixed[feature as usize] * i32::from(feature.units()) / 2) / self.scale
    }

    /// The weighted sum of `features`.
    pub fn value(&self, features: &Features) -> f64 {
        self.sum(features) as f64 / 2.0 / self.scale
    }

    #[inline]
    fn sum(&self, features: &Features) -> i64 {
        let term = |(&weight, value)| i64::from(weight) * i64::from(value);
        self.fixed.iter().zip(features.0).map(term).sum()
    }

    #[inline]
    pub(super) fn pick_at(&self, level: Level, view: &View<'_>) -> Option<Placement> {
        let (rules, board, piece) = (view.rules(), view.position().board(), view.current());
        let best = if !Choice::is_low(board, rules.height()) {
            None
        } else if rules.drops_straight() {
            self.best_in(level, Batch::drops(piece), view)
                .map(|best| best.placement(piece))
        } else if rules.reaches_every_drop(board) {
            self.best_reachable(level, view)
        } else {
            None
        };
        best.or_else(|| self.best_of_all(level, view))
    }

    /// The best of the straight drops and tucks on a low stack, where none loses.
    fn best_reachable(&self, level: Level, view: &View<'_>) -> Option<Placement> {
        let mut best = None;
        for piece in view.pieces() {
            let found = view.position().with_placements(view.rules(), piece, |all| {
                let (mut found, mut tucks) =
                    (self.best_in(level, Batch::drops(piece), view), all.tucks());
                while let Some(batch) = Batch::take(&mut tucks) {
                    found = found.max(self.best_in(level, &[batch], view));
                }
                Some((found?.sum(), all.find(found?.placement(piece))?))
            });
            best = better(best, found);
        }
        best.map(|(_, placement)| placement)
    }

    fn best_in(&self, level: Level, batches: &[Batch], view: &View<'_>) -> Option<Choice> {
        let (board, height) = (view.position().board(), view.rules().height());
        let weights = &self.fixed;
        if weights[Feature::BASIC..].iter().all(|&weight| weight == 0) {
            dispatch!(level, simd => Choice::best::<_, false>(simd, batches, board, height, weights))
        } else {
            dispatch!(level, simd => Choice::best::<_, true>(simd, batches, board, height, weights))
        }
    }

    /// The best placement on any stack. It also finds the best of those that all lose.
    #[cold]
    fn best_of_all(&self, level: Level, view: &View<'_>) -> Option<Placement> {
        let mut best = None;
        for piece in view.pieces() {
            for (placement, features) in view.placements(piece).features_at(level) {
                let survives = !view.loses(placement);
                best = better(best, Some(((survives, self.sum(&features)), placement)));
            }
        }
        best.map(|(_, placement)| placement)
    }
}

impl Player for Weights {
    #[inline]
    fn pick(&mut self, view: &View<'_>, _: &mut Random) -> Option<Placement> {
        self.pick_at(crate::simd::level(), view)
    }
}

/// The candidate with the higher key, or the earlier where they tie.
#[inline(always)]
fn better<K: Ord + Copy>(
    earlier: Option<(K, Placement)>,
    later: Option<(K, Placement)>,
) -> Option<(K, Placement)> {
    let key = |candidate: Option<(K, Placement)>| candidate.map(|(key, _)| key);
    if key(later) > key(earlier) {
        later
    } else {
        earlier
    }
}
