//! What tuning changes in each level, or why it can't reach the target.

use gridfall::Runner;
use gridfall::match3::balance::{Miss, Tuner, Tuning, Vary};
use gridfall::match3::{Bot, Edit, Level};
use gridfall::text::{InputError, decode, printable};
use serde::Serialize;
use serde_json::{Value, json};

use super::in_the_form_of;
use crate::match3::levels::{LevelFile, labels};
use crate::match3::player::Player;
use crate::match3::playtest::table::{interval, main_cause};
use crate::table::{aligned, percent};

/// The parts of a level that may be varied, by the names that users give them.
pub const PARTS: [(&str, Vary); 3] = [
    ("moves", Vary::Moves),
    ("goals", Vary::Goals),
    ("weights", Vary::Weights),
];

/// One level's tuning. It serializes as the object that the command and Python give.
#[derive(Serialize)]
pub struct TuningReport {
    /// The level as it was.
    #[serde(skip)]
    pub source: LevelFile,
    /// The edits to make. There are none after a miss.
    #[serde(skip)]
    edits: Vec<Edit>,
    #[serde(skip)]
    interval: Option<String>,
    level: String,
    file: Option<String>,
    target_win_rate: Option<f64>,
    /// Whether the target is met.
    pub met: bool,
    miss: Option<Miss>,
    reason: Option<String>,
    win_rate_before: Option<f64>,
    win_rate: Option<f64>,
    win_rate_low: Option<f64>,
    win_rate_high: Option<f64>,
    games: u64,
    moves: u32,
    changes: Vec<Change>,
    /// Whether the file was changed.
    pub written: bool,
}

/// A key of a level, with its old and its new value.
#[derive(Serialize)]
struct Change {
    key: String,
    from: Value,
    to: Value,
}

/// Why a file can't be given its changes.
#[derive(Debug, thiserror::Error)]
pub enum RewriteError {
    /// It is no valid level, before or after the changes.
    #[error(transparent)]
    Invalid(#[from] InputError),
    /// It holds another level by now.
    #[error("it was changed while it was being tuned")]
    Changed,
}

impl TuningReport {
    /// Tunes a level to `target`, or else to its own. It is `None` where `runner` was canceled.
    pub fn run<B: Bot + Clone + Sync>(
        tuner: &Tuner,
        source: LevelFile,
        target: Option<f64>,
        bot: &B,
        runner: &Runner,
    ) -> Option<Self> {
        let (level, own_target) = (source.level.clone(), source.level.target_win_rate());
        let mut report = Self {
            edits: Vec::new(),
            interval: None,
            level: level.name().to_owned(),
            file: source.file.clone(),
            target_win_rate: target.or(own_target),
            met: false,
            miss: None,
            reason: Some("it has no target win rate.".into()),
            win_rate_before: None,
            win_rate: None,
            win_rate_low: None,
            win_rate_high: None,
            games: 0,
            moves: level.moves(),
            changes: Vec::new(),
            written: false,
            source,
        };
        let Some(target) = report.target_win_rate else {
            return Some(report);
        };
        let tuning = tuner.tune(&level, target, bot, runner)?;
        let summary = &tuning.summary;
        if tuning.miss.is_none() {
            // An old target that stayed in the file would have the next run undo this one.
            let is_stale = own_target.is_some_and(|own| own != target);
            report.edits.clone_from(&tuning.edits);
            report
                .edits
                .extend(is_stale.then_some(Edit::TargetWinRate(target)));
            report.moves = summary.moves;
        }
        Some(Self {
            interval: interval(summary),
            met: tuning.miss.is_none(),
            miss: tuning.miss,
            reason: tuning
                .miss
                .map(|miss| reason(miss, tuner, &level, target, &tuning)),
            win_rate_before: tuning.win_rate_before,
            win_rate: summary.win_rate,
            win_rate_low: summary.win_rate_low,
            win_rate_high: summary.win_rate_high,
            games: summary.games,
            changes: changes(&level, &report.edits),
            ..report
        })
    }

    /// Whether there is anything to change.
    pub fn has_changes(&self) -> bool {
        !self.edits.is_empty()
    }

    /// The level with its changes.
    ///
    /// # Errors
    ///
    /// Fails where they make its text longer than a level's may be.
    pub fn tuned(&self) -> Result<Level, InputError> {
        self.source.level.edited(&self.edits)
    }

