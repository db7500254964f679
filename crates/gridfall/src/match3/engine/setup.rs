//! A level as the engine reads it.

use super::any::AnyState;
use super::belts::{BeltFault, Belts};
use super::bits::Bits;
use super::board::Board;
use super::dice::Dice;
use super::items;
use super::kinds::Kinds;
use super::mechanics::{Extras, Mechanics};
use super::per_cell::PerCell;
use super::portals::Routes;
use super::spawns::Spawns;
use super::walls::Walls;
use crate::match3::design::{Design, Mark, Rules, Spawn};
use crate::match3::{Color, Goal, Kind, Place, Side, Special, Square, Status, Tile};
use crate::{Cell, Grid, Random, Size};

/// The deals that are tried before a design is refused.
const TRIAL_DEALS: u64 = 8;

/// All that stays the same through the games of a level.
#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) size: Size,
    pub(crate) colors: usize,
    pub(crate) moves: u32,
    pub(crate) goals: Vec<Goal>,
    pub(in crate::match3) rules: Rules,
    pub(crate) dice: Dice,
    pub(crate) kinds: Kinds,
    /// The cells that are not gaps.
    pub(crate) outline: Bits,
    pub(super) entries: Bits,
    pub(super) exits: Bits,
    pub(crate) walls: Walls,
    pub(super) routes: Routes,
    pub(super) belts: Belts,
    pub(super) spawns: Spawns,
    /// How hard it is to get an item from each cell to an exit, where that can be done.
    pub(super) exit_distances: PerCell<Option<u16>>,
    /// The cells from which an item can get to an exit.
    pub(crate) ways_out: Bits,
    /// Each cell with what never changes in it: its entry, exit, walls, belt and portals.
    fixtures: PerCell<Square>,
    /// The cells whose first color is random.
    pub(crate) dealt: Bits,
    /// The board before the deal. The `dealt` cells have their specials and countdowns, but no
    /// tiles yet.
    pub(crate) start: Board<Extras>,
    /// The layers of each built-in obstacle at the start.
    pub(crate) layers: [u32; 3],
    /// Whether the board can hold any blocker.
    pub(crate) has_obstacles: bool,
    pub(crate) has_countdowns: bool,
    pub(crate) has_flyers: bool,
    /// Whether [`Basic`](super::mechanics::Basic) mechanics are enough.
    pub(crate) is_basic: bool,
    pub(crate) simd: fearless_simd::Level,
}

/// Why a design can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// Fixed colors make a run or a square through this cell.
    FixedRun(Cell),
    /// Several tries dealt no board with a legal move and no run.
    Undealable,
    /// What falls into the portal at this cell comes back to it.
    PortalLoop(Cell),
    BrokenBelt(Cell, BeltFault),
    /// An item of this kind starts or enters at this cell, from where it can reach no exit.
    NoWayOut(Cell, Kind),
}

impl Setup {
    pub(in crate::match3) fn new(design: &Design) -> Result<Self, Flaw> {
        let size = design.cells.size();
        let marked = |test: fn(&Mark) -> bool| -> Bits {
            let cells = design.cells.iter().filter(|(_, mark)| test(mark));
            cells.map(|(cell, _)| cell).collect()
        };
        let anywhere = |test| marked(test) != Bits::default();
        let spawned = |test: fn(Spawn) -> bool| design.spawns().any(|(_, spawn)| test(spawn));
        let (outline, walls) = (marked(|mark| !mark.gap), Walls::new(design));
        let (kinds, (start, dealt)) = (Kinds::new(design), start_board(design));
        let mut setup = Self {
            size,
            colors: design.weights.len(),
            moves: design.moves,
            goals: design.goals.clone(),
            rules: design.rules,
            dice: Dice::new(&design.weights, size.columns()),
            outline,
            entries: marked(|mark| mark.entry),
            exits: marked(|mark| mark.exit),
            routes: Routes::new(design, outline, &walls)?,
            belts: Belts::new(design, &walls)?,
            spawns: Spawns::new(design),
            exit_distances: PerCell(design.cells.map(|_| None)),
            ways_out: Bits::default(),
            fixtures: fixtures(design, &walls),
            walls,
            dealt,
            start,
            layers: Kind::BUILT_IN.map(|kind| start.layers_of(kind).sum()),
            has_obstacles: !kinds.present.is_empty(),
            has_countdowns: anywhere(|mark| mark.countdown.is_some())
                || spawned(|spawn| matches!(spawn, Spawn::Countdown(_))),
            has_flyers: design.rules.squares
                || anywhere(|mark| mark.special == Some(Special::Flyer))
                || spawned(|spawn| spawn == Spawn::Special(Special::Flyer)),
            kinds,
            is_basic: false,
            simd: crate::simd::level(),
        };
        setup.is_basic = setup.needs_only_basic_mechanics();
        if !setup.kinds.leaving.is_empty() {
            setup.exit_distances = items::exit_distances(design, &setup);
            setup.ways_out = (setup.outline.cells())
                .filter(|&cell| setup.exit_distances[cell].is_some())
                .collect();
            items::check_ways_out(design, &setup)?;
        }
        setup.check_deal()?;
        Ok(setup)
    }

