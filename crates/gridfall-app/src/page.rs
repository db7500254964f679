//! The frame of a report: one web page that loads nothing from elsewhere.

use gridfall::Language;
use gridfall::draw::escape;

/// The page with `title` as its heading and the markup `body` under it. `style` is added to the
/// CSS that all reports share.
pub(crate) fn document(title: &str, style: &str, body: &str) -> String {
    document_in(Language::English, title, style, body)
}

/// A [`document`] whose text is in `language`.
pub(crate) fn document_in(language: Language, title: &str, style: &str, body: &str) -> String {
    let (tag, title, shared) = (language.tag(), escape(title), include_str!("page.css"));
    format!(
        r#"<!doctype html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{shared}{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}</body>
</html>
"#
    )
}
