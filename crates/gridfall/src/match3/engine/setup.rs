//! A level as the engine reads it.

use super::bits::Bits;
use super::board::Board;
use super::dice::Dice;
use super::state::State;
use crate::match3::design::{Design, Mark, Rules};
use crate::match3::{Color, Goal, Obstacle, Square, Status, Tile};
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
    /// The cells that are not gaps.
    pub(crate) outline: Bits,
    pub(crate) entries: Bits,
    /// The cells whose first color is random.
    pub(crate) dealt: Bits,
    /// The board before the deal. The `dealt` cells have their specials, but no tiles yet.
    pub(crate) start: Board,
    /// The layers of each obstacle at the start.
    pub(crate) layers: [u32; 3],
    pub(crate) has_obstacles: bool,
    pub(crate) simd: fearless_simd::Level,
}

/// Why a design can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// Fixed colors make a run through this cell.
    FixedRun(Cell),
    /// Several tries dealt no board with a legal swap and no run.
    Undealable,
}

impl Setup {
    pub(in crate::match3) fn new(design: &Design) -> Result<Self, Flaw> {
        let size = design.cells.size();
        let marked = |test: fn(&Mark) -> bool| {
            let cells = design.cells.iter().filter(|(_, mark)| test(mark));
            cells.map(|(cell, _)| cell).collect()
        };
        let (start, dealt) = start_board(design);
        let layers = start.layers.map(|layers| layers.sum());
        let setup = Self {
            size,
            colors: design.weights.len(),
            moves: design.moves,
            goals: design.goals.clone(),
            rules: design.rules,
            dice: Dice::new(&design.weights, size.columns()),
            outline: marked(|mark| !mark.gap),
            entries: marked(|mark| mark.entry),
            dealt,
            start,
            layers,
            has_obstacles: layers != [0; 3],
            simd: crate::simd::level(),
        };
        setup.check_deal()?;
        Ok(setup)
    }

    fn check_deal(&self) -> Result<(), Flaw> {
        if let Some(cell) = self.start.pending_clears(self).cells().min() {
            return Err(Flaw::FixedRun(cell));
        }
        let deal = |game| State::deal(self, &mut Random::new(0, game, 0));
        let dealable = (0..TRIAL_DEALS).any(|game| deal(game).status != Status::Undealt);
        dealable.then_some(()).ok_or(Flaw::Undealable)
    }

    /// What each cell of `board` holds.
    pub(crate) fn squares(&self, board: &Board) -> Grid<Square> {
        Grid::from_fn(self.size, |cell| Square {
            gap: !self.outline.contains(cell),
            entry: self.entries.contains(cell),
            tile: board.tile(cell),
            layers: board.layers.each_ref().map(|layers| layers.get(cell)),
        })
    }
}

/// The board before the deal, and the cells that the deal fills.
fn start_board(design: &Design) -> (Board, Bits) {
    let (mut board, mut dealt) = (Board::default(), Bits::default());
    for (cell, mark) in design.cells.iter() {
        for (layers, count) in board.layers.iter_mut().zip(mark.layers) {
            layers.set(cell, count);
        }
        if mark.gap || mark.layers(Obstacle::Crate) > 0 {
            continue;
        }
        let tile = Tile::new(mark.color.unwrap_or(Color::Red), mark.special);
        board.set_tile(cell, Some(tile));
        if mark.color.is_none() && tile.color().is_some() {
            dealt.set(cell, true);
            board.tiles.set(cell, false);
        }
    }
    (board, dealt)
}
