//! A board in whichever notation a person has it.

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
/// assert_eq!((drawn.lines(), linked.fumens()), (Some(4), 1));
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pages: Vec<Page>,
    fumens: usize,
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

    /// The number of fumens that the pages came from, which is 0 for a drawn board.
    pub fn fumens(&self) -> usize {
        self.fumens
    }

    /// The number above a drawn board, by which solution-finder is told how many lines to clear.
    pub fn lines(&self) -> Option<usize> {
        self.lines
    }
}

impl FromStr for Diagram {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let fumens = fumen::headers(text).count();
        let (pages, lines) = if fumens > 0 {
            (fumen::decode(text)?, None)
        } else {
            let (field, lines) = drawn::read(text)?;
            let page = Page {
                field,
                ..Page::default()
            };
            (vec![page], lines)
        };
        Ok(Self {
            pages,
            fumens,
            lines,
        })
    }
}
