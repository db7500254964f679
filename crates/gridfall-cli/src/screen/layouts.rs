//! Letter keys on keyboard layouts that have no Latin letters.

/// The letter keys of a US keyboard, row by row.
const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";

/// What the same keys type in other layouts. A space stands for a key that types no letter.
const LAYOUTS: [&str; 7] = [
    "йцукенгшщзфывапролдячсмить",                           // Russian
    "        ў  і              ",                           // what Belarusian and Ukrainian change
    " ςερτυθιοπασδφγηξκλζχψωβνμ",                           // Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",                           // Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",                            // Arabic
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",                                 // Thai
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", // Korean
];

/// What the key that typed `typed` types on a US keyboard. Other characters stay as they are.
pub(super) fn latin(typed: char) -> char {
    if typed.is_ascii() {
        return typed;
    }
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = LAYOUTS
        .iter()
        .flat_map(|layout| layout.chars().zip(QWERTY.chars()));
    match keys.find(|&(letter, _)| letter == lower) {
        Some((_, key)) if lower != typed => key.to_ascii_uppercase(),
        Some((_, key)) => key,
        None => typed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_layout_has_a_place_for_every_key() {
        for layout in LAYOUTS {
            assert_eq!(layout.chars().count(), QWERTY.len(), "{layout}");
        }
    }

    #[test]
    fn a_letter_is_the_key_that_it_stands_on() {
        let keys: String = "йЯчсіζזㅋ é7".chars().map(latin).collect();
        assert_eq!(keys, "qZxcszzz é7");
    }
}
