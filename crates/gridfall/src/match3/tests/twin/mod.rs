//! The rules as the manual tells them, cell by cell. It reads a level's plain design, and shares
//! nothing with the engine but the colors' shares.

mod blasts;
mod falling;
mod luck;
mod moves;
mod shapes;
mod wave;

use crate::match3::design::{Design, Mark};
use crate::match3::{
    Blocker, Color, Game, Goal, Kind, KindRules, Level, Place, Side, Special, SpecialGoal, Square,
    Status, Tile,
};
use crate::{Cell, Grid, Random};

#[derive(Clone)]
pub(super) struct Twin<'a> {
    level: &'a Level,
    design: &'a Design,
    /// Only the tiles and blockers of these squares are set.
    board: Grid<Square>,
    /// Each cell that falls into another, with that other. One comes before any that feeds it.
    falls: Vec<(Cell, Cell)>,
    random: Random,
    status: Status,
    moves: u32,
    limit: u32,
    score: u64,
    /// The color of each tile cleared.
    cleared: Vec<Option<Color>>,
    /// The kind of each layer removed and of each item that left.
    removed: Vec<Kind>,
    made: Vec<SpecialGoal>,
    /// The waves of this move, the times that items left in it, and the kinds that it hit.
    waves: u32,
    departures: u32,
    hit: Vec<Kind>,
}

/// The cell `down` and `right` of `cell`. Above or left of the board, it is far off it.
fn offset(cell: Cell, down: isize, right: isize) -> Cell {
    Cell::new(
        cell.row().wrapping_add_signed(down),
        cell.column().wrapping_add_signed(right),
    )
}

fn beside(cell: Cell, side: Side) -> Cell {
    offset(cell, side.offset().0 as isize, side.offset().1 as isize)
}

/// The key that sorts cells column by column.
fn leftmost(cell: &Cell) -> (usize, usize) {
    (cell.column(), cell.row())
}

impl<'a> Twin<'a> {
    pub(super) fn deal(level: &'a Level, seed: u64, number: u64) -> Self {
        let design = level.design();
        let mut twin = Self {
            level,
            design,
            board: design.cells.map(|_| Square::default()),
            falls: Vec::new(),
            random: Random::new(seed, number, 0),
            status: Status::Playing,
            moves: 0,
            limit: design.moves,
            score: 0,
            cleared: Vec::new(),
            removed: Vec::new(),
            made: Vec::new(),
            waves: 0,
            departures: 0,
            hit: Vec::new(),
        };
        twin.falls = twin.list_falls();
        if !twin.deal_tiles() {
            twin.status = Status::Undealt;
            twin.cells().for_each(|cell| twin.put(cell, None));
        }
        twin
    }

    pub(super) fn assert_equals(&mut self, game: &Game) {
        let (position, level) = (game.position(), self.level.text());
        for (cell, theirs) in position.board().iter() {
            let (ours, moves) = (self.square(cell), self.moves);
            assert_eq!(
                (theirs.tile, theirs.fixed),
                (ours.tile, ours.fixed),
                "at {cell} after {moves} moves of\n{level}"
            );
        }
        let counts = position.counts();
        assert_eq!(
            (
                counts.status,
                counts.score,
                counts.cleared,
                position.move_limit(),
                game.random
            ),
            (
                self.status,
                self.score,
                self.cleared.len() as u64,
                self.limit,
                self.random
            ),
            "{level}"
        );
        for (goal, done) in position.progress() {
            assert_eq!(
                done,
                self.done(goal).min(goal.target()),
                "{goal} of\n{level}"
            );
        }
        let mut moves = self.legal_moves();
        moves.retain(|_| self.status == Status::Playing);
        moves.sort_by_key(|swap| (swap.is_tap(), swap.is_vertical(), leftmost(&swap.from())));
        assert_eq!(position.legal_swaps().collect::<Vec<_>>(), moves, "{level}");
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.design.cells.size().cells()
    }

    fn cells_where(&self, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.cells().filter(|&cell| test(cell)).collect()
    }

