//! A self-contained web page that steps through pictures.

use super::{Scene, escape};
use crate::{Language, Phrase, phrase};

/// One HTML page that steps through `scenes` with buttons, a slider and the arrow keys.
///
/// The page loads nothing from elsewhere. It holds each scene whole, so keep to a few thousand.
pub fn page(title: &str, scenes: impl IntoIterator<Item = Scene>) -> String {
    page_in(Language::English, &Phrase::verbatim(title), scenes)
}

/// Does [`page`], with its buttons and captions in `language`.
pub(crate) fn page_in(
    language: Language,
    title: &Phrase,
    scenes: impl IntoIterator<Item = Scene>,
) -> String {
    let mut stage = String::new();
    for scene in scenes {
        stage += &format!("<template><h2>{}</h2>\n", escape(scene.title.get(language)));
        stage += &scene.drawing(language).finish();
        stage += "<div>\n";
        for note in &scene.notes {
            stage += &format!("<p>{}</p>\n", escape(note.get(language)));
        }
        stage += "</div></template>\n";
    }
    assemble(language, title, &stage, include_str!("page/scenes.js"))
}

/// The page around `stage`. `script` calls `stepper` with the number of steps and how to show one.
pub(crate) fn assemble(language: Language, title: &Phrase, stage: &str, script: &str) -> String {
    let say = |phrase: Phrase| phrase.get(language).to_owned();
    format!(
        include_str!("page/page.html"),
        language = say(phrase!("en", "zh-Hans")),
        title = escape(title.get(language)),
        first = say(phrase!("First", "开头")),
        previous = say(phrase!("Previous", "上一步")),
        next = say(phrase!("Next", "下一步")),
        last = say(phrase!("Last", "结尾")),
        step = say(phrase!("Step", "步骤")),
        of = say(phrase!("of", "/")),
        no_script = say(phrase!(
            "This page needs JavaScript to show its steps.",
            "这个页面需要 JavaScript 才能显示各个步骤。"
        )),
        style = include_str!("page/page.css"),
        stage = stage,
        stepper = include_str!("page/stepper.js"),
        script = script,
    )
}
