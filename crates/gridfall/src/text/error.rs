//! An error at a place in a text.

use std::collections::TryReserveError;
use std::fmt;
use std::ops::Range;

use super::printable;
use crate::{Language, Phrase, phrase};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading its bytes failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// Its text is wrong.
    #[error(transparent)]
    Input(#[from] InputError),
}

impl ReadError {
    /// The error for an input that does not fit in memory.
    pub(crate) fn out_of_memory(_: TryReserveError) -> Self {
        Self::Io(std::io::ErrorKind::OutOfMemory.into())
    }
}

/// What is wrong with a text, and where.
///
/// Everything in it is [printable](super::printable), whatever the text held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: Phrase,
    help: Option<Phrase>,
    language: Language,
    line: u64,
    column: u64,
    excerpt: String,
    highlight: Range<usize>,
}

/// The most characters that an excerpt shows before the fault, of it, and after it.
const CONTEXT: usize = 36;

impl InputError {
    /// An error about the bytes `span` of `source`, whose lines end in `\n`.
    ///
    /// A span that runs past its line, or off the text, is cut short.
    pub(crate) fn at(source: &str, span: Range<usize>, message: impl AsRef<str>) -> Self {
        let boundary = |index: usize| {
            let mut earlier = (0..=index.min(source.len())).rev();
            earlier.find(|&i| source.is_char_boundary(i)).unwrap_or(0)
        };
        let start = boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..]
            .find('\n')
            .map_or(source.len(), |at| start + at);
        let end = boundary(span.end).clamp(start, line_end);
        let before = &source[line_start..start];
        Self::in_line(
            source[..start].matches('\n').count() as u64 + 1,
            before.chars().count() as u64 + 1,
            [before, &source[start..end], &source[end..line_end]],
            Phrase::verbatim(message.as_ref()),
        )
    }

    /// An error about `fault`, which stands between `before` and `after` on its line.
    pub(super) fn in_line(
        line: u64,
        column: u64,
        [before, fault, after]: [&str; 3],
        message: Phrase,
    ) -> Self {
        let mut excerpt = match before.char_indices().rev().nth(CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before).into_owned(),
        };
        let start = excerpt.len();
        excerpt += &clipped(fault);
        let highlight = start..excerpt.len();
        excerpt += &clipped(after);
        Self(Box::new(Details {
            message: message.printable(),
            help: None,
            language: Language::English,
            line,
            column,
            excerpt,
            highlight,
        }))
    }

    /// Adds how to mend the fault, in English only.
    pub(crate) fn with_help(self, help: impl AsRef<str>) -> Self {
        self.advised(Phrase::verbatim(help.as_ref()))
    }

    /// Adds how to mend the fault, in place of any earlier advice.
    pub(crate) fn advised(mut self, help: Phrase) -> Self {
        self.0.help = Some(help.printable());
        self
    }

    /// Adds `more` after the advice that is already there.
    pub(super) fn further_advised(mut self, more: Phrase) -> Self {
        let parts = self.0.help.take().into_iter().chain([more]);
        self.advised(Phrase::join(parts, &Phrase::fixed("; ", "；")))
    }

    /// The same error, with its message and help in `language`.
    ///
    /// Errors in the inputs of the contest problems are translated. Those of the games are not.
    #[must_use]
    pub fn in_language(mut self, language: Language) -> Self {
        self.0.language = language;
        self
    }

    /// What is wrong, and what was expected.
    pub fn message(&self) -> &str {
        self.0.message.get(self.0.language)
    }

    /// How to mend it, where that is known.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(|help| help.get(self.0.language))
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// The part of the line around the fault.
    pub fn excerpt(&self) -> &str {
        &self.0.excerpt
    }

    /// The bytes of [`excerpt`](Self::excerpt) that are at fault.
    pub fn highlight(&self) -> Range<usize> {
        self.0.highlight.clone()
    }
}

/// The start of a user's `text`, printable and short enough to quote in a message.
pub(crate) fn clipped(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line(), self.column());
        let place = phrase!(
            "line {line}, column {column}: ",
            "第 {line} 行第 {column} 列："
        );
        write!(f, "{}{}", place.get(self.0.language), self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for InputError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_place_counts_characters() {
        let error = InputError::at("one\n二\tthree\nfour", 8..99, "no");
        assert_eq!((error.line(), error.column()), (2, 3));
        assert_eq!(error.excerpt(), "二 three");
        assert_eq!(&error.excerpt()[error.highlight()], "three");
    }

    #[test]
    fn a_long_line_is_clipped_around_the_fault() {
        let line = format!("{}\x1b{}", "a".repeat(1000), "b".repeat(1000));
        let error = InputError::at(&line, 1000..1001, "no");
        assert_eq!(error.column(), 1001);
        assert_eq!(&error.excerpt()[error.highlight()], "␛");
        assert!(error.excerpt().chars().count() < 80);
    }
}
