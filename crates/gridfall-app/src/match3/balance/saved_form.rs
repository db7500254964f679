//! Writes a changed text as its file was saved.

/// Gives the bytes of a text in one encoding.
type Encoder = fn(&str) -> Vec<u8>;

/// The encodings that levels are read in.
const ENCODERS: [Encoder; 3] = [
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| text.into(),
];

/// `text`, whose lines end in `\n`, with the encoding, byte order mark and line ends of the file
/// `original`. Both must begin with the same character.
pub fn in_the_form_of(original: &[u8], text: &str) -> Vec<u8> {
    let first: String = text.chars().take(1).collect();
    let mut forms = ENCODERS
        .into_iter()
        .flat_map(|it| [(it, "\u{feff}"), (it, "")]);
    let begins_so = |(encode, mark): &(Encoder, &str)| {
        let first = [&*first, "\r"].map(|first| encode(&format!("{mark}{first}")));
        first.iter().any(|first| original.starts_with(first))
    };
    let (encode, mark) = forms.find(begins_so).unwrap_or((ENCODERS[2], ""));
    let count = |line_end: &str| {
        let (bytes, unit) = (encode(line_end), encode("\n").len());
        let places = original.windows(bytes.len()).step_by(unit);
        places.filter(|&place| place == bytes).count()
    };
    // A file with mixed line ends gets its most common one.
    let both = count("\r\n");
    let ends = [
        (count("\r") - both, "\r"),
        (both, "\r\n"),
        (count("\n") - both, "\n"),
    ];
    let (_, line_end) = ends.into_iter().max_by_key(|end| end.0).unwrap_or(ends[2]);
    encode(&format!("{mark}{}", text.replace('\n', line_end)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_value_differs() {
        for encode in ENCODERS {
            for mark in ["", "\u{feff}"] {
                for end in ["\n", "\r\n", "\r"] {
                    for start in ["", "\n"] {
                        let text = |moves| format!("{start}# 上\u{d0a}\nmoves = {moves}\n");
                        let saved =
                            |moves| encode(&(mark.to_owned() + &text(moves).replace('\n', end)));
                        assert_eq!(in_the_form_of(&saved(9), &text(12)), saved(12));
                    }
                }
            }
        }
    }
}
