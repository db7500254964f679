//! The editorials of the contest problems, each with a right solution in C++.
//!
//! Their files are in this crate's `editorials` folder. A page links to its solution there, so
//! that both languages show the one program that the tests run.

use gridfall::cases::Mechanic;
use gridfall::{Language, Phrase};

macro_rules! files {
    ($name:literal) => {
        (
            Phrase::fixed(
                include_str!(concat!("../editorials/", $name, ".en.md")),
                include_str!(concat!("../editorials/", $name, ".zh.md")),
            ),
            include_str!(concat!("../editorials/", $name, ".cpp")),
        )
    };
}

/// The page and the solution of `problem`.
fn files(problem: Mechanic) -> (Phrase, &'static str) {
    match problem {
        Mechanic::Drop => files!("drop"),
        Mechanic::Clear => files!("clear"),
        Mechanic::Holes => files!("holes"),
        other => unreachable!("{other:?} has no editorial"),
    }
}

/// A right solution of `problem` in C++11, for inputs within the contest's limits.
pub fn solution(problem: Mechanic) -> &'static str {
    files(problem).1
}

/// The editorial of `problem` as Markdown, with its solution written out.
pub fn markdown(problem: Mechanic, language: Language) -> String {
    let (page, solution) = files(problem);
    let link = format!("[{0}.cpp]({0}.cpp)", problem.name());
    (page.get(language)).replace(&link, &format!("```cpp\n{solution}```"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_parts_and_the_solution() {
        for &problem in Mechanic::ALL {
            let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
                let page = markdown(problem, language);
                assert!(page.contains(solution(problem)));
                ["\n## ", "\n- ", "\n| ", "\n```", ". **"].map(|part| page.matches(part).count())
            });
            assert_eq!(english, chinese, "{problem:?}");
        }
    }
}
