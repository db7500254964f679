//! Counts and rates, as spreadsheets write them in different countries.

use super::table::Cell;
use crate::text::{InputError, clipped};

/// A whole number, whose digits may be grouped in threes.
pub(super) fn count(cell: Cell) -> Result<u64, InputError> {
    let text = cell.text;
    let groups: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    let mut marks = text.chars().filter(|c| !c.is_ascii_digit());
    let mark = marks
        .next()
        .filter(|&first| marks.all(|mark| mark == first));
    let is_grouped = mark.is_some_and(|mark| mark.is_whitespace() || ",.'’_".contains(mark))
        && (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let decimal_mark = if cell.is_among_semicolons() { ',' } else { '.' };
    if is_grouped && groups.len() == 2 && mark == Some(decimal_mark) {
        let digits = groups.concat();
        return Err(cell
            .error(format!("`{text}` may or may not be a fraction"))
            .with_help(format!("write {digits} or {}", groups[0])));
    }
    let number = match is_grouped {
        true => groups.concat().parse().ok(),
        false => text.replace(',', ".").parse::<f64>().ok(),
    };
    let is_count = |number: &f64| number.fract() == 0.0 && (0.0..1e15).contains(number);
    let expected = || cell.error(format!("expected a whole number, not `{}`", clipped(text)));
    Ok(number.filter(is_count).ok_or_else(expected)? as u64)
}

/// A share from 0 to 1, or a percentage where the cell or its heading has a percent sign.
pub(super) fn rate(cell: Cell) -> Result<f64, InputError> {
    let digits = cell.text.trim_end_matches(['%', '％']);
    let is_percentage = digits.len() < cell.text.len() || cell.is_percentage();
    let digits = digits.trim().replace(',', ".");
    // Shifting the point in the text makes 7% exactly the number that 0.07 is.
    let rate = match is_percentage {
        true => format!("{digits}e-2").parse(),
        false => digits.parse::<f64>(),
    };
    let rate = rate.ok().filter(|rate| (0.0..=1.0).contains(rate));
    rate.ok_or_else(|| {
        let found = clipped(cell.text);
        cell.error(format!("expected a win rate from 0 to 1, not `{found}`"))
            .with_help("write 0.45 or 45%, or put (%) in the column's heading")
    })
}
