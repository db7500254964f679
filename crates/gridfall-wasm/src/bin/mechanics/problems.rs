//! Drop, clear and holes.

use gridfall::cases::Mechanic;
use gridfall::clear::{Board, MinRun, Solution};
use gridfall::holes::Survey;
use gridfall::text::Input;
use gridfall::{Language, Size};
use gridfall_app::lesson::Lesson;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use gridfall_wasm::convert::{self, Whole, bytes, choice, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

/// The options of all three problems.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    strict: bool,
    language: Option<String>,
    size: Option<(usize, usize)>,
    clear_lines: bool,
    min_run: Option<usize>,
    cascade: bool,
}

impl Options {
    /// Reads `given`, and refuses the options of other problems, which are those not in `own`.
    fn read(given: Option<impl AsRef<JsValue>>, own: &[&str]) -> Result<Self> {
        let options: Self = convert::options(given, "options")?;
        let used = [
            ("size", options.size.is_some()),
            ("clear_lines", options.clear_lines),
            ("min_run", options.min_run.is_some()),
            ("cascade", options.cascade),
        ];
        match used
            .iter()
            .find(|(name, is_used)| *is_used && !own.contains(name))
        {
            Some((name, _)) => Err(Error::in_argument(name, "this function has no such option")),
            None => Ok(options),
        }
    }

    fn input<'a>(&self, bytes: &'a [u8]) -> Result<Input<'a>> {
        let language = named_language(self.language.as_deref().unwrap_or("en"))?;
        Ok(Input::new(bytes).strict(self.strict).language(language))
    }

    fn size(&self) -> Result<Option<Size>> {
        let size = self.size.map(|(rows, columns)| Size::new(rows, columns));
        (size.transpose()).map_err(|error| Error::in_argument("size", error))
    }
}

fn named_language(tag: &str) -> Result<Language> {
    let languages = [Language::English, Language::Chinese];
    choice("language", tag, languages.map(|it| (it.tag(), it)))
}

pub(crate) fn language(tag: &ts::Language) -> Result<Language> {
    named_language(&convert::read::<String>(tag, "language")?)
}

pub(crate) fn problem(name: &ts::Problem) -> Result<Mechanic> {
    let problems = Mechanic::ALL.iter().map(|&it| (it.name(), it));
    choice(
        "problem",
        &convert::read::<String>(name, "problem")?,
        problems,
    )
}

/// The contest's output for an `input` of `problem`.
#[wasm_bindgen]
pub fn answer(
    problem: &ts::Problem,
    input: &ts::Text,
    options: Option<ts::ReadOptions>,
) -> Result<String> {
    let (options, bytes) = (Options::read(options, &[])?, bytes(input, "input")?);
    Ok(Lesson::read(self::problem(problem)?, options.input(&bytes)?)?.answer())
}

/// Drops a piece on a board. The `input` is the board, a 4x4 pattern and a column.
#[wasm_bindgen(js_name = drop)]
pub fn drop_piece(input: &ts::Text, options: Option<ts::DropOptions>) -> Result<ts::DropSolution> {
    let options = Options::read(options, &["size", "clear_lines"])?;
    let size = options.size()?.unwrap_or(gridfall::drop::CONTEST_SIZE);
    let problem = gridfall::drop::Problem::read(options.input(&bytes(input, "input")?)?, size)?;
    Ok(write(&match options.clear_lines {
        true => problem.solve().clear_lines(),
        false => problem.solve(),
    }))
}

/// Erases every run of one color. The `input` is the board's size, and then its rows.
#[wasm_bindgen]
pub fn clear(input: &ts::Text, options: Option<ts::ClearOptions>) -> Result<ts::ClearSolution> {
    let options = Options::read(options, &["size", "min_run", "cascade"])?;
    let min_run = options.min_run.map_or(Some(MinRun::THREE), MinRun::new);
    let min_run =
        min_run.ok_or_else(|| Error::in_argument("min_run", "a run is 2 cells or more"))?;
    let board = Board::read(options.input(&bytes(input, "input")?)?, options.size()?)?;
    Ok(write(&match options.cascade {
        true => Solution::cascade(board.into(), min_run),
        false => Solution::new(board.into(), min_run),
    }))
}

#[derive(Serialize)]
struct Landing {
    block: usize,
    left: i64,
    right: i64,
    bottom: u64,
    top: u64,
    holes: Vec<Hole>,
}

#[derive(Serialize)]
struct Hole {
    kind: &'static str,
    area: Whole,
}

/// Drops blocks in turn, and tells where each lands and which holes it seals. The `input` is the
/// number of blocks, and then the left edge, right edge and height of each.
#[wasm_bindgen]
pub fn holes(input: &ts::Text, options: Option<ts::ReadOptions>) -> Result<ts::Landings> {
    let (options, bytes) = (Options::read(options, &[])?, bytes(input, "input")?);
    let (mut survey, mut landings) = (Survey::new(), Vec::new());
    for block in gridfall::holes::read(options.input(&bytes)?)? {
        let (landing, holes) = survey.place(block).map_err(Error::new)?;
        let hole = |hole: &gridfall::holes::Hole| Hole {
            kind: hole.kind().name(),
            area: Whole(hole.area()),
        };
        landings.push(Landing {
            block: landings.len() + 1,
            left: block.left(),
            right: block.right(),
            bottom: landing.bottom(),
            top: landing.top(),
            holes: holes.iter().map(hole).collect(),
        });
    }
    Ok(write(&landings))
}
