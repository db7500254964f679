//! Two drafts of a level or an episode, side by side.

use std::path::Path;

use gridfall::Runner;
use gridfall::draw::escape;
use gridfall::match3::Bot;
use gridfall::match3::balance::Comparison;
use serde::Serialize;

use super::{listed, points};
use crate::match3::levels::{LevelFile, labels};
use crate::match3::page::{figure, page};
use crate::match3::playtest::charts::overlaid_curves;
use crate::match3::playtest::details::curve_lines;
use crate::match3::playtest::{LevelReport, Settings};
use crate::plot::{Plot, Series};
use crate::table::{aligned, html, percent};

/// Two drafts of one level. It serializes as the object that the command and Python give.
#[derive(Serialize)]
pub struct PairReport {
    level: String,
    /// The games that were played of each draft.
    pub games: u64,
    win_rate_a: Option<f64>,
    win_rate_b: Option<f64>,
    difference: Option<f64>,
    difference_low: Option<f64>,
    difference_high: Option<f64>,
    significant: bool,
    a: LevelReport,
    b: LevelReport,
}

/// Pairs the levels of two sets by their files' names without endings, and what is left of them
/// by the levels' names. Where the user named two single levels (`are_single`), those are a pair
/// whatever they are called. A note on the levels without a partner is added to `notes`.
///
/// # Errors
///
/// Says so where there is no pair.
pub fn pair_up(
    [a, b]: [Vec<LevelFile>; 2],
    are_single: bool,
    notes: &mut Vec<String>,
) -> Result<Vec<[LevelFile; 2]>, &'static str> {
    let keys: [fn(&LevelFile) -> Option<&str>; 2] = [
        |one| Path::new(one.file.as_ref()?).file_stem()?.to_str(),
        |one| Some(one.level.name()),
    ];
    let mut partners = vec![None; a.len()];
    let mut free: Vec<_> = b.iter().collect();
    if are_single && let [partner] = &mut partners[..] {
        *partner = free.pop();
    }
    for key in keys {
        let mut free_keys: Vec<_> = free.iter().map(|other| key(other)).collect();
        for (one, partner) in a.iter().zip(&mut partners) {
            if let (None, Some(own)) = (&partner, key(one))
                && let Some(index) = free_keys.iter().position(|&other| other == Some(own))
            {
                free_keys.remove(index);
                *partner = Some(free.remove(index));
            }
        }
    }
    let (mut pairs, mut alone) = (Vec::new(), Vec::new());
    for (one, partner) in a.iter().zip(partners) {
        match partner {
            Some(other) => pairs.push([one.clone(), other.clone()]),
            None => alone.push(one),
        }
    }
    let alone = alone.into_iter().chain(free);
    let alone = alone.map(|one| one.file.as_deref().unwrap_or(one.level.name()));
    notes.extend(listed("left out, with no partner", &Vec::from_iter(alone)));
    match pairs.is_empty() {
        true => {
            Err("no level of the one set shares its file's name or its own with one of the other")
        }
        false => Ok(pairs),
    }
}

impl PairReport {
    /// Has `bot` play both drafts. Where `runner` is canceled, it holds the games finished so far.
    pub fn run<B: Bot + Clone + Sync>(
        settings: &Settings,
        [a, b]: [LevelFile; 2],
        bot: &B,
        runner: &Runner,
    ) -> Self {
        let playtests = [&a, &b].map(|draft| settings.playtest(&draft.level));
        let comparison = Comparison::run(&playtests, bot, settings.games.clone(), runner);
        let ([first, second], difference) = (comparison.summaries, comparison.difference);
        Self {
            level: first.level.clone(),
            games: first.games,
            win_rate_a: first.win_rate,
            win_rate_b: second.win_rate,
            difference: difference.map(|it| it.value),
            difference_low: difference.map(|it| it.low),
            difference_high: difference.map(|it| it.high),
            significant: difference.is_some_and(|it| it.is_significant),
            a: LevelReport::new(settings, a, None, first),
            b: LevelReport::new(settings, b, None, second),
        }
    }

    fn verdict(&self) -> &'static str {
        match self.difference {
            None => "no goals",
            Some(_) if self.a.source.level == self.b.source.level => "same level",
            Some(_) if !self.significant => "may be chance",
            Some(..0.0) => "B is harder",
            Some(_) => "B is easier",
        }
    }
}

/// The table of pairs, and for a single pair the two win curves. `names` are those of A and B.
pub fn to_text(names: [&str; 2], pairs: &[PairReport]) -> String {
    let Some(setting) = setting(names, pairs) else {
        return String::new();
    };
    let setting = gridfall::text::printable(&setting);
    let mut out = format!("{setting}\n\n{}", aligned(&rows(pairs)));
    if let [PairReport { a, b, .. }] = pairs {
        out += &curve_lines(&[("A   %", &a.summary), ("B   %", &b.summary)]);
    }
    out
}

/// A web page with the table, and the curves of A and B overlaid. `names` are those of A and B.
pub fn to_html(names: [&str; 2], pairs: &[PairReport]) -> String {
    let setting = escape(&setting(names, pairs).unwrap_or_default());
    let mut body =
        format!("<p>{setting} The difference is B's win rate minus A's, in points.</p>\n");
    let labels = pair_labels(pairs);
    let rates = |rate: fn(&PairReport) -> Option<f64>| pairs.iter().map(rate).collect();
    let series = [
        (
            Series::TARGET,
            "B's target",
            rates(|pair| pair.b.source.level.target_win_rate()),
        ),
        (Series::OTHER, "A", rates(|pair| pair.win_rate_a)),
        (Series::MAIN, "B", rates(|pair| pair.win_rate_b)),
    ];
    let episode = Plot::across_levels(&labels, &series);
    body += &figure("Win rate from level to level", episode);
    body += &html(&rows(pairs), |_, name| name.into());
    body += "<div class=\"figures\">\n";
    for (label, PairReport { a, b, .. }) in labels.iter().zip(pairs) {
        let caption = format!("{}: win rate at each move limit", escape(label));
        body += &figure(&caption, overlaid_curves([&a.summary, &b.summary]));
    }
    page("Comparison", &(body + "</div>\n"))
}

fn setting([a, b]: [&str; 2], pairs: &[PairReport]) -> Option<String> {
    let setting = pairs.first()?.a.setting();
    Some(format!("{setting} A is {a}, and B is {b}."))
}

fn pair_labels(pairs: &[PairReport]) -> Vec<String> {
    labels(pairs.iter().map(|pair| &pair.a.source))
}

fn rows(pairs: &[PairReport]) -> Vec<Vec<String>> {
    let headings = [
        "level",
        "games",
        "A",
        "B",
        "difference",
        "95% interval",
        "verdict",
    ];
    let row = |(label, pair): (String, &PairReport)| {
        let interval = pair.difference_low.zip(pair.difference_high);
        let cells = [
            Some(label),
            Some(pair.games.to_string()),
            pair.win_rate_a.map(percent),
            pair.win_rate_b.map(percent),
            pair.difference.map(points),
            interval.map(|(low, high)| format!("{} to {}", points(low), points(high))),
            Some(pair.verdict().into()),
        ];
        cells.map(|cell| cell.unwrap_or("-".into())).to_vec()
    };
    let mut rows = vec![headings.map(String::from).to_vec()];
    rows.extend(pair_labels(pairs).into_iter().zip(pairs).map(row));
    rows
}
