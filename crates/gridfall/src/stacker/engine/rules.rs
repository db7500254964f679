//! The two rule sets.

use serde::{Deserialize, Serialize};

use super::{Board, Piece, Placement, Placements, SetupError};

/// The rows of a guideline board that a player sees.
const VISIBLE_ROWS: usize = 20;

/// The rules of a game: those of the modern guideline, or those of the learning literature.
///
/// | | guideline | research |
/// | --- | --- | --- |
/// | board | 10x40, 20 rows visible | 10 wide, 4 to 40 high |
/// | pieces | 7-bag, five previews, hold | uniform and independent |
/// | a move | any place that SRS reaches | an orientation and a column, dropped straight |
/// | the end | block-out or lock-out | a piece sticks out, before lines clear |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Kind", into = "Kind")]
pub struct Rules(Kind);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[default]
    Guideline,
    Research {
        height: u8,
    },
}

impl Rules {
    /// Guideline rules.
    pub const GUIDELINE: Self = Self(Kind::Guideline);

    /// Research rules on a board of `height` rows, from 4 to 40.
    pub const fn research(height: usize) -> Result<Self, SetupError> {
        match height {
            4..=Board::HEIGHT => Ok(Self(Kind::Research {
                height: height as u8,
            })),
            _ => Err(SetupError::Height),
        }
    }

    /// Whether these are research rules.
    #[inline]
    pub const fn is_research(self) -> bool {
        matches!(self.0, Kind::Research { .. })
    }

    /// `guideline` or `research`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Kind::Guideline => "guideline",
            Kind::Research { .. } => "research",
        }
    }

    /// The number of rows, hidden ones included.
    #[inline]
    pub const fn height(self) -> usize {
        match self.0 {
            Kind::Guideline => Board::HEIGHT,
            Kind::Research { height } => height as usize,
        }
    }

    /// The number of rows that a player sees.
    #[inline]
    pub const fn visible_height(self) -> usize {
        match self.0 {
            Kind::Guideline => VISIBLE_ROWS,
            Kind::Research { height } => height as usize,
        }
    }

    /// Every place where a new `piece` can come to rest on `board`.
    #[inline]
    pub fn placements(self, board: &Board, piece: Piece) -> Placements {
        Placements::new(self, board, piece)
    }

    /// Where a new piece starts, or `None` where it is blocked out. It appears just above the
    /// visible rows. Under guideline rules it then moves down one row at once, if it can.
    #[inline(always)]
    pub(crate) fn spawn(self, board: &Board, piece: Piece) -> Option<Placement> {
        let above = Placement::centered(piece, self.visible_height());
        if self.is_research() {
            return Some(above);
        }
        let lower = above.in_row(VISIBLE_ROWS - 1);
        if board.height() <= lower.y() {
            return Some(lower);
        }
        let start = if board.fits(lower) { lower } else { above };
        board.fits(above).then_some(start)
    }

    /// Whether a piece that rests at `placement` is too high to go on playing.
    #[inline]
    pub(crate) fn is_out(self, placement: Placement) -> bool {
        match self.0 {
            Kind::Guideline => placement.y() >= VISIBLE_ROWS,
            Kind::Research { height } => placement.top() > height.into(),
        }
    }
}

impl TryFrom<Kind> for Rules {
    type Error = SetupError;

    fn try_from(kind: Kind) -> Result<Self, SetupError> {
        match kind {
            Kind::Guideline => Ok(Self::GUIDELINE),
            Kind::Research { height } => Self::research(height.into()),
        }
    }
}

impl From<Rules> for Kind {
    fn from(rules: Rules) -> Self {
        rules.0
    }
}
