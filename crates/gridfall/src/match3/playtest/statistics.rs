//! Confidence intervals, all at 95%.

use crate::interval::{self, Z};

/// The Wilson score interval of a win rate.
pub(super) fn wilson(wins: u64, games: u64) -> [f64; 2] {
    interval::wilson(wins as f64, games as f64)
}

/// The interval of a change in win rate, from `games` pairs of games: `gained` pairs were won only
/// after the change, and `lost` pairs only before it.
///
/// It is Bonett and Price's interval: Wald's, after adding one pair of each of those two kinds.
pub(in crate::match3) fn paired_interval(gained: u64, lost: u64, games: u64) -> [f64; 2] {
    let pairs = games as f64 + 2.0;
    let [gained, lost] = [gained, lost].map(|count| (count as f64 + 1.0) / pairs);
    let change = gained - lost;
    let spread = Z * ((gained + lost - change * change) / pairs).sqrt();
    [(change - spread).max(-1.0), (change + spread).min(1.0)]
}

/// The standard error of a win rate near `rate` that is measured on `games` games.
pub(in crate::match3) fn standard_error(rate: f64, games: u64) -> f64 {
    (rate * (1.0 - rate) / games as f64).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, games| wilson(wins, games).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(81, 263), [0.2553, 0.3662]);
        assert_eq!(rounded(1, 29), [0.0061, 0.1718]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!((wilson(0, 7)[0], wilson(7, 7)[1]), (0.0, 1.0));
    }

    #[test]
    fn the_paired_interval_holds_the_true_change_19_times_in_20() {
        let mut random = Random::new(0, 0, 0);
        // The percentages of pairs that are gained and lost.
        for (gained, lost) in [(25, 25), (30, 15), (5, 0), (2, 6)] {
            let truth = (f64::from(gained) - f64::from(lost)) / 100.0;
            let holds = (0..2000).filter(|_| {
                let rolls: Vec<_> = (0..300).map(|_| random.below(100)).collect();
                let below = |bound| rolls.iter().filter(|&&roll| roll < bound).count() as u64;
                let [low, high] =
                    paired_interval(below(gained), below(gained + lost) - below(gained), 300);
                (low..=high).contains(&truth)
            });
            let held = holds.count();
            assert!((1860..1950).contains(&held), "{gained} {lost}: {held}");
        }
    }
}
