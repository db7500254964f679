//! One input with its answer, whether it is ours or a teacher's.

use gridfall::cases::{Case, Mechanic};

use super::verdict::first_difference;

/// An input and its answer.
#[derive(Clone, Debug)]
pub struct Test {
    /// The kind that generated it, or the name of its file.
    pub name: String,
    /// What the program reads.
    pub input: String,
    /// What it must print.
    pub answer: String,
    /// The case behind it, which can be shrunk and drawn. A teacher's test has none if it lies
    /// outside the contest's limits, or if its answer is not ours.
    pub case: Option<Case>,
}

impl From<Case> for Test {
    fn from(case: Case) -> Self {
        Self {
            name: case.name().into(),
            input: case.input(),
            answer: case.answer(),
            case: Some(case),
        }
    }
}

/// What is unusual about a teacher's test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oddity {
    /// The input is not one of the contest's.
    OutsideLimits,
    /// The answer differs from ours, first on this line, from 1.
    OtherAnswer(usize),
}

impl Test {
    /// The test `number` of `count`, with a name such as `drop-07-hooks` that sorts in that order.
    pub fn numbered(problem: Mechanic, number: usize, count: usize, case: Case) -> Self {
        let digits = count.to_string().len();
        let name = format!("{}-{number:0digits$}-{}", problem.name(), case.name());
        Self {
            name,
            ..case.into()
        }
    }

    /// The suite of `count` tests, each under its numbered name.
    pub fn suite(problem: Mechanic, seed: u64, count: usize) -> impl Iterator<Item = Self> {
        let cases = (1..).zip(problem.suite(seed, count));
        cases.map(move |(number, case)| Self::numbered(problem, number, count, case))
    }

    /// A teacher's test. Its `answer` counts even where it is not ours. Without one, ours is used,
    /// so the result is `None` if the input is not one of the contest's either.
    pub fn given(
        problem: Mechanic,
        name: String,
        input: &str,
        answer: Option<String>,
    ) -> Option<(Self, Option<Oddity>)> {
        let input = tidy(input);
        let case = problem.case(&input);
        let ours = case.as_ref().map(Case::answer);
        let answer = answer.map(|text| tidy(&text)).or(ours.clone())?;
        let oddity = match ours {
            Some(ours) => {
                first_difference(&ours, &answer).map(|line| Oddity::OtherAnswer(line + 1))
            }
            None => Some(Oddity::OutsideLimits),
        };
        let case = case.filter(|_| oddity.is_none());
        let test = Self {
            name,
            input,
            answer,
            case,
        };
        Some((test, oddity))
    }
}

/// `text` as a judge's files have it: no blank line, one space between words, and `\n` at line ends.
fn tidy(text: &str) -> String {
    let line = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
    let lines = text.split(['\r', '\n']).map(line);
    lines.filter(|line| line != "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn given(input: &str, answer: Option<&str>) -> Option<(Test, Option<Oddity>)> {
        Test::given(Mechanic::Clear, "1".into(), input, answer.map(Into::into))
    }

    #[test]
    fn a_typed_test_is_tidied_and_answered() {
        let (test, oddity) = given("\r\n1\t4 \r\n\r\n 2  2\u{3000}2 1", None).unwrap();
        assert_eq!(
            (&*test.input, &*test.answer),
            ("1 4\n2 2 2 1\n", "0 0 0 1\n")
        );
        assert!(test.case.is_some() && oddity.is_none());
    }

    #[test]
    fn the_teachers_answer_counts_and_is_questioned() {
        let (test, oddity) = given("1 1\n5\n", Some("4\n")).unwrap();
        assert_eq!(
            (&*test.answer, oddity),
            ("4\n", Some(Oddity::OtherAnswer(1)))
        );
        assert!(test.case.is_none());
        let (_, oddity) = given("1 1\n55\n", Some("55\n")).unwrap();
        assert_eq!(oddity, Some(Oddity::OutsideLimits));
        assert!(given("1 1\n55\n", None).is_none());
    }
}
