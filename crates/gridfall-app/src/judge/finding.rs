//! An input on which a program fails, and its explanation.

use gridfall::cases::Case;
use gridfall::draw::Scene;
use gridfall::text::printable;
use gridfall::{Language, Phrase, phrase};
use serde_json::{Value, json};

use super::comparison::Comparison;
use super::excerpt;
use super::landing::{self, Landings};
use super::run::Run;
use super::test::Test;
use super::verdict::{Verdict, first_difference};

/// The most characters of an input that is told in one line.
const BRIEF: usize = 60;
/// The lines of standard error or of a malformed output that fit on a screen with a drop.
const FEW_LINES: usize = 4;

pub(super) const UNSTABLE: Phrase = Phrase::fixed(
    "It did something else when it got this input again. Look for a variable that is never set, an index out of range, or a file that runs share (try --threads 1).",
    "再次运行同一输入时，程序的表现不同。请检查未初始化的变量、越界的下标，或多次运行共用的文件（可试试 --threads 1）。",
);
pub(super) const STANDARD_ERROR: Phrase =
    Phrase::fixed("Its standard error:", "程序的标准错误输出：");

/// A failure to report.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The input and its answer.
    pub test: Test,
    /// What the program did with it.
    pub run: Run,
    /// How far the input was shrunk.
    pub shrunk: Shrunk,
    /// Whether the program did something else when it got that input again.
    pub unstable: bool,
}

/// How far a failing input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// It is as it was found.
    No,
    /// Shrinking was stopped.
    Partly,
    /// Nothing more can go from it.
    Fully,
}

impl Finding {
    /// A failure as it was found.
    pub fn new(test: Test, run: Run) -> Self {
        Self {
            test,
            run,
            shrunk: Shrunk::No,
            unstable: false,
        }
    }

    /// Its case, if the failure is of a kind that a smaller input can show too.
    pub fn shrinkable(&self) -> Option<&Case> {
        self.test
            .case
            .as_ref()
            .filter(|_| !self.run.verdict.is_over_limit())
    }

    /// The failing input, what the program made of it, and why the answer is right. `highlight`
    /// marks a wrong value, and `draw` renders a picture.
    pub fn to_text(
        &self,
        language: Language,
        highlight: impl Fn(&str) -> String,
        draw: impl Fn(&Scene) -> String,
    ) -> String {
        let mut reason = format!("{}\n", printable(self.run.reason.get(language)));
        if self.unstable {
            reason += &format!("{}\n", UNSTABLE.get(language));
        }
        let (landings, mut errors) = (self.landings(), String::new());
        if !self.run.errors.trim().is_empty() {
            let most = if landings.is_some() {
                FEW_LINES
            } else {
                excerpt::PART
            };
            errors = format!(
                "{}\n{}",
                STANDARD_ERROR.get(language),
                excerpt::end(&self.run.errors, most)
            );
        }
        if let Some(landings) = landings {
            let mut text = format!("{reason}\n{}", landings.to_text(language, &highlight));
            if !landings.shows_output() {
                text += &self.malformed_output(language);
            }
            return text + &errors;
        }
        let input = excerpt::start(&self.test.input, language);
        let parts = [
            Some(format!("\n{}\n{input}", self.heading().get(language))),
            Some(reason),
            self.comparison().map(|it| it.to_text(language, &highlight)),
            Some(errors).filter(|errors| !errors.is_empty()),
            self.scene().as_ref().map(draw),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// The lines of the output from its first wrong one on, if it has any.
    fn malformed_output(&self, language: Language) -> String {
        let (first, number) = (self.line(), self.line() + 1);
        let lines = self.run.output.lines().skip(first).take(FEW_LINES);
        let lines: String = lines
            .map(|line| format!("  {}\n", excerpt::line(line)))
            .collect();
        if lines.trim().is_empty() {
            return String::new();
        }
        let heading = phrase!(
            "Its output, from line {number}:",
            "程序的输出（从第 {number} 行起）："
        );
        format!("{}\n{lines}", heading.get(language))
    }

    pub(super) fn heading(&self) -> Phrase {
        match self.shrunk {
            Shrunk::No => phrase!("The input:", "输入："),
            Shrunk::Fully => phrase!(
                "The input, shrunk until nothing more can go:",
                "输入（已缩小到不能再小）："
            ),
            Shrunk::Partly => phrase!(
                "The input, as small as it was when shrinking stopped:",
                "输入（缩小提前停止时的样子）："
            ),
        }
    }

    /// The first wrong line, from 0. A crash may come after the whole answer, and has the last.
    fn line(&self) -> usize {
        let last = self.test.answer.lines().count().saturating_sub(1);
        first_difference(&self.test.answer, &self.run.output).unwrap_or(last)
    }

    pub(super) fn landings(&self) -> Option<Landings> {
        let problem = self.test.case.as_ref()?.as_drop()?;
        Some(Landings::new(problem, &self.test.answer, &self.run.output))
    }

    /// The output beside the answer, unless the output is beside the point.
    pub(super) fn comparison(&self) -> Option<Comparison> {
        let (answer, output) = (&self.test.answer, &self.run.output);
        let is_telling = match self.run.verdict {
            Verdict::WrongAnswer => true,
            Verdict::RuntimeError => {
                !output.is_empty() && first_difference(answer, output).is_some()
            }
            _ => false,
        };
        is_telling.then(|| Comparison::new(answer, output, self.line()))
    }

    /// Why the answer is right, unless the program never got as far as a wrong one.
    pub(super) fn scene(&self) -> Option<Scene> {
        let is_telling = self.comparison().is_some() && !self.run.ignored_input;
        let case = self.test.case.as_ref().filter(|_| is_telling);
        case.map(|case| case.scene(self.line()))
    }

    /// The input in one line.
    pub(super) fn brief(&self) -> Phrase {
        let whole = match self.test.case.as_ref().and_then(Case::as_drop) {
            Some(problem) => landing::brief(&problem),
            None => Phrase::verbatim(
                self.test
                    .input
                    .lines()
                    .take(BRIEF)
                    .collect::<Vec<_>>()
                    .join(" / "),
            ),
        };
        Phrase::from_fn(|language| excerpt::cut(whole.get(language), BRIEF))
    }

    /// The failure as JSON, which is in English.
    pub fn to_json(&self) -> Value {
        json!({
            "case": self.test.name,
            "reason": self.run.reason,
            "minimal": self.shrunk == Shrunk::Fully,
            "unstable": self.unstable,
            "ignored_input": self.run.ignored_input,
            "input": self.test.input,
            "expected": self.test.answer,
            "got": self.run.output,
            "stderr": self.run.errors,
        })
    }
}

/// A source that did not compile.
#[derive(Clone, Debug)]
pub struct CompileError {
    /// What happened, as a sentence.
    pub reason: Phrase,
    /// The start of the compiler's messages.
    pub messages: String,
}

impl CompileError {
    /// The first message that names an error, or else the reason.
    pub(super) fn brief(&self) -> Phrase {
        let names_error =
            |line: &&str| line.to_lowercase().contains("error") || line.contains("错误");
        match self.messages.lines().find(names_error) {
            Some(line) => Phrase::verbatim(excerpt::cut(line.trim(), BRIEF)),
            None => self.reason.clone(),
        }
    }

    /// The failure as JSON, with the keys of a [`Finding`]'s.
    pub fn to_json(&self) -> Value {
        json!({
            "case": null,
            "reason": self.reason,
            "minimal": false,
            "unstable": false,
            "ignored_input": false,
            "input": null,
            "expected": null,
            "got": null,
            "stderr": self.messages,
        })
    }
}
