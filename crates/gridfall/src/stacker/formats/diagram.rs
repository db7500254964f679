//! A board in whichever notation a person has it.

use std::ops::Range;
use std::str::FromStr;

use super::drawn;
use super::fumen::{self, Page};
use crate::text::InputError;

/// The pages in a text that holds either fumens or a [drawn board](super::Field).
///
/// ```
/// use gridfall::stacker::Diagram;
///
/// let drawn: Diagram = "4\nXXXXXXXXX_".parse()?;
/// let linked: Diagram = "[mine](https://example.com/?v115@bhI8KeAgH)".parse()?;
/// assert_eq!(drawn.pages(), linked.pages());
/// assert_eq!((drawn.lines(), linked.fumens().len()), (Some(4), 1));
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pages: Vec<Page>,
    /// The pages of each fumen. A drawn board counts as one.
    parts: Vec<Range<usize>>,
    lines: Option<usize>,
}

impl Diagram {
    /// The pages, of which there is at least one. A drawn board is one page.
    pub fn pages(&self) -> &[Page] {
        &self.pages
    }

    /// The same pages, owned.
    pub fn into_pages(self) -> Vec<Page> {
        self.pages
    }

    /// The pages of each fumen apart. A drawn board counts as one fumen.
    pub fn fumens(&self) -> impl ExactSizeIterator<Item = &[Page]> {
        self.parts.iter().map(|part| &self.pages[part.clone()])
    }

    /// The number above a drawn board, by which solution-finder is told how many lines to clear.
    pub fn lines(&self) -> Option<usize> {
        self.lines
    }
}

impl FromStr for Diagram {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if fumen::is_fumen(text) {
            let (pages, parts) = fumen::decode_all(text)?;
            return Ok(Self {
                pages,
                parts,
                lines: None,
            });
        }
        let (field, lines) = drawn::read(text)?;
        let page = Page {
            field,
            ..Page::default()
        };
        Ok(Self {
            pages: vec![page],
            parts: Vec::from_iter(std::iter::once(0..1)),
            lines,
        })
    }
}
