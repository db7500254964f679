//! Weights as text.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::stacker::{Feature, Weights};
use crate::text::{InputError, clipped};

const FORM: &str = "write a feature and its weight on each line, as in `holes = -4.5`";

/// Reads pairs of a feature's [name](Feature::name) and its weight: lines of `name = weight` with
/// `#` comments, two columns of CSV, or a JSON object. A feature that is left out weighs nothing.
impl FromStr for Weights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut weights = [None; Feature::ALL.len()];
        let mut words = words(text);
        while let Some(span) = words.next() {
            let feature = feature(text, span.clone())?;
            let name = feature.name();
            let Some(number) = words.next() else {
                let message = format!("`{name}` has no weight");
                return Err(InputError::at(text, span, message).with_help(FORM));
            };
            if weights[feature as usize]
                .replace(weight(text, number)?)
                .is_some()
            {
                return Err(InputError::at(
                    text,
                    span,
                    format!("`{name}` is given twice"),
                ));
            }
        }
        if weights.iter().all(Option::is_none) {
            return Err(InputError::at(text, 0..0, "there are no weights").with_help(FORM));
        }
        Self::new(&weights.map(|weight| weight.unwrap_or(0.0)))
            .map_err(|error| InputError::at(text, 0..0, error.to_string()))
    }
}

/// Writes a line of `name = weight` for each feature.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |&feature: &Feature| writeln!(f, "{} = {}", feature.name(), self.get(feature));
        Feature::ALL.iter().try_for_each(line)
    }
}

/// The spans of the names and numbers, without comments and punctuation.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_punctuation = |c: char| c.is_whitespace() || "=:,;{}\"'\u{feff}".contains(c);
    let uncommented = text.lines().filter_map(|line| line.split('#').next());
    let words = uncommented.flat_map(move |line| line.split(is_punctuation));
    words.filter(|word| !word.is_empty()).map(|word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

fn feature(text: &str, span: Range<usize>) -> Result<Feature, InputError> {
    let word = &text[span.clone()];
    Feature::named(&word.to_ascii_lowercase().replace('-', "_")).ok_or_else(|| {
        let names: Vec<_> = Feature::ALL.iter().map(|feature| feature.name()).collect();
        let help = match word.parse::<f64>() {
            Ok(_) => format!("{FORM}, with a point before any decimals"),
            Err(_) => format!("the features are {}", names.join(", ")),
        };
        let message = format!("expected a feature's name, found `{}`", clipped(word));
        InputError::at(text, span, message).with_help(help)
    })
}

fn weight(text: &str, span: Range<usize>) -> Result<f64, InputError> {
    let word = &text[span.clone()];
    let number = word.replace('−', "-").parse::<f64>().ok();
    number.filter(|number| number.is_finite()).ok_or_else(|| {
        let message = format!("expected a finite number, found `{}`", clipped(word));
        InputError::at(text, span, message).with_help(FORM)
    })
}
