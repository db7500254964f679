//! What `drop`, `clear` and `holes` share: their files, and the forms of their answers.

use std::path::PathBuf;

use clap::Args;
use gridfall::Size;
use gridfall::draw::Scene;
use gridfall::text::{self, ReadError};

use crate::failure::{Failure, note};
use crate::input::Input;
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
    /// Print a picture and the reasons in place of the bare answer
    #[arg(long)]
    pub(crate) explain: bool,
    /// Print the answer and what happened as JSON
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,
    /// Also draw the reasons: .svg, .png, or .html to step through them
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    picture: Option<PictureFile>,
}

impl Solve {
    /// Opens the input, which should hold `expected`, and gives it with its name.
    pub(crate) fn input(&self, expected: &str) -> Result<(text::Input<'static>, String), Failure> {
        let Input { name, reader } = Input::open(self.file.as_deref(), expected)?;
        let input = text::Input::new(reader).strict(self.strict);
        Ok((input.on_note(|remark| note(remark)), name))
    }

    /// Gives the input, which should hold `expected`, to `read`.
    pub(crate) fn read<T>(
        &self,
        expected: &str,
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
        scene: impl Fn() -> Scene,
        page: impl FnOnce() -> String,
        answer: impl FnOnce(Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        // It is opened first, so that one path for both is refused before either is written.
        let output = self.output()?;
        if let Some(picture) = &self.picture {
            picture.write(&scene, page)?;
        }
        match &self.output {
            _ if !self.explain => answer(output),
            Some(_) => output.finish_with(scene().to_text().as_bytes()),
            None => output::print_scene(&scene()),
        }
    }
}

pub(crate) fn read_failure(name: &str, error: ReadError) -> Failure {
    match error {
        ReadError::Input(error) => Failure::input(name, error),
        other => Failure::message(format_args!("cannot read {name}: {other}")),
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
