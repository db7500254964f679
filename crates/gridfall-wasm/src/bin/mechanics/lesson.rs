//! The contest problems, as a learner works on them.

use gridfall::Language;
use gridfall::cases::Generator;
use gridfall::text::Input;
use gridfall_app::judge::comparison::Comparison;
use gridfall_app::judge::package::{self, Judge};
use gridfall_app::judge::verdict::{first_difference, judge};
use gridfall_app::lesson::{self, Figure, Steps};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::problems;
use gridfall_wasm::convert::{self, Seed, choice, read, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

/// An input with its answer and its working.
#[wasm_bindgen]
pub struct Lesson {
    answer: String,
    notes: Vec<String>,
    figure: Option<Figure>,
    steps: Steps,
    language: Language,
}

#[wasm_bindgen]
impl Lesson {
    /// Reads an `input` of `problem`.
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &ts::Problem, input: &ts::Text, language: &ts::Language) -> Result<Self> {
        let (bytes, language) = (
            convert::bytes(input, "input")?,
            problems::language(language)?,
        );
        let mut notes = Vec::new();
        let input = Input::new(&bytes[..]).language(language);
        let input = input.on_note(|note| notes.push(note.to_owned()));
        let lesson = lesson::Lesson::read(problems::problem(problem)?, input)?;
        Ok(Self {
            answer: lesson.answer(),
            notes,
            figure: lesson.figure(),
            steps: lesson.steps(),
            language,
        })
    }

    /// The answer, the remarks on the input, the input as a figure, and the number of steps.
    pub fn report(&self) -> ts::LessonReport {
        write(&json!({
            "answer": self.answer,
            "notes": self.notes,
            "figure": self.figure,
            "steps": self.steps.count(),
        }))
    }

    /// The step at `index`, from 0.
    pub fn step(&self, index: &ts::Count) -> Result<ts::Step> {
        let scene = self.steps.scene(read(index, "index")?, self.language);
        let (title, picture, notes) = scene.parts();
        let whole = scene.to_svg();
        Ok(write(
            &json!({ "title": title, "picture": picture, "notes": notes, "whole": whole }),
        ))
    }

    /// The verdict on a program's `output`.
    pub fn judge(&self, output: &ts::Text) -> Result<ts::Verdict> {
        let output = convert::text(output, "output")?;
        let (verdict, reason) = judge(&self.answer, &output);
        let line = first_difference(&self.answer, &output);
        Ok(write(&json!({
            "code": verdict.code(),
            "name": verdict.name().get(self.language),
            "reason": reason.get(self.language),
            "line": line.map(|index| index + 1),
            "comparison": line.map(|index| Comparison::new(&self.answer, &output, index)),
        })))
    }
}

/// `figure` in its contest's input format.
#[wasm_bindgen(js_name = writeFigure)]
pub fn write_figure(figure: &ts::Figure) -> Result<String> {
    Ok(read::<Figure>(figure, "figure")?.to_input())
}

/// The editorial of `problem`, as Markdown.
#[wasm_bindgen]
pub fn editorial(problem: &ts::Problem, language: &ts::Language) -> Result<String> {
    let (problem, language) = (problems::problem(problem)?, problems::language(language)?);
    Ok(gridfall_app::editorial::markdown(problem, language))
}

/// The names of the kinds of input that `generate` makes for `problem`.
#[wasm_bindgen(js_name = inputKinds)]
pub fn input_kinds(problem: &ts::Problem) -> Result<ts::Names> {
    let kinds = problems::problem(problem)?.kinds();
    Ok(write(&Vec::from_iter(kinds.map(|(name, _)| name))))
}

#[derive(Deserialize)]
struct GenerateOptions {
    kind: String,
    size: usize,
    seed: Seed,
}

/// One input of `problem`.
#[wasm_bindgen]
pub fn generate(problem: &ts::Problem, options: &ts::GenerateOptions) -> Result<String> {
    let GenerateOptions { kind, size, seed } = read(options, "options")?;
    let generator = Generator::new(problems::problem(problem)?, seed.0).kind(&kind);
    let generator = generator.and_then(|it| it.size(size)).map_err(Error::new)?;
    Ok(generator.cases(1).map(|case| case.input()).collect())
}

#[derive(Deserialize)]
struct SuiteOptions {
    count: usize,
    /// The judge to pack it for. With none, it is pairs of inputs and answers.
    judge: Option<String>,
}

/// What to give to a judge.
#[wasm_bindgen(getter_with_clone)]
pub struct Suite {
    /// The zip archive.
    pub archive: Vec<u8>,
    /// The statement in Markdown, for a judge that takes none in the archive.
    pub statement: Option<String>,
    /// Why the judge may refuse it.
    pub warning: Option<String>,
}

/// A suite of tests for `problem`.
#[wasm_bindgen]
pub fn suite(
    problem: &ts::Problem,
    options: &ts::SuiteOptions,
    language: &ts::Language,
) -> Result<Suite> {
    let (problem, language) = (problems::problem(problem)?, problems::language(language)?);
    let SuiteOptions { count, judge } = read(options, "options")?;
    let Some(judge) = judge else {
        return Ok(Suite {
            archive: package::suite_archive(problem, 0, count).map_err(Error::new)?,
            statement: None,
            warning: None,
        });
    };
    let judge = choice("judge", &judge, Judge::ALL.map(|it| (it.name(), it)))?;
    let count = count.clamp(1, judge.most_tests());
    let tests = package::Problem::new(problem, judge.limits(problem, count), 0, count);
    let packed = judge.pack(&tests, problem.name(), language);
    let packed = packed.map_err(Error::new)?;
    Ok(Suite {
        archive: packed.archive,
        statement: packed.statement,
        warning: packed.warning.map(|it| it.get(language).to_owned()),
    })
}
