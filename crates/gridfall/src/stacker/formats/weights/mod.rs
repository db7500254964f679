//! Weights as text.

mod table;

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use crate::stacker::{Feature, Weights};
use crate::text::{InputError, clipped};

const FORM: &str = "write a feature and its weight on each line, as in `holes = -4.5`";

/// The bytes of a text that hold a feature's name, and those that hold its weight if it has one.
type Pair = (Range<usize>, Option<Range<usize>>);

/// Reads pairs of a feature's [name](Feature::name) and its weight: lines of `name = weight` with
/// `#` comments, a JSON object, or a table as a spreadsheet or pandas saves it. A table has a row
/// or a column for each feature. A feature that is left out weighs nothing.
impl FromStr for Weights {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut words = words(text);
        let listed = weigh(
            text,
            std::iter::from_fn(|| Some((words.next()?, words.next()))),
        );
        match (listed, table::delimiter(text)) {
            (Err(_), Some(delimiter)) => weigh(text, table::pairs(text, delimiter)?),
            (listed, _) => listed,
        }
    }
}

fn weigh(text: &str, pairs: impl IntoIterator<Item = Pair>) -> Result<Weights, InputError> {
    let mut weights = [None; Feature::ALL.len()];
    for (span, number) in pairs {
        let feature = feature(text, span.clone())?;
        let error =
            |fault| InputError::at(text, span.clone(), format!("`{}` {fault}", feature.name()));
        let number = number.ok_or_else(|| error("has no weight").with_help(FORM))?;
        if weights[feature as usize]
            .replace(weight(text, number)?)
            .is_some()
        {
            return Err(error("is given twice"));
        }
    }
    if weights.iter().all(Option::is_none) {
        return Err(InputError::at(text, 0..0, "there are no weights").with_help(FORM));
    }
    Weights::new(&weights.map(|weight| weight.unwrap_or(0.0)))
        .map_err(|error| InputError::at(text, 0..0, error.to_string()))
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

/// The feature called `word`, in any case and with any of the usual signs between its words.
fn named(word: &str) -> Option<Feature> {
    Feature::named(&word.to_ascii_lowercase().replace(['-', ' '], "_"))
}

fn feature(text: &str, span: Range<usize>) -> Result<Feature, InputError> {
    let word = &text[span.clone()];
    named(word).ok_or_else(|| {
        let names: Vec<_> = Feature::ALL.iter().map(|feature| feature.name()).collect();
        let help = match word.parse::<f64>() {
            Ok(_) => format!("{FORM}, with a point before any decimals"),
            Err(_) => format!("the features are {}", names.join(", ")),
        };
        let message = format!("expected a feature's name, found `{}`", clipped(word));
        InputError::at(text, span, message).with_help(help)
    })
}

fn number(word: &str) -> Option<f64> {
    let number = word.replace('−', "-").parse::<f64>().ok();
    number.filter(|number| number.is_finite())
}

/// Reads a weight. A cell of a table may have a decimal comma, as spreadsheets write it in many
/// countries.
fn weight(text: &str, span: Range<usize>) -> Result<f64, InputError> {
    let word = &text[span.clone()];
    let error = |message: String| InputError::at(text, span.clone(), message);
    let weight = number(&word.replace(',', ".")).ok_or_else(|| {
        error(format!(
            "expected a finite number, found `{}`",
            clipped(word)
        ))
        .with_help(FORM)
    })?;
    // Semicolons part the cells only where the comma is the decimal sign.
    let may_be_thousands = word
        .split_once(',')
        .is_some_and(|(_, rest)| rest.len() == 3)
        && (1.0..1000.0).contains(&weight.abs())
        && table::delimiter(text) != Some(b';');
    if may_be_thousands {
        let message = format!(
            "the comma in `{}` could mark decimals or thousands",
            clipped(word)
        );
        return Err(error(message).with_help("write a point before decimals, and no other sign"));
    }
    Ok(weight)
}
