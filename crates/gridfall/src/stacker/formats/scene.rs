//! Boards as pictures.

use crate::draw::{Frame, Paint, Scene, Tile};
use crate::stacker::{Board, Field, Fill, Game, LiveGame, Piece, Placement};
use crate::{Grid, Size};

/// The most rows that a picture has: the board's, and those of a piece above it.
const MAX_ROWS: usize = Board::HEIGHT + 4;

impl Fill {
    /// The guideline's color for it.
    pub const fn paint(self) -> Paint {
        match self {
            Self::Piece(Piece::I) => Paint::Cyan,
            Self::Piece(Piece::O) => Paint::Yellow,
            Self::Piece(Piece::T) => Paint::Purple,
            Self::Piece(Piece::L) => Paint::Orange,
            Self::Piece(Piece::J) => Paint::Blue,
            Self::Piece(Piece::S) => Paint::Green,
            Self::Piece(Piece::Z) => Paint::Red,
            Self::Garbage => Paint::Gray,
        }
    }

    fn tile(self) -> Tile {
        Tile::new(&self.letter().to_string().repeat(2)).filled(self.paint())
    }
}

impl Field {
    /// The lowest `rows` rows, from 1 to 44, with a `piece` in play and the `ghost` of one.
    pub fn tiles(
        &self,
        rows: usize,
        piece: Option<Placement>,
        ghost: Option<Placement>,
    ) -> Grid<Tile> {
        let rows = rows.clamp(1, MAX_ROWS);
        Grid::from_fn(Size::of(rows, Board::WIDTH), |cell| {
            let (x, y) = (cell.column(), rows - 1 - cell.row());
            let paint_of = |placement: Option<Placement>| {
                let here = placement.filter(|placement| placement.cells().contains(&(x, y)))?;
                Some(Fill::Piece(here.piece()).paint())
            };
            match (paint_of(piece), paint_of(ghost), self.get(x, y)) {
                (Some(paint), ..) => Tile::new("[]")
                    .filled(paint)
                    .frame(Frame::Solid, Paint::Black),
                (_, Some(paint), _) => Tile::new("::").frame(Frame::Dashed, paint),
                (.., Some(fill)) => fill.tile(),
                _ => Tile::new(" ."),
            }
        })
    }

    /// The stack and a `piece` on it, with a little room above.
    pub fn scene(&self, title: &str, piece: Option<Placement>) -> Scene {
        Scene::new(title, self.tiles(self.rows_to_show(piece), piece, None))
    }

    pub(super) fn rows_to_show(&self, piece: Option<Placement>) -> usize {
        (self.height().max(piece.map_or(0, Placement::top)) + 1).max(4)
    }
}

impl Game {
    /// The visible rows, with the pieces to come and the totals as notes. The stack is gray
    /// unless `colors` has [followed](Field::follow) the game.
    pub fn scene(&self, colors: Option<&Field>) -> Scene {
        self.scene_of(colors, self.rules().visible_height(), None, None)
    }

    fn scene_of(
        &self,
        colors: Option<&Field>,
        rows: usize,
        piece: Option<Placement>,
        ghost: Option<Placement>,
    ) -> Scene {
        let gray = Field::from(*self.board());
        let scene = Scene::new("", colors.unwrap_or(&gray).tiles(rows, piece, ghost));
        let mut pieces = format!("piece {}", self.current());
        let mut totals = format!("lines {}", self.lines());
        if !self.previews().is_empty() {
            let next: String = self.previews().iter().map(|piece| piece.letter()).collect();
            pieces += &format!(", next {next}");
        }
        if self.rules().has_hold() {
            pieces += &format!(", hold {}", self.held().map_or('-', Piece::letter));
        }
        if self.rules().scores_points() {
            totals += &format!(", score {}", self.score());
        }
        let first = if self.is_over() { "game over" } else { &pieces };
        scene.note(first).note(totals)
    }
}

impl LiveGame {
    /// As [`Game::scene`], with the falling piece, its ghost, and the rows in which it appears.
    pub fn scene(&self, colors: Option<&Field>) -> Scene {
        let rules = self.game().rules();
        let rows = match rules.drops_straight() {
            true => rules.spawn_y() + 4,
            false => rules.spawn_y().max(rules.visible_height()) + 2,
        };
        self.game()
            .scene_of(colors, rows, self.falling(), self.ghost())
    }
}
