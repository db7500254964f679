//! Results as one web page that loads nothing from elsewhere.

use gridfall::draw::escape;

use super::{LevelReport, charts, table};
use crate::page::document;
use crate::table::html as html_table;

/// A web page with the table, and each level's board and charts.
pub fn to_html(reports: &[LevelReport]) -> String {
    let setting = reports.first().map(table::setting).unwrap_or_default();
    let link = |row: usize, name: &str| format!(r##"<a href="#level-{row}">{name}</a>"##);
    let overview = html_table(&table::rows(reports), link);
    let caption = "Difficulty across the levels: win rate, with its 95% interval";
    let difficulty = figure(caption, charts::difficulty(reports));
    let sections: String = (1..)
        .zip(reports)
        .map(|(number, report)| section(number, report))
        .collect();
    let body = format!(
        "<p>{setting} <i>Left</i> is the mean of the moves left in the games won, <i>best 5%</i> \
         the moves\nwithin which one game in twenty is won, and <i>shuffles</i> the mean for a \
         game.</p>\n{overview}{difficulty}{sections}"
    );
    document("Playtest report", include_str!("report.css"), &body)
}

fn section(number: usize, report: &LevelReport) -> String {
    let summary = &report.summary;
    let mut out = format!(
        "<section id=\"level-{number}\">\n<h2>{} <small>{}</small></h2>\n<p>{}</p>\n",
        escape(&summary.level),
        escape(report.file.as_deref().unwrap_or_default()),
        table::averages(summary)
    );
    for remark in table::remarks(report) {
        out += &format!("<p class=\"remark\">{remark}</p>\n");
    }
    if !summary.goals.is_empty() {
        out += &html_table(&table::goal_rows(summary), |_, name| name.into());
    }
    let figures = [
        figure("The board", Some(report.level.scene().to_svg())),
        figure(
            "Obstacles left over: mean layers at the end of a game",
            charts::heat_map(report),
        ),
        figure("Win rate at each move limit", charts::win_curve(report)),
        figure(
            "Games by the moves that they took to win",
            charts::histogram(summary),
        ),
    ];
    out + "<div class=\"figures\">\n" + &figures.concat() + "</div>\n</section>\n"
}

fn figure(caption: &str, svg: Option<String>) -> String {
    let framed = |svg| format!("<figure><figcaption>{caption}</figcaption>\n{svg}</figure>\n");
    svg.map(framed).unwrap_or_default()
}
