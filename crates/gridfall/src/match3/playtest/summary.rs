//! The figures that a designer reads.

use serde::{Serialize, Serializer};

use crate::match3::Status;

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
    /// The mean layers of all blockers left in each cell, as rows.
    pub leftover: Vec<Vec<f64>>,
    /// The games that ended in each way. It is serialized as a map from a status to its games.
    #[serde(serialize_with = "by_status")]
    pub endings: Vec<Ending>,
    /// The number of the first game that was won.
    pub first_won_game: Option<u64>,
    /// The number of the first game that was lost.
    pub first_lost_game: Option<u64>,
    /// The share of games that were lost, but won within [`NEAR_MISS`](Self::NEAR_MISS) more
    /// moves. It is `None` where games didn't play on so far.
    pub near_miss_rate: Option<f64>,
    /// The score that a tenth of the games stay at or below. Like the other percentiles, it is
    /// rounded down to three significant digits.
    pub score_p10: Option<u64>,
    /// The scores' lower quartile.
    pub score_p25: Option<u64>,
    /// The median score.
    pub score_p50: Option<u64>,
    /// The scores' upper quartile.
    pub score_p75: Option<u64>,
    /// The score that nine tenths of the games stay at or below.
    pub score_p90: Option<u64>,
    /// The shares of the won games that earn no star, one star and so on, or of all games in a
    /// level without goals. Empty without stars or such games.
    pub star_shares: Vec<f64>,
    /// The mean number of stripes made.
    pub stripes_per_game: Option<f64>,
    /// The mean number of bombs made.
    pub bombs_per_game: Option<f64>,
    /// The mean number of color bombs made.
    pub color_bombs_per_game: Option<f64>,
    /// The mean number of flyers made.
    pub flyers_per_game: Option<f64>,
    /// The mean number of moves that tapped a special.
    pub taps_per_game: Option<f64>,
    /// The mean number of items that left by an exit.
    pub items_per_game: Option<f64>,
    /// The mean number of cells that a blocker spread to or was made in.
    pub grown_per_game: Option<f64>,
    /// The mean number of times that the tiles were given new colors.
    pub redeals_per_game: Option<f64>,
    /// Each kind of blocker that the level starts with, or that some game ended with.
    pub blockers: Vec<BlockerSummary>,
}

/// How one goal fared.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GoalSummary {
    /// The goal's [name](crate::match3::Goal::name), which can't tell what a level calls a kind
    /// of its own.
    #[serde(skip)]
    pub goal: &'static str,
    /// The goal's key in the level.
    #[serde(rename = "goal")]
    pub name: String,
    /// What it asks for.
    pub target: u64,
    /// The share of games that missed it.
    pub fail_rate: Option<f64>,
    /// The mean share of it that was done.
    pub progress: Option<f64>,
    /// The share of games that ran out of moves short of it. Games that ended in another way
    /// count in `fail_rate` only.
    pub out_of_moves_rate: Option<f64>,
    /// For each cell, the share of games that missed the goal with work left in that cell: its
    /// kind of blocker, or for a kind that paints, no paint. As rows, or empty for a goal that
    /// names no kind.
    pub unfinished: Vec<Vec<f64>>,
}

/// What became of one kind of blocker.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BlockerSummary {
    /// The kind's name in the level.
    pub kind: String,
    /// Its layers on the board at the start.
    pub start: u64,
    /// The mean of its layers on the board at the end. A kind that spreads, spawns or is made may
    /// end with more than it began with.
    pub left: f64,
}

/// The games that ended in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// How they ended. [`Status::Playing`] is listed only where a bot gave up.
    pub status: Status,
    /// How many they are.
    pub games: u64,
    /// The lowest of their numbers.
    pub first_game: Option<u64>,
}

fn by_status<S: Serializer>(endings: &[Ending], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(endings.iter().map(|ending| (ending.status, ending.games)))
}

impl Summary {
    /// The most moves by which a near miss is lost.
    pub const NEAR_MISS: u32 = 2;

    /// The lowest move limit, up to `max_moves`, that gives at least `win_rate`.
    pub fn moves_for(&self, win_rate: f64) -> Option<u32> {
        let index = self.win_curve.iter().position(|&rate| rate >= win_rate)?;
        Some(index as u32 + 1)
    }
}
