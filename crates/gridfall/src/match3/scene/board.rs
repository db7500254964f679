//! A whole board's cells, with the walls, belts, portals, entries and exits on their sides.

use super::look::{Looks, Undealt};
use crate::draw::{self, Edge, EdgeMark};
use crate::match3::{Level, Side, Square};
use crate::{Cell, Grid};

impl Level {
    /// How each cell of `board` looks, which is one of this level's. Of the entries, it marks only
    /// those that spawn more than plain tiles.
    #[doc(hidden)]
    pub fn tiles(&self, board: &Grid<Square>) -> Grid<draw::Tile> {
        let (design, looks) = (self.design(), Looks::new(self.design()));
        drawn(board, |cell, square| {
            let spawns = design
                .cells
                .get(cell)
                .is_some_and(|mark| !mark.spawns.is_empty());
            looks
                .tile(square, None)
                .marks(spawns.then_some(EdgeMark::Inlet))
        })
    }

    /// How each cell looks before the deal, with every entry marked.
    pub(super) fn layout_tiles(&self) -> Grid<draw::Tile> {
        let (design, looks) = (self.design(), Looks::new(self.design()));
        drawn(&self.setup().start_squares(), |cell, square| {
            let mark = design
                .cells
                .get(cell)
                .filter(|mark| !mark.empty && square.tile().is_none());
            let undealt = mark.map(|mark| Undealt {
                special: mark.special,
                countdown: mark.countdown,
            });
            looks
                .tile(square, undealt)
                .marks(square.is_entry().then_some(EdgeMark::Inlet))
        })
    }
}

/// The `look` of each cell of `board`, with the marks that every picture of it has.
fn drawn(board: &Grid<Square>, look: impl Fn(Cell, Square) -> draw::Tile) -> Grid<draw::Tile> {
    // Portals are numbered from 1, in the reading order of the cells that lead into them.
    let portals = board
        .iter()
        .filter(|(_, square)| square.portal_to().is_some());
    let portals: Vec<Cell> = portals.map(|(cell, _)| cell).collect();
    let number = |from| Some(portals.binary_search(&from).ok()? + 1);
    Grid::from_fn(board.size(), |cell| {
        let square = board.get(cell).copied().unwrap_or_default();
        let walls = Side::ALL
            .into_iter()
            .filter(|&side| square.has_wall(side) && !square.is_gap());
        let signs = [
            square.belt().map(|side| EdgeMark::Arrow(edge(side))),
            square.is_exit().then_some(EdgeMark::Outlet),
            number(cell).map(EdgeMark::PassageFrom),
            square
                .portal_from()
                .and_then(number)
                .map(EdgeMark::PassageTo),
        ];
        let walls = walls.map(|side| EdgeMark::Wall(edge(side)));
        look(cell, square).marks(walls.chain(signs.into_iter().flatten()))
    })
}

fn edge(side: Side) -> Edge {
    match side {
        Side::Above => Edge::Top,
        Side::Below => Edge::Bottom,
        Side::Left => Edge::Left,
        Side::Right => Edge::Right,
    }
}
