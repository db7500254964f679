//! What match-3's web pages share.

use crate::page::document;

/// A page around the markup `body`.
pub(super) fn page(title: &str, body: &str) -> String {
    document(title, include_str!("page.css"), body)
}

/// A chart under the markup `caption`, or nothing where there is no chart.
pub(super) fn figure(caption: &str, svg: Option<String>) -> String {
    let framed = |svg| format!("<figure><figcaption>{caption}</figcaption>\n{svg}</figure>\n");
    svg.map(framed).unwrap_or_default()
}
