//! CSV that is safe to open in a spreadsheet, a line at a time.

use csv::{QuoteStyle, WriterBuilder};
use gridfall::text::printable;
use serde_json::Value;

/// What a spreadsheet takes for the start of a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The first line of a file.
pub fn headings(names: &[impl AsRef<str>]) -> String {
    let names = names.iter().map(|name| as_text(name.as_ref()));
    record(QuoteStyle::Necessary, names)
}

/// A line of values. Text is always quoted, and `null` is an empty field without quotes, which is
/// how databases tell a missing number from an empty text.
pub fn row(values: impl IntoIterator<Item = Value>) -> String {
    let field = |value| match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let line = record(QuoteStyle::Always, [as_text(&text)]);
            line.trim_end().to_owned()
        }
        number => number.to_string(),
    };
    record(QuoteStyle::Never, values.into_iter().map(field))
}

/// `text` on one line, with an apostrophe in front where it would be run as a formula.
fn as_text(text: &str) -> String {
    let text = printable(text);
    match text.trim_start().starts_with(FORMULA_SIGNS) {
        true => format!("'{text}"),
        false => text.into_owned(),
    }
}

fn record(quoting: QuoteStyle, fields: impl IntoIterator<Item = String>) -> String {
    let mut line = Vec::new();
    let written = WriterBuilder::new()
        .quote_style(quoting)
        .buffer_capacity(128)
        .from_writer(&mut line)
        .write_record(fields);
    written.expect("writing to memory cannot fail");
    String::from_utf8(line).expect("the fields are UTF-8")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn text_is_quoted_and_never_a_formula() {
        let values = [json!("12"), json!(null), json!(-1.5), json!(" =A1,\"\n")];
        assert_eq!(super::row(values), "\"12\",,-1.5,\"' =A1,\"\" \"\n");
        assert_eq!(super::headings(&["a", "b,c", "@d"]), "a,\"b,c\",'@d\n");
    }
}
