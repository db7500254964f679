//! What `drop`, `clear` and `holes` share: their files, and the forms of their answers.

use std::cell::LazyCell;
use std::path::PathBuf;

use clap::Args;
use gridfall::draw::Scene;
use gridfall::text::{self, ReadError};
use gridfall::{Language, Phrase, Size};

use crate::failure::{Failure, note};
use crate::input::Input;
use crate::locale::{self, Lang, say};
use crate::output::{self, Output};
use crate::picture::PictureFile;

#[derive(Args)]
pub(crate) struct Solve {
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// Write the answer to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Refuse all that lies outside the contest's limits and plain format
    #[arg(long)]
    strict: bool,
    /// Print the working, in pictures and words, in place of the bare answer
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print the answer and what happened as JSON
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,
    /// Also draw the working: .svg, .png, or .html to step through it
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
    #[command(flatten)]
    lang: Lang,
}

impl Solve {
    /// Chooses the language, opens the input, which should hold `expected`, and gives it with its
    /// name.
    pub(crate) fn input(
        &self,
        expected: &Phrase,
    ) -> Result<(text::Input<'static>, String), Failure> {
        self.lang.apply();
        let Input { name, reader } = Input::open(self.file.as_deref(), say(expected))?;
        let input = text::Input::new(reader)
            .strict(self.strict)
            .language(locale::language());
        Ok((input.on_note(|remark| note(remark)), name))
    }

    /// Gives the input, which should hold `expected`, to `read`.
    pub(crate) fn read<T>(
        &self,
        expected: &Phrase,
        read: impl FnOnce(text::Input<'_>) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let (input, name) = self.input(expected)?;
        read(input).map_err(|error| read_failure(&name, error))
    }

    pub(crate) fn output(&self) -> Result<Output, Failure> {
        Output::create(self.output.as_deref())
    }

    /// Whether a picture is asked for, in the terminal or in a file.
    pub(crate) fn draws(&self) -> bool {
        self.explain || self.picture.is_some()
    }

    /// Writes the picture where one is asked for, and then the explanation or else the `answer`.
    pub(crate) fn present(
        &self,
        working: impl FnOnce() -> Scene,
        page: impl FnOnce(Language) -> String,
        answer: impl FnOnce(Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // It is opened first, so that one path for both is refused before either is written.
        let output = self.output()?;
        let scene = LazyCell::new(|| locale::localized(working()));
        if let Some(picture) = &self.picture {
            picture.write(|| scene.clone(), || page(locale::language()))?;
        }
        match &self.output {
            _ if !self.explain => answer(output),
            Some(_) => output.finish_with(scene.to_text().as_bytes()),
            None => output::print_scene(&scene),
        }
    }
}

pub(crate) fn read_failure(name: &str, error: ReadError) -> Failure {
    match error {
        ReadError::Input(error) => Failure::input(name, error),
        ReadError::Io(error) => Failure::reading(name, &error),
        other => Failure::message(other),
    }
}

/// Parses `ROWSxCOLS`.
pub(crate) fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let side = |side: &str| side.trim().parse().ok();
    let (rows, columns) = (sides.and_then(|(rows, columns)| side(rows).zip(side(columns))))
        .ok_or("a size is ROWSxCOLS, such as 20x10")?;
    Size::new(rows, columns).map_err(|error| error.to_string())
}
