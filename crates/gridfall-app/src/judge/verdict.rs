//! Verdicts, and the comparison of an output with the answer.

use gridfall::{Phrase, phrase};

/// What a judge says of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is wrong, or far too long.
    WrongAnswer,
    /// The program crashed, or exited with a code other than 0.
    RuntimeError,
    /// The program ran out of time.
    TimeLimit,
    /// The program used too much memory.
    MemoryLimit,
    /// The source did not compile.
    CompileError,
}

impl Verdict {
    /// Its abbreviation, which is the same in every language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::CompileError => "CE",
        }
    }

    /// Its name.
    pub fn name(self) -> Phrase {
        match self {
            Self::Accepted => phrase!("accepted", "答案正确"),
            Self::WrongAnswer => phrase!("wrong answer", "答案错误"),
            Self::RuntimeError => phrase!("runtime error", "运行时错误"),
            Self::TimeLimit => phrase!("time limit exceeded", "超出时间限制"),
            Self::MemoryLimit => phrase!("memory limit exceeded", "超出内存限制"),
            Self::CompileError => phrase!("compile error", "编译错误"),
        }
    }

    /// Whether it is for too much time or memory. A smaller input would not show that better.
    pub fn is_over_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// The longest token that a reason quotes in full.
const QUOTED: usize = 24;

/// Whether two lines hold the same tokens. A line that is not there counts as blank.
pub(super) fn same_tokens(expected: Option<&str>, got: Option<&str>) -> bool {
    let [expected, got] = [expected, got].map(|line| line.unwrap_or("").split_ascii_whitespace());
    expected.eq(got)
}

/// The first line, from 0, on which `output` differs from `answer`.
pub fn first_difference(answer: &str, output: &str) -> Option<usize> {
    let (mut expected, mut got) = (answer.lines(), output.lines());
    let pairs = std::iter::repeat_with(|| (expected.next(), got.next()));
    (pairs.take_while(|pair| *pair != (None, None)))
        .position(|(left, right)| !same_tokens(left, right))
}

/// The verdict on the `output` of a program that ended well, and the reason for it.
pub fn judge(answer: &str, output: &str) -> (Verdict, Phrase) {
    match first_difference(answer, output) {
        None => (Verdict::Accepted, Phrase::default()),
        Some(line) => (Verdict::WrongAnswer, reason(answer, output, line)),
    }
}

fn reason(answer: &str, output: &str, line: usize) -> Phrase {
    let [packed_answer, packed_output] =
        [answer, output].map(|text| text.split_ascii_whitespace().collect::<String>());
    if packed_output.is_empty() {
        return phrase!("It printed nothing.", "程序没有任何输出。");
    }
    let [expected, got] = [answer, output].map(|text| {
        let line = text.lines().nth(line);
        line.map(|line| line.split_ascii_whitespace().collect::<Vec<_>>())
    });
    let number = line + 1;
    let (expected, got) = match (expected, got) {
        _ if packed_answer == packed_output => {
            return phrase!(
                "The digits are right, but the spaces or line breaks are not, from line {number} on.",
                "数字都对，但从第 {number} 行起空格或换行不对。"
            );
        }
        (None, _) => {
            return phrase!(
                "Line {number} comes after the end of the answer.",
                "答案已经结束，第 {number} 行是多余的。"
            );
        }
        (_, None) => {
            return phrase!(
                "The output ends before line {number}.",
                "输出在第 {number} 行之前就结束了。"
            );
        }
        (Some(expected), Some(got)) => (expected, got),
    };
    let same_values = expected
        .iter()
        .zip(&got)
        .take_while(|(a, b)| a == b)
        .count();
    let place = match expected.len().max(got.len()) {
        1 => phrase!("Line {number}", "第 {number} 行"),
        _ => phrase!(
            "Line {number}, value {value}",
            "第 {number} 行第 {value} 个数",
            value = same_values + 1
        ),
    };
    let [expected, got] = [expected, got].map(|values| shown(values.get(same_values).copied()));
    phrase!(
        "{place}: expected {expected}, got {got}.",
        "{place}：应为 {expected}，实为 {got}。",
        place,
        expected,
        got
    )
}

/// A token, with escapes for what can't be seen, such as a byte order mark.
fn shown(token: Option<&str>) -> Phrase {
    let Some(token) = token else {
        return phrase!("the end of the line", "（行末）");
    };
    let start: String = token.chars().take(QUOTED).collect();
    Phrase::verbatim(if start.len() < token.len() {
        format!("{start:?}...")
    } else if token.bytes().all(|byte| byte.is_ascii_digit()) {
        start
    } else {
        format!("{start:?}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANSWER: &str = "1 0\n0 2\n";

    #[test]
    fn blanks_and_line_ends_do_not_matter() {
        for output in [ANSWER, "1 0\n0 2", "1 0 \r\n0 2 \r\n", " 1\t0\n0  2\n\n \n"] {
            assert_eq!(judge(ANSWER, output).0, Verdict::Accepted, "{output:?}");
        }
    }

    #[test]
    fn each_difference_has_its_reason() {
        for (output, reason) in [
            ("1 0\n0 3\n", "Line 2, value 2: expected 2, got 3."),
            ("1 00\n0 2\n", "Line 1, value 2: expected 0, got 00."),
            ("1\n0 2\n", "expected 0, got the end of the line."),
            ("1 0 7\n0 2\n", "expected the end of the line, got 7."),
            ("\u{feff}1 0\n0 2\n", r#"expected 1, got "\u{feff}1"."#),
            ("1\u{a0}0\n0 2\n", r#"expected 1, got "1\u{a0}0"."#),
            ("1 0\n", "The output ends before line 2."),
            ("1 0\n0 2\n\ndone\n", "Line 4 comes after the end"),
            ("1 0 0 2\n", "The digits are right"),
            ("10\n02\n", "The digits are right"),
            ("\n1 0\n0 2\n", "The digits are right"),
            (" \n", "It printed nothing."),
        ] {
            let (verdict, got) = judge(ANSWER, output);
            let got = got.get(gridfall::Language::English);
            assert!(
                verdict == Verdict::WrongAnswer && got.contains(reason),
                "{got}"
            );
        }
    }
}