    /// The mark of `cell`, unless that is a gap or off the board.
    fn mark(&self, cell: Cell) -> Option<&'a Mark> {
        self.design.cells.get(cell).filter(|mark| !mark.gap)
    }

    fn has_wall(&self, cell: Cell, side: Side) -> bool {
        let marked = |cell, side: Side| {
            (self.design.cells.get(cell)).is_some_and(|mark| mark.walls[side as usize])
        };
        marked(cell, side) || marked(beside(cell, side), side.opposite())
    }

    /// The neighbor on `side`, unless a wall is in between.
    fn neighbor(&self, cell: Cell, side: Side) -> Option<Cell> {
        (!self.has_wall(cell, side)).then(|| beside(cell, side))
    }

    fn touches(&self, cell: Cell, cells: &[Cell]) -> bool {
        let mut neighbors = Side::ALL
            .into_iter()
            .filter_map(|side| self.neighbor(cell, side));
        neighbors.any(|neighbor| cells.contains(&neighbor))
    }

    fn square(&self, cell: Cell) -> Square {
        self.board.get(cell).copied().unwrap_or_default()
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.get(cell)?.tile
    }

    fn put(&mut self, cell: Cell, tile: Option<Tile>) {
        self.board.get_mut(cell).unwrap().tile = tile;
    }

    fn set(&mut self, cell: Cell, place: Place, blocker: Option<Blocker>) {
        self.board.get_mut(cell).unwrap().set(place, blocker);
    }

    fn rules(&self, kind: Kind) -> &'a KindRules {
        &self.design.kinds[kind.index()]
    }

    fn blocker(&self, cell: Cell, place: Place) -> Option<Blocker> {
        self.board.get(cell)?.blocker(place)
    }

    fn holds(&self, cell: Cell, kind: Kind) -> bool {
        (self.blocker(cell, kind.place())).is_some_and(|blocker| blocker.kind == kind)
    }

    /// The blocker that a hit on `cell` goes to.
    fn top(&self, cell: Cell) -> Option<Blocker> {
        let from_top = [Place::Over, Place::Cell, Place::Loose, Place::Under];
        from_top
            .into_iter()
            .find_map(|place| self.blocker(cell, place))
    }

    /// The color that the tile at `cell` matches as.
    fn color(&self, cell: Cell) -> Option<Color> {
        let cover = self.blocker(cell, Place::Over);
        let is_hidden = cover.is_some_and(|cover| self.rules(cover.kind).hides);
        self.tile(cell)?.color.filter(|_| !is_hidden)
    }

    fn special(&self, cell: Cell) -> Option<Special> {
        self.tile(cell)?.special
    }

    fn is_movable(&self, cell: Cell) -> bool {
        self.tile(cell).is_some() && self.blocker(cell, Place::Over).is_none()
    }

    fn is_clearable(&self, cell: Cell) -> bool {
        self.is_movable(cell) && self.blocker(cell, Place::Loose).is_none()
    }

    fn is_plain(&self, cell: Cell) -> bool {
        let is_bare = |tile: Tile| tile.special.is_none() && tile.countdown.is_none();
        self.is_clearable(cell) && self.tile(cell).is_some_and(is_bare)
    }

    /// A tile of `color`, or of none where its `special` has none.
    fn new_tile(&self, color: Color, special: Option<Special>) -> Tile {
        let mut tile = Tile::new(color, special);
        if special.is_some() && self.design.rules.tap {
            tile.color = None;
        }
        tile
    }

    fn done(&self, goal: Goal) -> u64 {
        let removed = |kind| self.removed.iter().filter(|&&it| it == kind).count();
        let holding = |kind| self.cells_where(|cell| self.holds(cell, kind));
        let count = match goal {
            Goal::Score { .. } => return self.score,
            Goal::Collect { color, .. } => {
                self.cleared.iter().filter(|&&it| it == Some(color)).count()
            }
            Goal::Remove { obstacle, .. } => removed(obstacle.into()),
            Goal::Count { kind, .. } if self.rules(kind).paints => holding(kind).len(),
            Goal::Count { kind, .. } => removed(kind),
            Goal::Eliminate { kind, layers } => {
                let left = |cell| usize::from(self.blocker(cell, kind.place()).unwrap().layers);
                (layers as usize).saturating_sub(holding(kind).into_iter().map(left).sum())
            }
            Goal::Make { special, .. } => self.made.iter().filter(|&&it| it == special).count(),
        };
        count as u64
    }
}
