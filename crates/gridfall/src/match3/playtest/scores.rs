//! The spread of scores, in a form that merges exactly and doesn't grow with the games.

use serde::{Deserialize, Serialize};

/// The values that three significant digits can take with one power of ten: 100 to 999.
const PER_DECADE: usize = 900;

/// The games at each score, with scores rounded down to three significant digits.
///
/// It is serialized as pairs of a bucket and its games, without the empty buckets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(usize, u64)>", into = "Vec<(usize, u64)>")]
pub(super) struct Scores {
    /// It ends at the last bucket that holds a game.
    buckets: Vec<u64>,
}

impl Scores {
    pub(super) fn count(&mut self, score: u64) {
        self.add_to(bucket(score), 1);
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (bucket, games) in other.filled() {
            self.add_to(bucket, games);
        }
    }

    /// The lowest score that at least `share` of the games stay at or below.
    pub(super) fn percentile(&self, share: f64) -> Option<u64> {
        let all: u128 = self.filled().map(|(_, games)| u128::from(games)).sum();
        let mut so_far = 0;
        let (bucket, _) = self.filled().find(|&(_, games)| {
            so_far += u128::from(games);
            so_far as f64 / all as f64 >= share
        })?;
        Some(lowest_score(bucket))
    }

    fn add_to(&mut self, bucket: usize, games: u64) {
        if bucket >= self.buckets.len() {
            self.buckets.resize(bucket + 1, 0);
        }
        self.buckets[bucket] += games;
    }

    fn filled(&self) -> impl Iterator<Item = (usize, u64)> {
        let buckets = self.buckets.iter().copied().enumerate();
        buckets.filter(|&(_, games)| games > 0)
    }
}

/// Scores below 1,000 are their own buckets, and each further power of ten adds 900.
fn bucket(mut score: u64) -> usize {
    let mut decades = 0;
    while score >= 1000 {
        score /= 10;
        decades += 1;
    }
    decades * PER_DECADE + score as usize
}

fn lowest_score(bucket: usize) -> u64 {
    let decades = bucket.saturating_sub(100) / PER_DECADE;
    (bucket - decades * PER_DECADE) as u64 * 10_u64.pow(decades as u32)
}

impl From<Scores> for Vec<(usize, u64)> {
    fn from(scores: Scores) -> Self {
        scores.filled().collect()
    }
}

impl TryFrom<Vec<(usize, u64)>> for Scores {
    type Error = &'static str;

    fn try_from(pairs: Vec<(usize, u64)>) -> Result<Self, Self::Error> {
        let mut scores = Self::default();
        for (index, games) in pairs {
            if games == 0 || !(scores.buckets.len()..=bucket(u64::MAX)).contains(&index) {
                return Err("the tally's scores are out of order or out of range");
            }
            scores.add_to(index, games);
        }
        Ok(scores)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_keeps_three_digits() {
        let near_powers = (0..20).flat_map(|power| {
            let round = 10_u64.pow(power);
            [round - 1, round, round + round / 3]
        });
        for score in near_powers.chain(0..3000).chain([u64::MAX]) {
            let digits = score.to_string();
            let kept = format!("{digits:0<width$.3}", width = digits.len());
            assert_eq!(lowest_score(bucket(score)).to_string(), kept);
        }
    }

    #[test]
    fn percentiles_go_by_rank() {
        let mut scores = Scores::default();
        assert_eq!(scores.percentile(0.5), None);
        (1..=10).for_each(|rank| scores.count(rank * 1001));
        let found = [0.0, 0.1, 0.11, 0.5, 0.9, 1.0].map(|share| scores.percentile(share).unwrap());
        assert_eq!(found, [1000, 1000, 2000, 5000, 9000, 10000]);
    }
}
