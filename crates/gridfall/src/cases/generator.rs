//! Series of generated inputs.

use super::case::Case;
use super::catalog::{Catalog, Kind};
use super::dice::Dice;
use super::mechanic::Mechanic;
use crate::{Language, Phrase, Size, phrase};

/// Generates inputs of one mechanic. The same settings always give the same inputs.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    mechanic: Mechanic,
    seed: u64,
    kind: Option<&'static Kind>,
    size: Option<Size>,
}

/// Why a setting doesn't suit a [`Generator`]'s mechanic.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.get(Language::English))]
pub struct GeneratorError(Phrase);

impl GeneratorError {
    /// The message in every language.
    #[doc(hidden)]
    pub fn phrase(&self) -> &Phrase {
        &self.0
    }
}

impl Generator {
    /// A generator that takes the kinds in turn, and grows from small inputs to the largest.
    pub fn new(mechanic: Mechanic, seed: u64) -> Self {
        Self {
            mechanic,
            seed,
            kind: None,
            size: None,
        }
    }

    /// Keeps to one of the [`kinds`](Mechanic::kinds).
    ///
    /// # Errors
    ///
    /// Fails where the mechanic has no kind of that name.
    pub fn kind(mut self, name: &str) -> Result<Self, GeneratorError> {
        let catalog = self.mechanic.catalog();
        self.kind = catalog.kinds.iter().find(|kind| kind.name == name);
        if self.kind.is_some() {
            return Ok(self);
        }
        let names: Vec<&str> = self.mechanic.kinds().map(|(name, _)| name).collect();
        let (problem, names) = (catalog.name, names.join(", "));
        Err(GeneratorError(phrase!(
            "{problem} has no kind `{name}`; its kinds are {names}",
            "{problem} 没有 `{name}` 这种类型；可选的类型有 {names}"
        )))
    }

    /// Keeps to one size: the rows in use for drop, the side for clear, the blocks for holes.
    ///
    /// # Errors
    ///
    /// Fails where the size is 0 or beyond the contest's limit.
    pub fn size(mut self, size: usize) -> Result<Self, GeneratorError> {
        let catalog = self.mechanic.catalog();
        if !(1..=catalog.largest).contains(&size) {
            return Err(self.wrong_size());
        }
        self.size = Some(self.sized(size));
        Ok(self)
    }

    /// Keeps to boards of `size`. Only those of clear have a choice.
    ///
    /// # Errors
    ///
    /// Fails for another mechanic, and where a side is beyond the contest's limit.
    pub fn board(mut self, size: Size) -> Result<Self, GeneratorError> {
        if self.mechanic != Mechanic::Clear {
            return Err(self.wrong_size());
        }
        self.size(size.rows().max(size.columns()))?;
        self.size = Some(size);
        Ok(self)
    }

    /// A series of `count` inputs.
    pub fn cases(self, count: usize) -> impl ExactSizeIterator<Item = Case> + Send {
        (0..count).map(move |number| self.case(number, count))
    }

    fn case(self, number: usize, count: usize) -> Case {
        let catalog = self.mechanic.catalog();
        let kinds = catalog.kinds;
        // A series grows, and then ends with each kind at the largest size, where it has room.
        let growing = count - (count / 2).min(count.div_ceil(4)).min(kinds.len());
        let kind = self.kind.unwrap_or_else(|| match number < growing {
            true => &kinds[number % (kinds.len() - 1)],
            false => &kinds[kinds.len() - (count - number)],
        });
        let mut dice = Dice::new(self.seed, number);
        let size = match self.size {
            Some(size) => size,
            None if number >= growing || kind.name == "largest" => self.sized(catalog.largest),
            None if count == 1 => self.sized(catalog.usual),
            None => (catalog.growing)(&mut dice, (number as u128 * 100 / growing as u128) as usize),
        };
        Case {
            name: kind.name,
            puzzle: (kind.make)(&mut dice, size),
        }
    }

    fn sized(self, size: usize) -> Size {
        match self.mechanic {
            Mechanic::Clear => Size::of(size, size),
            _ => Size::of(size, 1),
        }
    }

    fn wrong_size(self) -> GeneratorError {
        let Catalog {
            name,
            unit,
            largest,
            ..
        } = self.mechanic.catalog();
        GeneratorError(phrase!(
            "the size of {name} is {unit}, from 1 to {largest} in the contest",
            "{name} 的规模指{unit}，原题的范围是 1 到 {largest}",
            unit
        ))
    }
}
