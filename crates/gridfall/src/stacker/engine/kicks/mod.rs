//! Rotation systems, as data: the offsets that a turn tries, in order.

mod presets;
mod saved;
mod sky;
mod table;

use std::collections::HashSet;
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

pub(crate) use self::presets::{SRS, SRS_PLUS};
pub(crate) use self::sky::LOW_STACK;
pub(crate) use self::table::{Kick, Table, Turn};

/// A rotation system: for each piece and turn, the offsets that the turn tries until one fits.
///
/// Besides the built-in systems, one can be parsed from a kick file of solution-finder's. So that
/// rules and games stay `Copy`, each distinct parsed table (8 KiB) is kept until the program ends.
///
/// ```
/// use gridfall::stacker::{Kicks, Rules};
///
/// let rules = Rules::GUIDELINE.with_kicks(Kicks::JSTRIS)?;
/// assert!(rules.kicks().has_half_turns() && !Kicks::SRS.has_half_turns());
/// # Ok::<(), gridfall::stacker::SetupError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct Kicks(pub(super) System);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum System {
    #[default]
    Srs,
    SrsPlus,
    Jstris,
    Custom(&'static Table),
}

impl Kicks {
    /// The guideline's Super Rotation System, which has no half turn.
    pub const SRS: Self = Self(System::Srs);
    /// TETR.IO's system: SRS with symmetric kicks for the I, and half turns.
    pub const SRS_PLUS: Self = Self(System::SrsPlus);
    /// Jstris's system: SRS, and half turns with one kick.
    pub const JSTRIS: Self = Self(System::Jstris);

    /// The built-in systems. Later releases add to the end.
    pub const BUILT_IN: &[Self] = &[Self::SRS, Self::SRS_PLUS, Self::JSTRIS];

    /// `srs`, `srs+` or `jstris`, or `custom` for any other table.
    pub const fn name(self) -> &'static str {
        match self.0 {
            System::Srs => "srs",
            System::SrsPlus => "srs+",
            System::Jstris => "jstris",
            System::Custom(_) => "custom",
        }
    }

    /// The built-in system with that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::BUILT_IN.iter().copied();
        all.find(|kicks| kicks.name() == name)
    }

    /// Whether a piece can turn halfway around in one input.
    pub const fn has_half_turns(self) -> bool {
        self.table().has_half_turns()
    }

    #[inline]
    pub(crate) const fn table(self) -> &'static Table {
        match self.0 {
            System::Srs => SRS,
            System::SrsPlus => SRS_PLUS,
            System::Jstris => presets::JSTRIS,
            System::Custom(table) => table,
        }
    }

    /// The system of `table`. A table that equals a built-in one gets its faster generator.
    pub(crate) fn of(mut table: Table) -> Self {
        static KEPT: LazyLock<Mutex<HashSet<&Table>>> = LazyLock::new(Mutex::default);
        table.low_stack = sky::low_stack(&table);
        if let Some(&known) = Self::BUILT_IN.iter().find(|known| *known.table() == table) {
            return known;
        }
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let table = match kept.get(&table) {
            Some(&known) => known,
            None => &*Box::leak(Box::new(table)),
        };
        kept.insert(table);
        Self(System::Custom(table))
    }
}

impl fmt::Debug for Kicks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kicks({})", self.name())
    }
}
