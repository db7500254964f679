//! The skill that fits players, and where it doesn't.

use gridfall::Runner;
use gridfall::match3::balance::sheet::Entry;
use gridfall::match3::balance::{Calibration, Calibrator, LevelFit, Observed};
use serde::Serialize;

use super::{listed, points};
use crate::match3::levels::{LevelFile, labels};
use crate::table::{aligned, percent};

/// The most levels that the text lists.
const LISTED_LEVELS: usize = 10;

/// The levels that have both goals and players' figures.
pub struct Sample {
    levels: Vec<LevelFile>,
    observed: Vec<Observed>,
}

/// A calibration. It serializes as the object that the command and Python give.
#[derive(Serialize)]
pub struct CalibrationReport {
    #[serde(flatten)]
    calibration: Calibration,
    /// The levels, with the widest disagreement first.
    levels: Vec<LevelRow>,
}

#[derive(Serialize)]
struct LevelRow {
    #[serde(skip)]
    label: String,
    level: String,
    file: Option<String>,
    #[serde(flatten)]
    fit: LevelFit,
    /// The players' win rate minus the bot's.
    difference: f64,
}

impl Sample {
    /// Joins each of `levels` with its one of `rows`, and adds a note on the levels that can't be
    /// used to `notes`.
    ///
    /// # Errors
    ///
    /// Says so where no level can be used.
    pub fn new(
        levels: Vec<LevelFile>,
        rows: &[Option<Entry>],
        notes: &mut Vec<String>,
    ) -> Result<Self, &'static str> {
        let (mut used, mut observed) = (Vec::new(), Vec::new());
        let (mut without_figures, mut without_goals) = (Vec::new(), Vec::new());
        for ((label, source), row) in labels(levels.iter()).into_iter().zip(levels).zip(rows) {
            let figures = row
                .as_ref()
                .and_then(|row| Some((row.win_rate?, row.attempts)));
            match figures.map(|(rate, attempts)| Observed::new(&source.level, rate, attempts)) {
                None => without_figures.push(label),
                Some(None) => without_goals.push(label),
                Some(Some(one)) => {
                    observed.push(one);
                    used.push(source);
                }
            }
        }
        notes.extend(listed(
            "left out, with no players' figures",
            &without_figures,
        ));
        notes.extend(listed("left out, with no goals", &without_goals));
        let levels = used;
        match observed.is_empty() {
            true => Err(
                "no level has both goals and a row of players' figures; a row names a level by its name or its file",
            ),
            false => Ok(Self { levels, observed }),
        }
    }

    /// Fits the skill. It is `None` where `runner` was canceled before any skill was played.
    pub fn calibrate(self, calibrator: &Calibrator, runner: &Runner) -> Option<CalibrationReport> {
        let calibration = calibrator.run(&self.observed, runner)?;
        let named = labels(self.levels.iter()).into_iter().zip(self.levels);
        let rows = named.zip(&calibration.levels);
        let rows = rows.map(|((label, LevelFile { level, file }), &fit)| LevelRow {
            label,
            level: level.name().to_owned(),
            file,
            fit,
            difference: fit.players_win_rate - fit.bot_win_rate,
        });
        let mut levels: Vec<_> = rows.collect();
        levels.sort_by(|a, b| b.difference.abs().total_cmp(&a.difference.abs()));
        Some(CalibrationReport {
            calibration,
            levels,
        })
    }
}

impl CalibrationReport {
    /// The skill, its errors, and the levels where players and bot disagree most. `was_fitted` is
    /// false where the user gave the skill.
    pub fn to_text(&self, was_fitted: bool) -> String {
        let Calibration { skill, error, .. } = self.calibration;
        let count = self.levels.len();
        let levels = format!("{count} level{}", if count == 1 { "" } else { "s" });
        let mut out = match (was_fitted, skill.get()) {
            (false, _) => format!("Skill {skill} was tried on {levels}.\n"),
            (_, 0.0) => {
                format!("Skill 0 fits best on {levels}, and the players may be weaker still.\n")
            }
            (_, 1.0) => {
                format!("Skill 1 fits best on {levels}, and the players may be stronger still.\n")
            }
            _ => format!("Skill {skill} fits the players on {levels}.\n"),
        };
        let errors = [
            ("on these levels", Some(error)),
            (
                "on a level left out of the fit",
                self.calibration.held_out_error.filter(|_| was_fitted),
            ),
            (
                "with no bot, from the other levels' mean",
                self.calibration.baseline_error,
            ),
        ];
        let errors = errors.into_iter().filter_map(|(name, error)| {
            Some(vec![name.to_owned(), format!("{:.1}", 100.0 * error?)])
        });
        let headings = ["mean error in win rate", "points"]
            .map(String::from)
            .to_vec();
        out += &format!(
            "\n{}",
            aligned(&Vec::from_iter([headings].into_iter().chain(errors)))
        );

        let headings = ["disagree most", "attempts", "players", "bot", "difference"];
        let mut rows = vec![headings.map(String::from).to_vec()];
        rows.extend(self.levels.iter().take(LISTED_LEVELS).map(|row| {
            vec![
                row.label.clone(),
                row.fit.attempts.map_or("-".into(), |all| all.to_string()),
                percent(row.fit.players_win_rate),
                percent(row.fit.bot_win_rate),
                points(row.difference),
            ]
        }));
        out + "\n" + &aligned(&rows)
    }
}
