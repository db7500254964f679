//! The language and the characters that the command writes in.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Args;
use gridfall::draw::{self, Scene};
use gridfall::{Language, Phrase};

static LANGUAGE: OnceLock<Language> = OnceLock::new();
static IS_ASCII: AtomicBool = AtomicBool::new(false);

/// The flag of a command that is translated.
#[derive(Args)]
pub(crate) struct Lang {
    /// The language of explanations and messages: en, or zh for 中文 [default: the locale's]
    #[arg(long, value_name = "LANG", value_parser = parse_language)]
    lang: Option<Language>,
}

impl Lang {
    /// Chooses the command's language. Without this call it is English.
    pub(crate) fn apply(&self) {
        let of_locale = || Language::from_tag(&sys_locale::get_locale()?);
        LANGUAGE.get_or_init(|| self.lang.or_else(of_locale).unwrap_or_default());
    }
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    Language::from_tag(tag).ok_or("the languages are en and zh")
}

/// The flag that every command has.
#[derive(Args)]
pub(crate) struct Ascii {
    /// Draw text pictures in ASCII, as GRIDFALL_ASCII=1 does
    #[arg(long, global = true, display_order = 900)]
    ascii: bool,
}

impl Ascii {
    pub(crate) fn apply(&self) {
        IS_ASCII.store(self.ascii || draw::is_ascii_wanted(), Relaxed);
    }
}

pub(crate) fn language() -> Language {
    LANGUAGE.get().copied().unwrap_or_default()
}

pub(crate) fn is_ascii() -> bool {
    IS_ASCII.load(Relaxed)
}

/// The text of `phrase` in the command's language.
pub(crate) fn say(phrase: &Phrase) -> &str {
    phrase.get(language())
}

/// `scene` in the command's language and characters.
pub(crate) fn localized(scene: Scene) -> Scene {
    let scene = scene.in_language(language());
    if is_ascii() { scene.ascii() } else { scene }
}

/// The text of `scene` with color codes, in the command's language and characters.
pub(crate) fn text(scene: &Scene) -> String {
    localized(scene.clone()).to_ansi()
}

/// A text picture that is no scene, such as a histogram, in the command's characters.
pub(crate) fn signs(text: &str) -> String {
    match is_ascii() {
        true => text.chars().map(draw::ascii).collect(),
        false => text.to_owned(),
    }
}
