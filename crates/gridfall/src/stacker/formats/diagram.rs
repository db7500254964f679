//! A board in whichever notation a person has it.

use std::str::FromStr;

use super::fumen::{self, Page};
use crate::text::InputError;

/// The pages in a text that holds either a fumen or a [drawn board](super::Field).
///
/// ```
/// use gridfall::stacker::Diagram;
///
/// let (drawn, linked): (Diagram, Diagram) = ("XXXXXXXXX_".parse()?, "v115@bhI8KeAgH".parse()?);
/// assert_eq!(drawn.pages(), linked.pages());
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pages: Vec<Page>,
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
}

impl FromStr for Diagram {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let pages = if fumen::is_fumen(text) {
            fumen::decode(text)?
        } else {
            let field = text.parse()?;
            vec![Page {
                field,
                ..Page::default()
            }]
        };
        Ok(Self { pages })
    }
}
