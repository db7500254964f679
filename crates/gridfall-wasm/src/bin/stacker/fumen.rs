//! Fumen strings.

use gridfall::stacker::fumen::{self, Page};
use gridfall::stacker::{Diagram, Field, Fill, Placement};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::values::{Drawing, letters, placed, rows};
use gridfall_wasm::convert::{self, write};
use gridfall_wasm::error::{Error, Result};
use gridfall_wasm::ts;

/// The pages of every fumen in `text`, which may be a link. A drawn board gives one page.
#[wasm_bindgen(js_name = decodeFumen)]
pub fn decode_fumen(text: &ts::Text) -> Result<ts::Pages> {
    let diagram: Diagram = convert::text(text, "text")?.parse()?;
    Ok(write(&Vec::from_iter(diagram.pages().iter().map(Written))))
}

/// A page that becomes JSON only as it is written, since a fumen may have very many.
struct Written<'a>(&'a Page);

impl serde::Serialize for Written<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        written(self.0).serialize(to)
    }
}

fn written(page: &Page) -> Value {
    let garbage = page.garbage.map(|cell| cell.map_or('_', Fill::letter));
    let quiz = |(held, queue): (_, Vec<_>)| json!({ "held": held, "queue": letters(&queue) });
    json!({
        "field": rows(&page.field),
        "garbage": String::from_iter(garbage),
        "piece": page.piece.map(placed),
        "comment": &*page.comment,
        "quiz": page.quiz().map(quiz),
        "lock": page.lock,
        "rise": page.rise,
        "mirror": page.mirror,
        "colorize": page.colorize,
    })
}

/// What a page has of its own. All else follows from the page before it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewPage {
    field: Option<Drawing>,
    garbage: Option<String>,
    piece: Option<Placement>,
    comment: Option<String>,
    lock: Option<bool>,
    rise: Option<bool>,
    mirror: Option<bool>,
    colorize: Option<bool>,
    /// A decoded page has this too, but its comment says the same.
    #[serde(default, rename = "quiz")]
    _quiz: IgnoredAny,
}

impl NewPage {
    /// Writes it over `page`.
    fn over(self, mut page: Page) -> Result<Page> {
        if let Some(field) = self.field {
            page.field = field.text().parse()?;
        }
        if let Some(garbage) = self.garbage {
            let row: Field = garbage.parse()?;
            page.garbage = std::array::from_fn(|x| row.get(x, 0));
        }
        page.piece = self.piece;
        page.comment = self.comment.map_or(page.comment, Into::into);
        page.lock = self.lock.unwrap_or(page.lock);
        page.rise = self.rise.unwrap_or(page.rise);
        page.mirror = self.mirror.unwrap_or(page.mirror);
        page.colorize = self.colorize.unwrap_or(page.colorize);
        Ok(page)
    }
}

/// The fumen of `pages`. A page with no `field` has the one that the page before it leaves.
#[wasm_bindgen(js_name = encodeFumen)]
pub fn encode_fumen(pages: &ts::NewPages) -> Result<String> {
    let given: Vec<NewPage> = convert::read(pages, "pages")?;
    let mut pages: Vec<Page> = Vec::new();
    // One page past the limit is enough for the encoder to refuse them.
    for new in given.into_iter().take(fumen::MAX_PAGES + 1) {
        pages.push(new.over(pages.last().map_or_else(Page::default, Page::next))?);
    }
    fumen::encode(&pages).map_err(|error| Error::in_argument("pages", error))
}
