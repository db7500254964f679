//! Rules as they are stored. Later releases must read this form.

use serde::{Deserialize, Serialize};

use super::{Kicks, Preset, Rules, SetupError, SpinRule};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Saved {
    Guideline,
    Research {
        height: u8,
    },
    Tetrio,
    Custom {
        base: Base,
        kicks: Kicks,
        spins: SpinRule,
    },
}

/// The named sets whose kicks and spins can be changed.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Base {
    Guideline,
    Tetrio,
}

impl From<Rules> for Saved {
    fn from(rules: Rules) -> Self {
        let Rules {
            height,
            kicks,
            spins,
            ..
        } = rules;
        let base = match rules.preset {
            Preset::Research => return Self::Research { height },
            _ if rules == Rules::GUIDELINE => return Self::Guideline,
            _ if rules == Rules::TETRIO => return Self::Tetrio,
            Preset::Guideline => Base::Guideline,
            Preset::Tetrio => Base::Tetrio,
        };
        Self::Custom { base, kicks, spins }
    }
}

impl TryFrom<Saved> for Rules {
    type Error = SetupError;

    fn try_from(saved: Saved) -> Result<Self, SetupError> {
        match saved {
            Saved::Guideline => Ok(Self::GUIDELINE),
            Saved::Research { height } => Self::research(height.into()),
            Saved::Tetrio => Ok(Self::TETRIO),
            Saved::Custom { base, kicks, spins } => {
                let base = match base {
                    Base::Guideline => Self::GUIDELINE,
                    Base::Tetrio => Self::TETRIO,
                };
                base.with_kicks(kicks)?.with_spins(spins)
            }
        }
    }
}
