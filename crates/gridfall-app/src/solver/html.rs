//! A sheet as one web page that loads nothing from elsewhere.

use gridfall::draw::escape;
use gridfall::stacker::solve::{Pattern, Solver};

use super::figures::{Card, share};
use super::sheet::{Gallery, Sheet, picture};

/// The most pictures in a gallery. A browser slows down with many more.
const MAX_PICTURES: usize = 1000;

/// The most characters of a pattern that are quoted.
const QUOTED: usize = 200;

/// Where a fumen's link leads.
const VIEWER: &str = "https://fumen.zui.jp/?";

impl Sheet<'_> {
    /// The sheet as a web page, which names the `solver`'s settings and the `pattern`.
    pub fn to_html(&self, solver: &Solver, pattern: &Pattern) -> String {
        let mut queues = pattern.to_string();
        if queues.len() > QUOTED {
            queues.replace_range(QUOTED.., "…");
        }
        let mut body = format!(
            "<p>Queues <b>{}</b>, {} hold, with {} drops and {} kicks.</p>\n<div class=\"summary\">\n",
            escape(&queues),
            if solver.has_hold() { "with" } else { "without" },
            solver.drop_mode().name(),
            solver.rules().kicks().name(),
        );
        if let Some((field, rows)) = self.board {
            body += &picture("", field, rows).to_svg();
        }
        body += "<dl>\n";
        for (label, text) in &self.facts {
            let lines: Vec<_> = text.lines().map(escape).collect();
            body += &format!("<dt>{label}</dt><dd>{}</dd>\n", lines.join("<br>"));
        }
        body += "</dl>\n</div>\n";
        for gallery in &self.galleries {
            body += &self.section(gallery);
        }
        crate::page::document(self.title, include_str!("report.css"), &body)
    }

    fn section(&self, Gallery { heading, cards }: &Gallery<'_>) -> String {
        let mut out = format!("<section>\n<h2>{heading}</h2>\n");
        if cards.len() > MAX_PICTURES {
            let all = cards.len();
            out += &format!("<p>These are the first {MAX_PICTURES} of {all}.</p>\n");
        }
        out += "<div class=\"cards\">\n";
        for (name, card) in cards.iter().take(MAX_PICTURES) {
            out += &self.figure(name, card);
        }
        out + "</div>\n</section>\n"
    }

    fn figure(&self, name: &str, card: &Card) -> String {
        let (success, total) = (card.success, self.total);
        format!(
            "<figure>\n{svg}<figcaption><b>{name}</b> <a href=\"{VIEWER}{fumen}\" \
            title=\"Open it in the fumen editor\">{pieces}</a> <span>{share}</span>\n\
            <meter value=\"{success}\" max=\"{total}\" aria-hidden=\"true\"></meter>\n\
            <code>{fumen}</code></figcaption>\n</figure>\n",
            svg = picture("", &card.field, card.field.height()).to_svg(),
            fumen = escape(&card.fumen),
            pieces = card.pieces,
            share = share(success, total),
        )
    }
}
