//! Results as a web page.

use gridfall::draw::escape;
use gridfall::match3::Game;

use super::{LevelReport, charts, details, episode, heat_map, table};
use crate::match3::page::{figure, page};
use crate::table::html;

/// A web page with the table, the episode's curve, and each level's figures, board and charts.
pub fn to_html(reports: &[LevelReport]) -> String {
    let setting = escape(
        &reports
            .first()
            .map(LevelReport::setting)
            .unwrap_or_default(),
    );
    let mut body = format!(
        "<p>{setting} <i>Left</i> is the mean of the moves left in the games won, <i>best 5%</i> \
         the moves\nwithin which one game in twenty is won, and <i>shuffles</i> the mean for a \
         game.</p>\n"
    );
    let caption = "The episode's curve: win rate from level to level";
    body += &figure(caption, episode::curve(reports));
    let link = |row: usize, name: &str| format!(r##"<a href="#level-{row}">{name}</a>"##);
    body += &html(&table::rows(reports), link);
    let caption = "Win rate, with its 95% interval; a dotted mark is a target";
    body += &figure(caption, episode::bars(reports));
    body.extend((1..).zip(reports).map(|(row, one)| section(row, one)));
    page("Playtest report", &body)
}

fn section(number: usize, report: &LevelReport) -> String {
    let (summary, level) = (&report.summary, &report.source.level);
    let mut out = format!(
        "<section id=\"level-{number}\">\n<h2>{} <small>{}</small></h2>\n<p>{}</p>\n",
        escape(&summary.level),
        escape(report.file.as_deref().unwrap_or_default()),
        details::sentences(summary).join(" ")
    );
    for remark in table::remarks(report) {
        out += &format!("<p class=\"remark\">{remark}</p>\n");
    }
    out += "<div class=\"tables\">\n";
    for rows in details::tables(report) {
        out += &html(&rows, |_, name| name.into());
    }
    out += "</div>\n<div class=\"figures\">\n";
    out += &figure("The board", Some(level.scene().to_svg()));
    let board = Game::new(level, 0, 0).position().board();
    for goal in &summary.goals {
        let name = escape(&goal.name);
        let caption = format!("Where <i>{name}</i> is left unfinished, in % of all games");
        out += &figure(&caption, heat_map::draw(&board, goal));
    }
    out += &figure("Win rate at each move limit", charts::win_curve(report));
    let caption = "Games by the moves that they took to win";
    out + &figure(caption, charts::histogram(summary)) + "</div>\n</section>\n"
}
