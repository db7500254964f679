//! The rules of a game, as fields, and the named sets of them.

mod saved;

use serde::{Deserialize, Serialize};

use super::{AttackRules, Board, Kicks, Piece, Placement, Placements, SetupError, SpinRule};

/// The rules of a game: a named set, perhaps with other kicks or another spin rule.
///
/// | | guideline | tetrio | research |
/// | --- | --- | --- | --- |
/// | board | 10x40, 20 rows visible | the same | 10 wide, 4 to 40 high |
/// | pieces | 7-bag, five previews, hold | the same | uniform and independent |
/// | a move | any place that SRS reaches | any that SRS+ and half turns reach | a straight drop |
/// | spins | T-spins | those, and minis of any piece | none |
/// | the end | block-out or lock-out | block-out | a piece sticks out, before lines clear |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "saved::Saved", into = "saved::Saved")]
pub struct Rules {
    preset: Preset,
    height: u8,
    visible_height: u8,
    movement: Movement,
    kicks: Kicks,
    spins: SpinRule,
    spawn: Spawn,
    /// Whether a piece that locks wholly above the visible rows ends the game.
    lock_out: bool,
    pub(super) randomizer: Randomizer,
    previews: u8,
    hold: bool,
    pub(super) scoring: Scoring,
}

/// The named set that rules started from. It decides nothing but their name and stored form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Preset {
    Guideline,
    Tetrio,
    Research,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Movement {
    /// A piece shifts, turns and falls among the stack's cells.
    Free,
    /// A piece takes an orientation and a column above the board, and drops straight.
    Straight,
}

