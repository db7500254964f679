//! The lines of garbage that a clear sends.

use serde::{Deserialize, Serialize};

use super::{Outcome, Spin};

/// The numbers of versus play: what each clear sends, and how garbage cancels and rises.
///
/// Start from [`GUIDELINE`](Self::GUIDELINE) or [`TETRIO`](Self::TETRIO), and change fields
/// directly or [by name](Self::set).
///
/// ```
/// use gridfall::stacker::AttackRules;
///
/// let mut rules = AttackRules::TETRIO;
/// rules.set("perfect_clear", &[10])?;
/// assert_eq!(rules.perfect_clear, 10);
/// # Ok::<(), gridfall::stacker::SettingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AttackRules {
    /// What a clear of one to four lines sends with no spin.
    pub clear: [u8; 4],
    /// The same, by a mini spin.
    pub mini: [u8; 4],
    /// The same, by a full spin.
    pub spin: [u8; 4],
    /// What back-to-back adds.
    pub back_to_back: u8,
    /// What a combo adds, by the number of clears just before. Longer combos add the last entry.
    pub combo: [u8; 12],
    /// The percentage by which each step of a combo raises the attack.
    pub combo_percent: u8,
    /// From the second step, a combo sends at least ln(1 + this percentage of its steps).
    pub combo_log_percent: u8,
    /// What a quad or a spin adds where it clears a row of garbage.
    pub garbage_bonus: u8,
    /// What a perfect clear sends.
    pub perfect_clear: u8,
    /// 0 where a perfect clear sends that in place of all else, and 1 where it sends it as well.
    pub perfect_clear_adds: u8,
    /// The back-to-back count from which breaking the chain sends that many lines. 0 is never.
    pub surge_from: u8,
    /// For this many pieces, an attack cancels double while the pending lines are at least the
    /// lines sent so far.
    pub opener_pieces: u8,
    /// The most rows that rise after one piece. 0 is no limit.
    pub rise_limit: u8,
    /// The chance, in percent, that a row draws a new hole. Each attack's first row always does.
    pub hole_change_percent: u8,
}

/// Why [`AttackRules::set`] refused a setting.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No setting has that name.
    #[error("there is no such setting; the settings are {0}")]
    Unknown(String),
    /// The setting takes another number of values.
    #[error("that setting takes {0} {noun}", noun = if *.0 == 1 { "number" } else { "numbers" })]
    Count(usize),
    /// A value is above the setting's largest.
    #[error("that setting takes numbers from 0 to {0}")]
    Range(u8),
}

/// The separate attacks that one lock sends, in order: a surge's three, the clear's, and a
/// perfect clear's.
pub(crate) type Attacks = [u32; 5];

impl AttackRules {
    /// The guideline's numbers.
    pub const GUIDELINE: Self = Self {
        clear: [0, 1, 2, 4],
        mini: [0, 1, 2, 4],
        spin: [2, 4, 6, 10],
        back_to_back: 1,
        combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        combo_percent: 0,
        combo_log_percent: 0,
        garbage_bonus: 0,
        perfect_clear: 10,
        perfect_clear_adds: 0,
        surge_from: 0,
        opener_pieces: 0,
        rise_limit: 0,
        hole_change_percent: 30,
    };

    /// The numbers of TETR.IO's league, season 2.
    pub const TETRIO: Self = Self {
        combo: [0; 12],
        combo_percent: 25,
        combo_log_percent: 125,
        garbage_bonus: 1,
        perfect_clear: 5,
        perfect_clear_adds: 1,
        surge_from: 4,
        opener_pieces: 14,
        rise_limit: 8,
        hole_change_percent: 0,
        ..Self::GUIDELINE
    };

