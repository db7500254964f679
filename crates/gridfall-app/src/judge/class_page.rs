//! The grades of a class as one web page, with each submission's smallest failing input.

use gridfall::draw::escape;
use gridfall::{Language, Phrase, phrase};

use super::class::{Class, Grade, Mark, Outcome};
use super::comparison::{Comparison, Token};
use super::excerpt;
use super::finding::{Finding, STANDARD_ERROR, UNSTABLE};
use super::verdict::Verdict;
use crate::page::document_in;
use crate::table;

/// Stand for the tags around a wrong cell until a drawing, which holds no user's text, is escaped.
const MARKS: [(&str, &str); 2] = [("{", "<mark>"), ("}", "</mark>")];

/// The page of `class`. It needs no other file, and holds no script.
pub fn class_page(class: &Class, language: Language) -> String {
    let page = Page { class, language };
    let (problem, seconds) = (class.problem.name(), class.limits.time.as_secs_f64());
    let megabytes = class.limits.megabytes;
    let title = phrase!("Grades for {problem}", "{problem} 的成绩");
    let limits = phrase!(
        "Each run had {seconds} s of CPU time and {megabytes} MB.",
        "每次运行限时 {seconds} 秒（CPU 时间），内存限制 {megabytes} MB。"
    );
    let link = |number, file: &str| format!("<a href=\"#s{number}\">{file}</a>");
    let sections = (1..)
        .zip(&class.grades)
        .map(|(number, grade)| page.section(number, grade));
    let body = [
        page.paragraph(&class.summary()),
        page.paragraph(&limits),
        table::html(&class.rows(language), link),
        page.hardest_tests(),
        sections.collect(),
    ];
    let style = include_str!("class_page.css");
    document_in(language, title.get(language), style, &body.concat())
}

struct Page<'a> {
    class: &'a Class,
    language: Language,
}

impl Page<'_> {
    fn text(&self, phrase: &Phrase) -> String {
        escape(phrase.get(self.language)).to_string()
    }

    fn paragraph(&self, phrase: &Phrase) -> String {
        format!("<p>{}</p>\n", self.text(phrase))
    }

    /// Names the tests that the most submissions failed, which tells what to teach again.
    fn hardest_tests(&self) -> String {
        const NAMED: usize = 5;
        let fails = |test: usize| {
            let marks = self
                .class
                .grades
                .iter()
                .filter_map(|grade| grade.marks().get(test));
            marks
                .filter(|mark| mark.verdict != Verdict::Accepted)
                .count()
        };
        let tests = self.class.tests.iter().enumerate();
        let mut tests: Vec<_> = tests.map(|(at, name)| (fails(at), name)).collect();
        tests.retain(|(fails, _)| *fails > 0);
        tests.sort_by_key(|(fails, _)| std::cmp::Reverse(*fails));
        if tests.is_empty() {
            return String::new();
        }
        let entry = |(fails, name): &(usize, &String)| {
            phrase!("{name} (by {fails})", "{name}（{fails} 份）")
        };
        let tests = Phrase::join(tests.iter().take(NAMED).map(entry), &phrase!(", ", "、"));
        self.paragraph(&phrase!(
            "The tests that the most submissions failed: {tests}.",
            "出错最多的测试点：{tests}。",
            tests
        ))
    }

    fn section(&self, number: usize, grade: &Grade) -> String {
        let verdict = grade
            .verdict()
            .map_or(String::new(), |it| self.text(&it.name()));
        let score = grade
            .score()
            .map_or(String::new(), |score| format!(" · {score}/100"));
        let details = match &grade.outcome {
            Outcome::Ran(_, Some(finding)) => self.finding(finding),
            Outcome::CompileError(error) => {
                self.paragraph(&error.reason)
                    + &block(&excerpt::start(&error.messages, self.language))
            }
            _ => grade
                .reason()
                .map_or(String::new(), |reason| self.paragraph(&reason)),
        };
        let mark = |(name, mark): (&String, &Mark)| {
            let (code, seconds) = (mark.verdict.code(), mark.time.as_secs_f64());
            format!(
                "<li class=\"{code}\" title=\"{}, {seconds:.3} s\">{code}</li>",
                escape(name)
            )
        };
        let marks: String = self
            .class
            .tests
            .iter()
            .zip(grade.marks())
            .map(mark)
            .collect();
        let (file, code) = (escape(&grade.file), grade.code());
        format!(
            "<section id=\"s{number}\">\n<h2>{file} <span class=\"{code}\">{code} {verdict}{score}</span></h2>\n\
             <ol>{marks}</ol>\n{details}</section>\n"
        )
    }

    fn finding(&self, finding: &Finding) -> String {
        let mut html = self.paragraph(&finding.run.reason);
        if finding.unstable {
            html += &self.paragraph(&UNSTABLE);
        }
        let input = block(&excerpt::start(&finding.test.input, self.language));
        let mut parts = vec![self.paragraph(&finding.heading()) + &input];
        let landings = finding.landings();
        if let Some(landings) = &landings {
            let drawing = block(&landings.to_text(self.language, |sign| format!("{{{sign}}}")));
            parts.push(
                MARKS
                    .iter()
                    .fold(drawing, |html, (sign, tag)| html.replace(sign, tag)),
            );
        }
        if !landings
            .as_ref()
            .is_some_and(|landings| landings.shows_output())
        {
            parts.extend(
                finding
                    .comparison()
                    .map(|comparison| self.comparison(&comparison)),
            );
        }
        if landings.is_none() {
            parts.extend(
                finding
                    .scene()
                    .map(|scene| scene.in_language(self.language).to_svg()),
            );
        }
        if !finding.run.errors.trim().is_empty() {
            parts.push(
                self.paragraph(&STANDARD_ERROR)
                    + &block(&excerpt::end(&finding.run.errors, excerpt::WHOLE)),
            );
        }
        let parts = parts.iter().map(|part| format!("<div>{part}</div>\n"));
        format!(
            "{html}<div class=\"parts\">\n{}</div>\n",
            parts.collect::<String>()
        )
    }

    fn comparison(&self, comparison: &Comparison) -> String {
        let [expected, got] = Comparison::HEADINGS.map(|heading| self.text(&heading));
        let mut html = format!(
            "<table class=\"lines\">\n<tr><td></td><th>{expected}</th><th>{got}</th></tr>\n"
        );
        let token = |token: &Token| match token.differs {
            true => format!("<mark>{}</mark>", escape(&token.text)),
            false => escape(&token.text).to_string(),
        };
        for line in &comparison.lines {
            let got = match &line.got {
                Some(tokens) => tokens.iter().map(token).collect::<Vec<_>>().join(" "),
                None => self.text(&Comparison::NO_LINE),
            };
            let (sign, number) = (if line.differs { "&gt; " } else { "" }, line.number);
            let expected = escape(&line.expected);
            html += &format!("<tr><th>{sign}{number}</th><td>{expected}</td><td>{got}</td></tr>\n");
        }
        html + "</table>\n"
    }
}

/// `text` in fixed columns.
fn block(text: &str) -> String {
    let lines: String = text
        .lines()
        .map(|line| format!("{}\n", escape(line)))
        .collect();
    format!("<pre>{lines}</pre>\n")
}