    /// The new contents of the level's file, which holds `bytes` now. Its encoding and line ends
    /// are kept, like its comments and layout.
    ///
    /// # Errors
    ///
    /// Fails where the file no longer holds the level that was tuned.
    pub fn rewrite(&self, bytes: &[u8]) -> Result<Vec<u8>, RewriteError> {
        // A level that takes its name from its file must not be given a `name` key.
        let saved: Level = decode(bytes)?.parse()?;
        if saved.clone().or_named(&self.level) != self.source.level {
            return Err(RewriteError::Changed);
        }
        Ok(in_the_form_of(bytes, saved.edited(&self.edits)?.text()))
    }
}

fn changes(level: &Level, edits: &[Edit]) -> Vec<Change> {
    let change = |edit: &Edit| {
        let (key, from, to) = match edit {
            Edit::Moves(moves) => ("moves".into(), json!(level.moves()), json!(moves)),
            Edit::Goal(name, count) => {
                let mut goals = level.goals().iter();
                let goal = goals.find(|&&goal| level.goal_name(goal) == name)?;
                (format!("goals.{name}"), json!(goal.target()), json!(count))
            }
            Edit::Weights(weights) => ("weights".into(), json!(level.weights()), json!(weights)),
            Edit::Stars(stars) => ("stars".into(), json!(level.stars()), json!(stars)),
            Edit::TargetWinRate(rate) => {
                let old = level.target_win_rate();
                ("target_win_rate".into(), json!(old), json!(rate))
            }
            _ => return None,
        };
        Some(Change { key, from, to })
    };
    edits.iter().filter_map(change).collect()
}

/// The changes on one line, as in `moves 20 -> 18, red 30 -> 31`.
fn describe(changes: &[Change]) -> Option<String> {
    let described = changes.iter().map(|Change { key, from, to }| match &**key {
        "stars" | "weights" => {
            let numbers = to
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_f64);
            let numbers: Vec<_> = numbers.map(|number| number.to_string()).collect();
            format!("{key} {}", numbers.join("/"))
        }
        _ => format!("{} {from} -> {to}", key.trim_start_matches("goals.")),
    });
    described.reduce(|all, one| format!("{all}, {one}"))
}

/// Why the target was missed, what came closest, and what might help.
fn reason(miss: Miss, tuner: &Tuner, level: &Level, target: f64, tuning: &Tuning) -> String {
    let (summary, limits) = (&tuning.summary, tuner.moves_for(level));
    let Some(rate) = summary.win_rate.map(percent) else {
        return "it has no goals, so it has no win rate.".into();
    };
    let mut out = String::from(match miss {
        Miss::TooHard => "it is too hard within what may be varied.",
        Miss::TooEasy => "it is too easy within what may be varied.",
        Miss::TooCoarse => "the smallest step that may be taken jumps over the target.",
        _ => "fresh games did not confirm the result, so play more games.",
    });
    out += &match describe(&changes(level, &tuning.edits)) {
        Some(changes) => format!(" The closest draft ({changes}) wins {rate}."),
        None => " It comes closest as it is.".into(),
    };
    if let Some(cause) = main_cause(summary).filter(|_| miss == Miss::TooHard) {
        out += &format!(" What fails most is {cause}.");
    }
    if let Some(moves) = summary
        .moves_for(target)
        .filter(|moves| !limits.contains(moves))
    {
        out += &format!(" It would take a limit of {moves}.");
    }
    if miss != Miss::Unconfirmed {
        let is_all = (0..level.goals().len()).all(|index| level.goal_is_all(index));
        if is_all && tuner.varies(Vary::Goals) {
            out += " Goals written \"all\" are never changed.";
        }
        if !tuner.varies(Vary::Weights) {
            out += " Varying weights too may help.";
        }
    }
    out
}

/// A row for each level with its changes, and then the reasons for the misses.
pub fn to_text(player: &Player, seed: u64, reports: &[TuningReport]) -> String {
    let labels = labels(reports.iter().map(|report| &report.source));
    let headings = ["level", "target", "before", "after", "95% interval"];
    let mut rows = vec![headings.map(String::from).to_vec()];
    let mut changes = vec!["changes".to_owned()];
    let mut reasons = String::new();
    for (label, report) in labels.into_iter().zip(reports) {
        if let Some(reason) = &report.reason {
            reasons += &format!("{label}: {}\n", printable(reason));
        }
        let cells = [
            Some(label),
            report.target_win_rate.map(percent),
            report.win_rate_before.map(percent),
            report.win_rate.map(percent).filter(|_| report.met),
            report.interval.clone().filter(|_| report.met),
        ];
        rows.push(cells.map(|cell| cell.unwrap_or("-".into())).to_vec());
        let nothing = if report.met {
            "none"
        } else {
            "none; see below"
        };
        changes.push(describe(&report.changes).unwrap_or(nothing.into()));
    }
    let table = aligned(&rows);
    let lines = table.lines().zip(changes);
    let lines = lines.map(|(row, changes)| format!("{row}  {}\n", printable(&changes)));
    let gap = if reasons.is_empty() { "" } else { "\n" };
    let fresh_seed = seed.wrapping_add(1);
    let setting = format!("{player}, tuned on seed {seed} and confirmed on seed {fresh_seed}.");
    format!("{setting}\n\n{}{gap}{reasons}", lines.collect::<String>())
}
