//! A rotation system as it is stored. Later releases must read this form.

use serde::{Deserialize, Serialize};

use super::{Kick, Kicks, System, Table, Turn};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Saved {
    Srs,
    #[serde(rename = "srs+")]
    SrsPlus,
    Jstris,
    /// The kicks of each of [`Table::turns`], as `dx`, `dy` and `upgrades`.
    Custom(Vec<Vec<(i8, i8, bool)>>),
}

impl From<Kicks> for Saved {
    fn from(kicks: Kicks) -> Self {
        match kicks.0 {
            System::Srs => Self::Srs,
            System::SrsPlus => Self::SrsPlus,
            System::Jstris => Self::Jstris,
            System::Custom(table) => {
                let stored = |(piece, from, turn)| {
                    let kicks = table.kicks(piece, from, turn).iter();
                    kicks.map(|it| (it.dx, it.dy, it.upgrades)).collect()
                };
                Self::Custom(Table::turns().map(stored).collect())
            }
        }
    }
}

impl TryFrom<Saved> for Kicks {
    type Error = &'static str;

    fn try_from(saved: Saved) -> Result<Self, Self::Error> {
        let turns = match saved {
            Saved::Srs => return Ok(Self::SRS),
            Saved::SrsPlus => return Ok(Self::SRS_PLUS),
            Saved::Jstris => return Ok(Self::JSTRIS),
            Saved::Custom(turns) => turns,
        };
        let mut table = Table::EMPTY;
        for ((piece, from, turn), kicks) in Table::turns().zip(&turns) {
            for &(dx, dy, upgrades) in kicks {
                if !table.push(piece, from, turn, Kick { dx, dy, upgrades }) {
                    return Err("a turn has too many kicks, or one that goes too far");
                }
            }
        }
        let is_whole = |(piece, from, turn)| {
            let expected = turn != Turn::Half || table.has_half_turns();
            table.kicks(piece, from, turn).is_empty() != expected
        };
        if turns.len() != Table::turns().count() || !Table::turns().all(is_whole) {
            return Err("the kick table doesn't have each of its turns once");
        }
        Ok(Self::of(table))
    }
}
