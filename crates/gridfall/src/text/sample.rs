//! A sample that was pasted together with its output.

use super::ReadError;
use super::reader::Reader;
use super::source::AHEAD;
use super::title::{self, Line};
use crate::phrase;

/// A heading above an output has one of these words.
const OUTPUT_WORDS: [&str; 4] = ["output", "answer", "输出", "答案"];
/// It may have these too, and no others. A judge's page puts a button to copy beside it.
const OTHER_WORDS: [&str; 15] = [
    "sample", "example", "expected", "standard", "input", "copy", "for", "the", "样例", "示例",
    "范例", "期望", "预期", "标准", "复制",
];

impl Reader<'_> {
    /// Skips the rest of the input with a note, if its next line is the heading of an output.
    ///
    /// A Markdown heading looks like a comment, so it counts only if the data `is_complete`.
    pub(super) fn skip_output(&mut self, is_complete: bool) -> Result<(), ReadError> {
        if !self.is_between_lines() {
            return Ok(());
        }
        let source = &mut self.scanner.source;
        while (source.peek(1)?.first()).is_some_and(|byte| !byte.is_ascii_digit()) {
            if source.skip_line_ends() {
                continue;
            }
            let line = source.peek_line()?;
            let is_comment = line.trim_ascii().starts_with(b"#");
            if is_output_heading(line) && (is_complete || !is_comment) {
                let line = source.line();
                source.skip_to_end()?;
                self.note(&phrase!(
                    "skipped the sample's output, and all else from line {line} on",
                    "已跳过样例输出，即第 {line} 行起的全部内容"
                ));
                break;
            }
            match title::classify(line) {
                Line::Blank if line.len() < AHEAD => source.skip_to_line_end()?,
                Line::Title(title) if title.is_comment => source.skip_to_line_end()?,
                _ => break,
            }
        }
        Ok(())
    }
}

/// Whether the words of `line` announce an output. Numbers may follow, as on LeetCode.
fn is_output_heading(line: &[u8]) -> bool {
    let text = str::from_utf8(line).map_or_else(|_| encoding_rs::GBK.decode(line).0, Into::into);
    let letters = text
        .to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "");
    let words = OUTPUT_WORDS.iter().chain(&OTHER_WORDS);
    OUTPUT_WORDS.iter().any(|word| letters.contains(word))
        && (words.fold(letters, |rest, word| rest.replace(word, ""))).is_empty()
}
