//! An answer beside an output, line by line, with the differences marked.

use gridfall::{Language, Phrase, phrase};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::excerpt::{self, PART, WHOLE};
use super::verdict::same_tokens;

/// The widest answer that has the output beside it. A wider one has it below.
const BESIDE: usize = 36;

/// The lines of an answer and an output. Of long ones, it holds the part around one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Comparison {
    /// The lines that are shown.
    pub lines: Vec<Line>,
    /// Whether more lines follow them.
    pub continues: bool,
    /// The length of the answer's first line.
    #[serde(skip)]
    width: usize,
}

/// One line of a [`Comparison`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// Its number, from 1.
    pub number: usize,
    /// The answer's line, which is empty past the answer's end.
    pub expected: String,
    /// The output's tokens, or `None` past the output's end.
    pub got: Option<Vec<Token>>,
    /// Whether the output is wrong on this line.
    pub differs: bool,
}

/// A word of the output, with its control characters made visible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Token {
    /// The word.
    pub text: String,
    /// Whether the answer has another word in its place.
    pub differs: bool,
}

impl Comparison {
    /// What the answer's column and the output's are called.
    pub(super) const HEADINGS: [Phrase; 2] = [
        Phrase::fixed("expected", "答案"),
        Phrase::fixed("got", "输出"),
    ];
    /// What stands for a line past the output's end.
    pub(super) const NO_LINE: Phrase = Phrase::fixed("(no line)", "（没有这一行）");

    /// Compares `output` with `answer`. Long ones are cut to the part around the line `focus`,
    /// from 0.
    pub fn new(answer: &str, output: &str, focus: usize) -> Self {
        let [expected, got] =
            [answer, output].map(|text| text.trim_ascii_end().lines().collect::<Vec<_>>());
        let count = expected.len().max(got.len());
        let shown = if count > WHOLE {
            let first = focus.saturating_sub(PART / 2);
            first..count.min(first + PART)
        } else {
            0..count
        };
        let line = |at: usize| Line::new(at + 1, expected.get(at).copied(), got.get(at).copied());
        Self {
            continues: shown.end < count,
            lines: shown.map(line).collect(),
            width: expected.first().map_or(0, |line| line.len()),
        }
    }

    /// A table with `>` at each line that differs. `highlight` marks a token that differs.
    pub fn to_text(&self, language: Language, highlight: impl Fn(&str) -> String) -> String {
        let last = self.lines.last().map_or(0, |line| line.number);
        let digits = last.to_string().len();
        let [left, right] = Self::HEADINGS.map(|heading| heading.get(language).to_owned());
        let width = self.width.max(left.width());
        let [gap, indent] =
            [width - left.width(), digits + 3 - right.width()].map(|it| " ".repeat(it));
        let stacked = phrase!(
            "expected, and below it what differs",
            "答案；不同的行下方是你的输出"
        );
        let mut text = match width {
            ..=BESIDE => format!("  {:digits$}  {left}{gap}   {right}\n", ""),
            _ => format!("  {:digits$}  {}\n", "", stacked.get(language)),
        };
        for line in &self.lines {
            let (mark, expected) = (if line.differs { '>' } else { ' ' }, &line.expected);
            let got = line.got_text(language, &highlight);
            text += &format!("{mark} {:digits$}  ", line.number);
            text += &match width {
                ..=BESIDE => format!("{expected:width$}   {got}\n"),
                _ if line.differs => format!("{expected}\n{indent}{right} {got}\n"),
                _ => format!("{expected}\n"),
            };
        }
        if self.continues {
            text += "  ...\n";
        }
        text
    }
}

impl Line {
    fn new(number: usize, expected: Option<&str>, got: Option<&str>) -> Self {
        let tokens = |got| {
            let mut expected = expected.unwrap_or("").split(' ');
            let token = |text: &str| Token {
                text: text.into(),
                differs: expected.next() != Some(text),
            };
            let got = excerpt::line(got);
            got.split_ascii_whitespace().map(token).collect()
        };
        Self {
            number,
            expected: excerpt::line(expected.unwrap_or("")),
            got: got.map(tokens),
            differs: !same_tokens(expected, got),
        }
    }

    fn got_text(&self, language: Language, highlight: impl Fn(&str) -> String) -> String {
        let Some(tokens) = &self.got else {
            return Comparison::NO_LINE.get(language).into();
        };
        let shown = |token: &Token| match token.differs {
            true => highlight(&token.text),
            false => token.text.clone(),
        };
        tokens.iter().map(shown).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(answer: &str, output: &str, focus: usize) -> String {
        Comparison::new(answer, output, focus)
            .to_text(Language::English, |token| format!("[{token}]"))
    }

    #[test]
    fn wrong_tokens_and_missing_lines_are_marked() {
        let table = "     expected   got
  1  1 0        1 0
> 2  0 2        0 [3] [␛]
> 3  4 4        (no line)
";
        assert_eq!(text("1 0\n0 2\n4 4\n", "1 0 \n0 3 \x1b\n", 1), table);
    }

    #[test]
    fn a_long_answer_is_cut_around_the_focus() {
        let comparison = Comparison::new(&"0\n".repeat(100), "", 50);
        let numbers = comparison.lines.iter().map(|line| line.number);
        assert!(numbers.eq(45..=56) && comparison.continues);
    }
}
