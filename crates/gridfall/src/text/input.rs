//! A contest input that is yet to be read.

use std::fmt;
use std::io::Read;

use crate::Language;

/// The bytes of a contest input, and how to read them.
///
/// By default the text may be as people really save it: in UTF-8 or UTF-16, with any line ends,
/// with blanks, commas or semicolons between values, with comments and a title, with rows in
/// brackets, with a sample's output after it, and more.
///
/// ```
/// use gridfall::text::Input;
///
/// let text = "Sample Input\r\n1,3,2\r\n";
/// let mut notes = Vec::new();
/// let input = Input::new(text.as_bytes()).on_note(|note| notes.push(note.to_owned()));
/// assert_eq!(gridfall::holes::read(input)?.len(), 1);
/// assert_eq!(notes, ["skipped the title on line 1: Sample Input"]);
///
/// assert!(gridfall::holes::read(Input::new(text.as_bytes()).strict(true)).is_err());
/// # Ok::<(), gridfall::text::ReadError>(())
/// ```
pub struct Input<'a> {
    pub(super) bytes: Box<dyn Read + 'a>,
    pub(super) strict: bool,
    pub(super) language: Language,
    pub(super) on_note: Box<dyn FnMut(&str) + 'a>,
}

impl<'a> Input<'a> {
    /// An input that comes from `bytes`, which need no buffer.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self {
            bytes: Box::new(bytes),
            strict: false,
            language: Language::English,
            on_note: Box::new(|_| {}),
        }
    }

    /// Refuses all that lies outside the contest's limits and its plain format: ASCII numbers
    /// without leading zeros, one space between them, and `\n` after each line.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// Words its notes and errors in `language`.
    #[must_use]
    pub fn language(mut self, language: Language) -> Self {
        self.language = language;
        self
    }

    /// Passes remarks that are no errors, such as a skipped title, to `on_note`.
    #[must_use]
    pub fn on_note(mut self, on_note: impl FnMut(&str) + 'a) -> Self {
        self.on_note = Box::new(on_note);
        self
    }

    /// The same input, with its bytes passed through `wrap`.
    pub(crate) fn wrapped<'b, R>(self, wrap: impl FnOnce(Box<dyn Read + 'a>) -> R) -> Input<'b>
    where
        'a: 'b,
        R: Read + 'b,
    {
        Input {
            bytes: Box::new(wrap(self.bytes)),
            strict: self.strict,
            language: self.language,
            on_note: self.on_note,
        }
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut debug = f.debug_struct("Input");
        debug.field("strict", &self.strict).finish_non_exhaustive()
    }
}
