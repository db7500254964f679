//! Controllers that take the placement with the highest weighted sum of features.

use fearless_simd::{Level, dispatch};

use super::choice::{Batch, Choice};
use super::{Feature, Features};
use crate::Random;
use crate::stacker::{Bot, Game, Piece, Placement};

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

/// A weight for each [`Feature`], and the [`Bot`] that plays by them.
///
/// It takes the placement with the highest weighted sum, and never a losing one while another
/// exists. Under guideline rules it also weighs the piece that a hold would bring. Ties go to the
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
    pub(super) fn choose_at(&self, level: Level, game: &Game) -> Option<Placement> {
        let (rules, piece) = (game.rules(), game.current());
        let best = if game.is_over() {
            return None;
        } else if !Choice::is_low(game.board(), rules.height()) {
            None
        } else if rules.is_research() {
            self.best_in(level, Batch::drops(piece), game)
                .map(|best| best.placement(piece))
        } else {
            self.best_reachable(level, game)
        };
        best.or_else(|| self.best_of_all(level, game))
    }

    /// The best placement on a low stack under guideline rules, where none loses.
    fn best_reachable(&self, level: Level, game: &Game) -> Option<Placement> {
        let mut best = None;
        for piece in choices(game) {
            let all = game.rules().placements(game.board(), piece);
            let (mut found, mut tucks) =
                (self.best_in(level, Batch::drops(piece), game), all.tucks());
            while let Some(batch) = Batch::take(&mut tucks) {
                found = found.max(self.best_in(level, &[batch], game));
            }
            let listed = |found: Choice| Some((found.sum(), all.find(found.placement(piece))?));
            best = better(best, found.and_then(listed));
        }
        best.map(|(_, placement)| placement)
    }

    fn best_in(&self, level: Level, batches: &[Batch], game: &Game) -> Option<Choice> {
        let (board, height, weights) = (game.board(), game.rules().height(), &self.fixed);
        if weights[Feature::BASIC..].iter().all(|&weight| weight == 0) {
            dispatch!(level, simd => Choice::best::<_, false>(simd, batches, board, height, weights))
        } else {
            dispatch!(level, simd => Choice::best::<_, true>(simd, batches, board, height, weights))
        }
    }

    /// The best placement on any stack. It also finds the best of those that all lose.
    #[cold]
    fn best_of_all(&self, level: Level, game: &Game) -> Option<Placement> {
        let mut best = None;
        for piece in choices(game) {
            for (placement, features) in game
                .rules()
                .placements(game.board(), piece)
                .features_at(level)
            {
                let survives = !game.is_lost_by(placement);
                best = better(best, Some(((survives, self.sum(&features)), placement)));
            }
        }
        best.map(|(_, placement)| placement)
    }
}

impl Bot for Weights {
    #[inline]
    fn choose(&mut self, game: &Game, _: &mut Random) -> Option<Placement> {
        self.choose_at(crate::simd::level(), game)
    }
}

/// The current piece, then a different one that a hold would bring.
#[inline(always)]
fn choices(game: &Game) -> impl Iterator<Item = Piece> {
    let alternate = game.alternate().filter(|&piece| piece != game.current());
    std::iter::once(game.current()).chain(alternate)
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
