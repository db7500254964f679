//! Comments, which are stored as JavaScript's `escape` writes them.

/// The most characters in an escaped comment.
pub(super) const MAX_LENGTH: usize = 4095;

/// Four escaped characters make one number in this base, counted from the space.
pub(super) const BASE: usize = 96;

pub(super) fn escape(text: &str) -> String {
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
            char::from(byte).to_string()
        }
        Ok(byte) => format!("%{byte:02X}"),
        Err(_) => format!("%u{unit:04X}"),
    };
    text.encode_utf16().map(escape).collect()
}

/// Undoes [`escape`]. A `%` that begins no escape stands for itself.
pub(super) fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::new();
    while let [first, rest @ ..] = escaped {
        let code = match escaped {
            [b'%', b'u', digits @ ..] => hex(digits, 4),
            [b'%', digits @ ..] => hex(digits, 2),
            _ => None,
        };
        let (unit, after) = code.unwrap_or((u16::from(*first), rest));
        units.push(unit);
        escaped = after;
    }
    String::from_utf16_lossy(&units)
}

/// The value of the first `count` bytes as hexadecimal digits, and the bytes after them.
pub(super) fn hex(bytes: &[u8], count: usize) -> Option<(u16, &[u8])> {
    let (digits, rest) = bytes.split_at_checked(count)?;
    let add = |value, &digit| Some(value * 16 + char::from(digit).to_digit(16)? as u16);
    Some((digits.iter().try_fold(0, add)?, rest))
}