    fn needs_only_basic_mechanics(&self) -> bool {
        let is_basic = |goal: &Goal| {
            matches!(
                goal,
                Goal::Collect { .. } | Goal::Remove { .. } | Goal::Score { .. }
            )
        };
        let crates = self.start.layers_of(Kind::CRATE);
        let is_locked = |cell| self.start.layers_of(Kind::LOCK).get(cell) > 0;
        self.kinds.rules.len() == Kind::BUILT_IN.len()
            && !crates.terms().any(|(cell, _)| is_locked(cell))
            && !(self.rules.tap || self.has_flyers || self.has_countdowns)
            && self.walls == Walls::default()
            && self.spawns.cells == Bits::default()
            && self.routes.portals.is_empty()
            && self.belts.links.is_empty()
            && self.goals.iter().all(is_basic)
    }

    fn check_deal(&self) -> Result<(), Flaw> {
        if let Some(cell) = self.start.pending_clears(self).min() {
            return Err(Flaw::FixedRun(cell));
        }
        let deal = |game| AnyState::deal(self, &mut Random::new(0, game, 0));
        let dealable = (0..TRIAL_DEALS).any(|game| deal(game).counts().status != Status::Undealt);
        dealable.then_some(()).ok_or(Flaw::Undealable)
    }

    /// What `cell`, which is on the board, holds.
    pub(crate) fn square<M: Mechanics>(&self, board: &Board<M>, cell: Cell) -> Square {
        Square {
            tile: board.tile(self, cell),
            fixed: Place::FIXED.map(|place| board.blocker(self, cell, place)),
            ..self.fixtures[cell]
        }
    }

    /// What each cell of `board` holds.
    pub(crate) fn squares<M: Mechanics>(&self, board: &Board<M>) -> Grid<Square> {
        Grid::from_fn(self.size, |cell| self.square(board, cell))
    }

    /// What each cell holds before the deal. Those whose color is random have no tile.
    pub(crate) fn start_squares(&self) -> Grid<Square> {
        self.squares(&self.start)
    }
}

fn fixtures(design: &Design, walls: &Walls) -> PerCell<Square> {
    let mut squares = PerCell(design.cells.map(|mark| Square {
        gap: mark.gap,
        entry: mark.entry,
        exit: mark.exit,
        belt: mark.belt,
        portal_to: mark.portal_to,
        ..Square::default()
    }));
    for (cell, mark) in design.cells.iter() {
        squares[cell].walls = Side::ALL.map(|side| walls.has(cell, side));
        if let Some(to) = mark.portal_to {
            squares[to].portal_from = Some(cell);
        }
    }
    squares
}

/// The board before the deal, and the cells that the deal fills.
fn start_board(design: &Design) -> (Board<Extras>, Bits) {
    let (mut board, mut dealt) = (Board::default(), Bits::default());
    for (cell, mark) in design.cells.iter() {
        let tile = Tile {
            countdown: mark.countdown,
            ..(design.rules).tile(mark.color.unwrap_or(Color::Red), mark.special)
        };
        let mut square = Square {
            tile: (!mark.gap && !mark.empty).then_some(tile),
            ..Square::default()
        };
        for &blocker in mark.blockers.iter().flatten() {
            square.set(blocker.kind.place(), Some(blocker));
        }
        board.put(cell, &square);
        if mark.color.is_none() && square.tile.and_then(Tile::color).is_some() {
            dealt.set(cell, true);
            board.tiles.set(cell, false);
        }
    }
    (board, dealt)
}
