//! The figures that a designer reads.

use serde::Serialize;

use super::Tally;

/// The figures of a playtest, as plain data.
///
/// All but the win curve and what is read from it stop at the level's move limit. A figure is
/// `None` where there is nothing to take it from: no games, no wins, or a level without goals.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The level's name.
    pub level: String,
    /// The games played.
    pub games: u64,
    /// The level's move limit.
    pub moves: u32,
    /// The most moves that a game was played on to.
    pub max_moves: u32,
    /// The games won.
    pub wins: u64,
    /// The share of games won.
    pub win_rate: Option<f64>,
    /// The low end of the win rate's 95% Wilson interval.
    pub win_rate_low: Option<f64>,
    /// Its high end.
    pub win_rate_high: Option<f64>,
    /// The mean of the moves left in the games won.
    pub moves_left: Option<f64>,
    /// The moves within which the best 5% of games are won.
    pub best_5_percent_moves: Option<u32>,
    /// The moves played in all games together.
    pub moves_played: u64,
    /// The mean of the tiles that a move clears.
    pub cleared_per_move: Option<f64>,
    /// The mean of the waves of a move.
    pub waves_per_move: Option<f64>,
    /// The mean score.
    pub score_per_game: Option<f64>,
    /// The mean number of shuffles.
    pub shuffles_per_game: Option<f64>,
    /// The share of games that met a board with no legal swap while moves were left.
    pub dead_rate: Option<f64>,
    /// The games that ended in a cascade that never settled.
    pub unsettled: u64,
    /// The games for which no start board was found.
    pub undealt: u64,
    /// The games in which the bot gave up or chose an illegal swap.
    pub given_up: u64,
    /// How each goal fared.
    pub goals: Vec<GoalSummary>,
    /// The games won on move 1, 2 and so on to `max_moves`. Empty without goals or games.
    pub wins_by_move: Vec<u64>,
    /// The win rate with a limit of 1 move, 2 and so on. As long as `wins_by_move`.
    pub win_curve: Vec<f64>,
    /// The mean layers of obstacles left in each cell, as rows.
    pub leftover: Vec<Vec<f64>>,
}

/// How one goal fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoalSummary {
    /// The goal's [name](crate::match3::Goal::name).
    pub goal: &'static str,
    /// What it asks for.
    pub target: u64,
    /// The share of games that missed it.
    pub fail_rate: Option<f64>,
    /// The mean share of it that was done.
    pub progress: Option<f64>,
}

impl Summary {
    /// The lowest move limit, up to `max_moves`, that gives at least `win_rate`.
    pub fn moves_for(&self, win_rate: f64) -> Option<u32> {
        let index = self.win_curve.iter().position(|&rate| rate >= win_rate)?;
        Some(index as u32 + 1)
    }
}

impl Tally {
    /// Works out the figures.
    pub fn summary(&self) -> Summary {
        let Self { level, counts } = self;
        let limit = level.moves();
        let per_game = |sum: f64| ratio(sum, counts.games);
        let can_win = !level.goals().is_empty() && counts.games > 0;
        let wins_by_move = if can_win {
            &counts.wins_by_move[..]
        } else {
            &[]
        };
        let in_time = || wins_by_move.iter().zip((0..limit).rev());
        let wins: u64 = in_time().map(|(wins, _)| wins).sum();
        let moves_left: u128 = in_time()
            .map(|(&wins, left)| u128::from(wins) * u128::from(left))
            .sum();
        let interval = can_win.then(|| wilson(wins, counts.games));
        let running = wins_by_move.iter().scan(0, |sum, wins| {
            *sum += wins;
            per_game(*sum as f64)
        });
        let goals = level
            .goals()
            .iter()
            .enumerate()
            .map(|(index, goal)| GoalSummary {
                goal: goal.name(),
                target: goal.target(),
                fail_rate: per_game(counts.failed[index] as f64),
                progress: per_game(counts.done[index].0 as f64 / goal.target() as f64),
            });
        let mean = |&layers: &u64| per_game(layers as f64).unwrap_or(0.0);
        let leftover = counts.leftover.chunks(level.size().columns());
        let mut summary = Summary {
            level: level.name().to_owned(),
            games: counts.games,
            moves: limit,
            max_moves: counts.wins_by_move.len() as u32,
            wins,
            win_rate: per_game(wins as f64).filter(|_| can_win),
            win_rate_low: interval.map(|[low, _]| low),
            win_rate_high: interval.map(|[_, high]| high),
            moves_left: ratio(moves_left as f64, wins),
            best_5_percent_moves: None,
            moves_played: counts.moves,
            cleared_per_move: ratio(counts.cleared as f64, counts.moves),
            waves_per_move: ratio(counts.waves as f64, counts.moves),
            score_per_game: per_game(counts.score.0 as f64),
            shuffles_per_game: per_game(counts.shuffles as f64),
            dead_rate: per_game(counts.dead as f64),
            unsettled: counts.unsettled,
            undealt: counts.undealt,
            given_up: counts.given_up,
            goals: goals.collect(),
            wins_by_move: wins_by_move.to_vec(),
            win_curve: running.collect(),
            leftover: leftover.map(|row| row.iter().map(mean).collect()).collect(),
        };
        summary.best_5_percent_moves = summary.moves_for(0.05);
        summary
    }
}

fn ratio(sum: f64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}

/// The 95% Wilson score interval, which stays sound at rates near 0 and 1.
fn wilson(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    // The high end is the losses' low end. Written so, no wins or no losses give exactly 0 or 1.
    let low = |hits: u64| {
        let (hits, games) = (hits as f64, games as f64);
        let spread = Z * (Z * Z + 4.0 * hits * (games - hits) / games).sqrt();
        2.0 * hits * hits / (games * (2.0 * hits + Z * Z + spread))
    };
    [low(wins), 1.0 - low(games - wins)]
}

#[cfg(test)]
mod tests {
    use super::wilson;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |wins, games| wilson(wins, games).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(81, 263), [0.2553, 0.3662]);
        assert_eq!(rounded(1, 29), [0.0061, 0.1718]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!((wilson(0, 7)[0], wilson(7, 7)[1]), (0.0, 1.0));
    }
}