/// Where a new piece appears, facing north in the middle columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Spawn {
    /// Above the board, where nothing blocks it.
    Outside,
    /// Just above the visible rows, and then one row lower at once if it fits there.
    Dropping,
    /// One row clear of the visible rows. Straight after a clear, it rises until it fits.
    Rising,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Randomizer {
    /// Every seven pieces are one of each.
    Bag,
    /// Each piece is as likely as another, whatever came before.
    Uniform,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Scoring {
    /// A point a line, with no level, combo or back-to-back.
    Lines,
    /// The guideline's points.
    Guideline,
    /// The same, but a perfect clear of any size counts toward back-to-back.
    Tetrio,
}

impl Rules {
    /// The modern guideline's rules.
    pub const GUIDELINE: Self = Self {
        preset: Preset::Guideline,
        height: Board::HEIGHT as u8,
        visible_height: 20,
        movement: Movement::Free,
        kicks: Kicks::SRS,
        spins: SpinRule::T,
        spawn: Spawn::Dropping,
        lock_out: true,
        randomizer: Randomizer::Bag,
        previews: 5,
        hold: true,
        scoring: Scoring::Guideline,
    };

    /// TETR.IO's moves, spins, spawn and top-out, with the guideline's points and timing.
    pub const TETRIO: Self = Self {
        preset: Preset::Tetrio,
        kicks: Kicks::SRS_PLUS,
        spins: SpinRule::AllMiniPlus,
        spawn: Spawn::Rising,
        lock_out: false,
        scoring: Scoring::Tetrio,
        ..Self::GUIDELINE
    };

    /// The rules of the learning literature, on a board of `height` rows.
    ///
    /// # Errors
    ///
    /// [`SetupError::Height`] unless `height` is from 4 to 40.
    pub const fn research(height: usize) -> Result<Self, SetupError> {
        if height < 4 || height > Board::HEIGHT {
            return Err(SetupError::Height);
        }
        Ok(Self {
            preset: Preset::Research,
            height: height as u8,
            visible_height: height as u8,
            movement: Movement::Straight,
            spawn: Spawn::Outside,
            lock_out: false,
            randomizer: Randomizer::Uniform,
            previews: 0,
            hold: false,
            scoring: Scoring::Lines,
            ..Self::GUIDELINE
        })
    }

    /// The same rules with another rotation system.
    ///
    /// # Errors
    ///
    /// [`SetupError::NoTurns`] where pieces [drop straight](Self::drops_straight).
    pub const fn with_kicks(self, kicks: Kicks) -> Result<Self, SetupError> {
        match self.movement {
            Movement::Free => Ok(Self { kicks, ..self }),
            Movement::Straight => Err(SetupError::NoTurns),
        }
    }

    /// The same rules with another rule for spins.
    ///
    /// # Errors
    ///
    /// [`SetupError::NoTurns`] where pieces [drop straight](Self::drops_straight).
    pub const fn with_spins(self, spins: SpinRule) -> Result<Self, SetupError> {
        match self.movement {
            Movement::Free => Ok(Self { spins, ..self }),
            Movement::Straight => Err(SetupError::NoTurns),
        }
    }

    /// Whether these are research rules.
    #[inline]
    pub const fn is_research(self) -> bool {
        matches!(self.preset, Preset::Research)
    }

    /// `guideline`, `tetrio` or `research`, whatever the kicks and spins.
    pub const fn name(self) -> &'static str {
        match self.preset {
            Preset::Guideline => "guideline",
            Preset::Tetrio => "tetrio",
            Preset::Research => "research",
        }
    }

    /// The number of rows, hidden ones included.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of rows that a player sees.
    #[inline]
    pub const fn visible_height(self) -> usize {
        self.visible_height as usize
    }

    /// Whether a move is only an orientation and a column, with no kicks, spins or gravity.
    #[inline]
    pub const fn drops_straight(self) -> bool {
        matches!(self.movement, Movement::Straight)
    }

    /// The rotation system. It has no effect where pieces [drop straight](Self::drops_straight).
    #[inline]
    pub const fn kicks(self) -> Kicks {
        self.kicks
    }

    /// Which turns are spins. It has no effect where pieces [drop straight](Self::drops_straight).
    #[inline]
    pub const fn spins(self) -> SpinRule {
        self.spins
    }

    /// The number of pieces that a player sees after the current one.
    #[inline]
    pub const fn previews(self) -> usize {
        self.previews as usize
    }

    /// Whether a piece can be held.
    #[inline]
    pub const fn has_hold(self) -> bool {
        self.hold
    }

    /// Whether the score has levels, combos and back-to-back. Otherwise it is the number of lines.
    #[inline]
    pub const fn scores_points(self) -> bool {
        !matches!(self.scoring, Scoring::Lines)
    }

    /// The numbers of versus play. They have no effect under research rules, where nothing attacks.
    #[inline]
    pub const fn attack(self) -> &'static AttackRules {
        match self.scoring {
            Scoring::Tetrio => &AttackRules::TETRIO,
            Scoring::Guideline | Scoring::Lines => &AttackRules::GUIDELINE,
        }
    }

    /// The lowest row of a new piece over a low stack.
    #[inline]
    pub const fn spawn_y(self) -> usize {
        match self.spawn {
            Spawn::Outside => self.visible_height(),
            Spawn::Dropping => self.visible_height() - 1,
            Spawn::Rising => self.visible_height() + 1,
        }
    }

    /// Every place where a new `piece` can come to rest on `board`, when the piece before it
    /// cleared no line. [`Position::placements`](super::Position::placements) knows whether it did.
    #[inline]
    pub fn placements(self, board: &Board, piece: Piece) -> Placements {
        let mut all = Placements::none(self, board, piece);
        all.spawn(false);
        all
    }

    /// Whether every new piece is sure to reach each of its straight drops on `board`, so that no
    /// search is needed to know them. It takes two empty rows under the piece to turn every way.
    #[inline]
    pub fn reaches_every_drop(self, board: &Board) -> bool {
        self.drops_straight()
            || board.height() + 2 <= self.spawn_y() && self.kicks.table().low_stack().is_some()
    }

    /// Where a new piece starts, or `None` where it is blocked out.
    #[inline(always)]
    pub(super) fn spawn(self, board: &Board, piece: Piece, after_clear: bool) -> Option<Placement> {
        let usual = Placement::centered(piece, self.spawn_y());
        if self.spawn == Spawn::Outside || board.height() <= usual.y() {
            return Some(usual);
        }
        if self.spawn == Spawn::Dropping {
            let above = usual.in_row(usual.y() + 1);
            let start = if board.fits(usual) { usual } else { above };
            return board.fits(above).then_some(start);
        }
        self.first_fit(board, usual, after_clear)
    }

    /// `start` where it fits, or else the lowest place above it, if these rules let it rise.
    #[cold]
    pub(super) fn first_fit(
        self,
        board: &Board,
        start: Placement,
        after_clear: bool,
    ) -> Option<Placement> {
        let rises = after_clear && self.spawn == Spawn::Rising;
        let last = if rises { Board::HEIGHT } else { start.y() };
        let mut places = (start.y()..=last).map(|y| start.in_row(y));
        places.find(|&place| board.fits(place))
    }

    /// Whether a piece that locks at `placement` is a lock-out.
    #[inline]
    pub(super) fn is_lock_out(self, placement: Placement) -> bool {
        self.lock_out && placement.y() >= self.visible_height()
    }
}

/// Guideline rules.
impl Default for Rules {
    fn default() -> Self {
        Self::GUIDELINE
    }
}
