//! Works out a summary from a tally.

use super::counts::{GoalCounts, STATUSES};
use super::statistics::wilson;
use super::{BlockerSummary, Ending, GoalSummary, Summary, Tally};
use crate::match3::{Game, Goal, Status};
use crate::word::Word;

impl Tally {
    /// Works out the figures.
    pub fn summary(&self) -> Summary {
        let Self { level, counts } = self;
        let (limit, activity) = (level.moves(), counts.activity);
        let can_win = !level.goals().is_empty() && counts.games > 0;
        let wins_by_move: &[u64] = if can_win { &counts.wins_by_move } else { &[] };
        let in_time = || wins_by_move.iter().zip((0..limit).rev());
        let wins: u64 = in_time().map(|(wins, _)| wins).sum();
        let moves_left: u128 = in_time()
            .map(|(&wins, left)| u128::from(wins) * u128::from(left))
            .sum();
        let interval = can_win.then(|| wilson(wins, counts.games));
        let win_curve = wins_by_move.iter().scan(0, |sum, wins| {
            *sum += wins;
            self.per_game(*sum)
        });
        let just_late = wins_by_move.get(limit as usize..(limit + Summary::NEAR_MISS) as usize);

        let endings = self.endings();
        let first_game = |won: bool| {
            let endings = endings.iter().filter(|_| can_win);
            let matching = endings.filter(|ending| (ending.status == Status::Won) == won);
            matching.filter_map(|ending| ending.first_game).min()
        };
        let mut scores = counts.won_scores.clone();
        scores.add(&counts.other_scores);
        let [stripes, bombs, color_bombs, flyers] =
            activity.specials.map(|made| self.per_game(made));
        let goals = level.goals().iter().zip(&counts.goals);
        let goals = goals.map(|(&goal, counts)| self.goal(goal, counts));

        let mut summary = Summary {
            level: level.name().to_owned(),
            games: counts.games,
            moves: limit,
            max_moves: counts.wins_by_move.len() as u32,
            wins,
            win_rate: self.per_game(wins).filter(|_| can_win),
            win_rate_low: interval.map(|[low, _]| low),
            win_rate_high: interval.map(|[_, high]| high),
            moves_left: ratio(moves_left as f64, wins),
            best_5_percent_moves: None,
            moves_played: counts.moves,
            cleared_per_move: ratio(activity.cleared as f64, counts.moves),
            waves_per_move: ratio(activity.waves as f64, counts.moves),
            score_per_game: ratio(counts.score.0 as f64, counts.games),
            shuffles_per_game: self.per_game(counts.shuffles),
            dead_rate: self.per_game(counts.dead),
            unsettled: counts.ending(Status::Unsettled).count,
            undealt: counts.ending(Status::Undealt).count,
            given_up: counts.ending(Status::Playing).count,
            goals: goals.collect(),
            wins_by_move: wins_by_move.to_vec(),
            win_curve: win_curve.collect(),
            leftover: self.rows_of_means(&counts.leftover),
            first_won_game: first_game(true),
            first_lost_game: first_game(false),
            endings,
            near_miss_rate: just_late.and_then(|wins| self.per_game(wins.iter().sum())),
            score_p10: scores.percentile(0.1),
            score_p25: scores.percentile(0.25),
            score_p50: scores.percentile(0.5),
            score_p75: scores.percentile(0.75),
            score_p90: scores.percentile(0.9),
            star_shares: self.star_shares(),
            stripes_per_game: stripes,
            bombs_per_game: bombs,
            color_bombs_per_game: color_bombs,
            flyers_per_game: flyers,
            taps_per_game: self.per_game(activity.taps),
            items_per_game: self.per_game(activity.items),
            grown_per_game: self.per_game(activity.grown),
            redeals_per_game: self.per_game(activity.redeals),
            blockers: self.blockers(),
        };
        summary.best_5_percent_moves = summary.moves_for(0.05);
        summary
    }

    fn endings(&self) -> Vec<Ending> {
        let endings = STATUSES.into_iter().map(|status| {
            let games = self.counts.ending(status);
            Ending {
                status,
                games: games.count,
                first_game: games.first.map(|Word(number)| number),
            }
        });
        let is_listed = |ending: &Ending| ending.status != Status::Playing || ending.games > 0;
        endings.filter(is_listed).collect()
    }

    fn goal(&self, goal: Goal, counts: &GoalCounts) -> GoalSummary {
        let level = &self.level;
        let goals_done = counts.done.0 as f64 / goal.target() as f64;
        GoalSummary {
            goal: goal.name(),
            name: level.goal_name(goal).to_owned(),
            target: goal.target(),
            fail_rate: self.per_game(counts.failed),
            progress: ratio(goals_done, self.counts.games),
            out_of_moves_rate: self.per_game(counts.out_of_moves),
            unfinished: self.rows_of_means(&counts.cells),
        }
    }

    fn star_shares(&self) -> Vec<f64> {
        let (most, games) = (self.level.stars().len(), &self.counts.stars);
        let shares = games[..=most].iter().filter(|_| most > 0);
        let shares = shares.filter_map(|&count| ratio(count as f64, games.iter().sum()));
        shares.collect()
    }

    fn blockers(&self) -> Vec<BlockerSummary> {
        let start = Game::new(&self.level, 0, 0);
        let kinds = self.level.kinds().iter().zip(&self.counts.blockers);
        let blockers = kinds.map(|(rules, &left)| BlockerSummary {
            kind: rules.name().to_owned(),
            start: start.position().blockers(rules.kind()).into(),
            left: self.per_game(left).unwrap_or(0.0),
        });
        let is_present = |blocker: &BlockerSummary| blocker.start > 0 || blocker.left > 0.0;
        blockers.filter(is_present).collect()
    }

    /// The mean for a game of each cell's sum, as rows.
    fn rows_of_means(&self, sums: &[u64]) -> Vec<Vec<f64>> {
        let mean = |&sum| self.per_game(sum).unwrap_or(0.0);
        let rows = sums.chunks(self.level.size().columns());
        rows.map(|row| row.iter().map(mean).collect()).collect()
    }

    fn per_game(&self, sum: u64) -> Option<f64> {
        ratio(sum as f64, self.counts.games)
    }
}

fn ratio(sum: f64, count: u64) -> Option<f64> {
    (count > 0).then(|| sum / count as f64)
}