    /// Gives the field called `name` these `values`: one, or one for each entry of a table.
    ///
    /// # Errors
    ///
    /// Where there is no such field, or the values don't suit it. Nothing is then changed.
    pub fn set(&mut self, name: &str, values: &[u64]) -> Result<(), SettingError> {
        use std::slice::from_mut as one;
        let mut settings: [(&str, &mut [u8], u8); 14] = [
            ("clear", &mut self.clear, u8::MAX),
            ("mini", &mut self.mini, u8::MAX),
            ("spin", &mut self.spin, u8::MAX),
            ("back_to_back", one(&mut self.back_to_back), u8::MAX),
            ("combo", &mut self.combo, u8::MAX),
            ("combo_percent", one(&mut self.combo_percent), u8::MAX),
            (
                "combo_log_percent",
                one(&mut self.combo_log_percent),
                u8::MAX,
            ),
            ("garbage_bonus", one(&mut self.garbage_bonus), u8::MAX),
            ("perfect_clear", one(&mut self.perfect_clear), u8::MAX),
            ("perfect_clear_adds", one(&mut self.perfect_clear_adds), 1),
            ("surge_from", one(&mut self.surge_from), u8::MAX),
            ("opener_pieces", one(&mut self.opener_pieces), u8::MAX),
            ("rise_limit", one(&mut self.rise_limit), u8::MAX),
            (
                "hole_change_percent",
                one(&mut self.hole_change_percent),
                100,
            ),
        ];
        let names = settings.each_ref().map(|(name, ..)| *name);
        let found = settings.iter_mut().find(|(known, ..)| *known == name);
        let (_, field, largest) = found.ok_or_else(|| SettingError::Unknown(names.join(", ")))?;
        if values.len() != field.len() {
            return Err(SettingError::Count(field.len()));
        }
        if values.iter().any(|&value| value > u64::from(*largest)) {
            return Err(SettingError::Range(*largest));
        }
        for (entry, &value) in field.iter_mut().zip(values) {
            *entry = value as u8;
        }
        Ok(())
    }

    /// What a lock sends. Before it, the position's back-to-back count was `chain`, and its lowest
    /// `garbage_rows` rows were garbage.
    #[inline]
    pub(crate) fn attacks(&self, outcome: &Outcome, chain: u32, garbage_rows: usize) -> Attacks {
        let Some(index) = outcome.lines.checked_sub(1) else {
            return [0; 5];
        };
        let spin = outcome.placement.spin();
        let mut lines = u32::from(match spin {
            Spin::None => self.clear[index],
            Spin::Mini => self.mini[index],
            Spin::Full => self.spin[index],
        });
        lines += u32::from(self.back_to_back) * u32::from(outcome.back_to_back);
        lines = self.in_combo(lines, outcome.combo);
        // A row of garbage has one hole, so any cell that locks in it clears it.
        if (outcome.lines == 4 || spin != Spin::None) && outcome.placement.y() < garbage_rows {
            lines += u32::from(self.garbage_bonus);
        }
        let perfect_clear = u32::from(self.perfect_clear) * u32::from(outcome.perfect_clear);
        if outcome.perfect_clear && self.perfect_clear_adds == 0 {
            lines = 0;
        }
        let [first, second, third] = self.surge(outcome, chain);
        [first, second, third, lines, perfect_clear]
    }

    /// The sum of those [`attacks`](Self::attacks).
    #[inline]
    pub(crate) fn total(&self, outcome: &Outcome, chain: u32, garbage_rows: usize) -> u32 {
        let attacks = self.attacks(outcome, chain, garbage_rows);
        attacks.into_iter().fold(0, u32::saturating_add)
    }

    /// An attack of `lines`, as step `combo` of a combo.
    #[inline]
    fn in_combo(&self, lines: u32, combo: u32) -> u32 {
        let added = self.combo[(combo as usize).min(self.combo.len() - 1)];
        let percent = 100 + u64::from(self.combo_percent) * u64::from(combo);
        let lines = (u64::from(lines) * percent / 100) as u32 + u32::from(added);
        if combo < 2 || self.combo_log_percent == 0 {
            return lines;
        }
        let least = (f64::from(self.combo_log_percent) / 100.0 * f64::from(combo)).ln_1p();
        lines.max(least as u32)
    }

    /// The three attacks of a clear that breaks a long chain. The chain's first clear doesn't count.
    #[inline]
    fn surge(&self, outcome: &Outcome, chain: u32) -> [u32; 3] {
        let count = chain.saturating_sub(1);
        if outcome.back_to_back || self.surge_from == 0 || count < self.surge_from.into() {
            return [0; 3];
        }
        let third = (count + 1) / 3;
        [third, third, count - 2 * third]
    }
}

/// How many rows of garbage are left of `garbage_rows` after a lock. They are always the lowest.
#[inline]
pub(crate) fn garbage_after(outcome: &Outcome, garbage_rows: usize) -> usize {
    let placement = outcome.placement;
    garbage_rows
        - placement
            .top()
            .min(garbage_rows)
            .saturating_sub(placement.y())
}
