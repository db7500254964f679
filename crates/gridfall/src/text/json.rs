//! Where and why JSON was refused.

/// The most characters of a reason, which may quote the text.
const MAX_REASON: usize = 300;

/// The byte of `text` that `error` is about, and its message without the place.
pub(crate) fn json_fault(text: &str, error: &serde_json::Error) -> (usize, String) {
    let earlier = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let at = earlier.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let reason = message
        .rsplit_once(" at line ")
        .map_or(&*message, |(reason, _)| reason);
    (at, reason.chars().take(MAX_REASON).collect())
}
