//! Boards as pictures.
//!
//! In text a cell is four characters: the sign of its special, its tile, and its obstacle with
//! the layers left. Colors differ in shape too.

use super::{Color, Goal, Level, Position, Replay, Special, Square, Status, Swap, Tile};
use crate::draw::{self, Figure, Frame, Paint, Scene};
use crate::text::counted;
use crate::{Cell, Grid};

impl Color {
    /// Its color in pictures.
    pub const fn paint(self) -> Paint {
        self.look().0
    }

    /// The shape that stands for it in a terminal.
    pub const fn symbol(self) -> char {
        self.look().2
    }

    const fn look(self) -> (Paint, Figure, char) {
        match self {
            Self::Red => (Paint::Red, Figure::Circle, '●'),
            Self::Green => (Paint::Green, Figure::Triangle, '▲'),
            Self::Blue => (Paint::Blue, Figure::Diamond, '◆'),
            Self::Yellow => (Paint::Yellow, Figure::Star, '★'),
            Self::Purple => (Paint::Purple, Figure::Cross, '✚'),
            Self::Orange => (Paint::Orange, Figure::Wedge, '▼'),
            Self::Cyan => (Paint::Cyan, Figure::Chip, '■'),
            Self::Pink => (Paint::Pink, Figure::Heart, '♥'),
        }
    }
}

impl Special {
    /// Its sign in a terminal, and in a picture.
    const fn signs(self) -> (char, &'static str) {
        match self {
            Self::RowStripe => ('-', "↔"),
            Self::ColumnStripe => ('|', "↕"),
            Self::Bomb => ('*', "✱"),
            Self::ColorBomb => ('@', "@"),
            Self::Flyer => ('^', "^"),
            Self::LitBomb | Self::LitPair => ('!', "!"),
        }
    }
}

impl Square {
    /// How the cell looks.
    pub fn look(self) -> draw::Tile {
        self.look_with(self.tile.and_then(Tile::special), ' ')
    }

    /// `blank` stands for the tile where there is none.
    fn look_with(self, special: Option<Special>, blank: char) -> draw::Tile {
        if self.gap {
            return draw::Tile::gap();
        }
        let [jelly, crates, locks] = super::Obstacle::ALL.map(|obstacle| self.layers(obstacle));
        let color = self.tile.and_then(Tile::color).map(Color::look);
        let (sign, mut label) = special.map_or((' ', String::new()), |special| {
            let (sign, label) = special.signs();
            (sign, label.to_owned())
        });
        let symbol = match color {
            Some((_, _, symbol)) => symbol,
            None if self.tile.is_some() => sign,
            None => blank,
        };
        let (obstacle, layers) = match (locks, jelly) {
            (0, 0) => (' ', 0),
            (0, _) => ('~', jelly),
            (_, 0) => ('#', locks),
            _ => ('%', locks),
        };
        let count = if layers > 1 {
            char::from(b'0' + layers)
        } else {
            ' '
        };
        let mut tile = draw::Tile::new(&match crates {
            0 => format!("{sign}{symbol}{obstacle}{count}"),
            _ => format!("[{crates}]{obstacle}"),
        });

        if crates > 0 {
            (tile, label) = (tile.filled(Paint::Brown), crates.to_string());
        } else if let Some((paint, figure, _)) = color {
            tile = tile.figure(figure, paint);
        } else if self.tile.is_some() {
            tile = tile.figure(Figure::Circle, Paint::Black);
        }
        if crates == 0 && layers > 1 {
            label.push(count);
        }
        if jelly > 0 {
            tile = tile.backdrop(Paint::Pink);
        }
        if locks > 0 {
            tile = tile.frame(Frame::Solid, Paint::Black);
        }
        tile.label(&label)
    }
}

impl Position {
    /// The board, with the moves, score and goals below it.
    pub fn scene(&self) -> Scene {
        self.scene_before(None)
    }

    /// The scene with the `next` swap framed and named.
    fn scene_before(&self, next: Option<Swap>) -> Scene {
        let (played, limit) = (self.moves_played(), self.level.moves());
        let mut standing = format!("{played} of {limit} moves played, score {}", self.score());
        if self.status() != Status::Playing {
            standing += &format!(": {}", self.status());
        }
        let mut tiles = self.board().map(|square| square.look());
        for cell in next.into_iter().flat_map(|swap| [swap.from(), swap.to()]) {
            if let Some(tile) = tiles.get_mut(cell) {
                *tile = tile.clone().frame(Frame::Dashed, Paint::Black);
            }
        }
        let progress =
            |(goal, done): (Goal, u64)| format!("{} {done}/{}", goal.name(), goal.target());
        let scene = board_scene(self.level.name(), tiles)
            .note(standing + ".")
            .note(goals_note(self.progress().map(progress)));
        match next {
            Some(swap) => scene.note(format!("Next: {swap}.")),
            None => scene,
        }
    }
}

impl Replay {
    /// The board as dealt and after each move, with the swap that follows it.
    pub fn scenes(&self) -> impl Iterator<Item = Scene> {
        let mut game = self.start();
        let before = move |&swap| {
            let scene = game.position().scene_before(Some(swap));
            game.play(swap).ok().map(|_| scene)
        };
        self.swaps()
            .iter()
            .map_while(before)
            .chain([self.end().scene()])
    }
}

impl Level {
    /// The layout before the deal, with the rules, the goals and a key below it.
    pub fn scene(&self) -> Scene {
        let setup = self.setup();
        let squares = setup.start_squares();
        let tiles = Grid::from_fn(setup.size, |cell| {
            let square = squares.get(cell).copied().unwrap_or_default();
            let special = setup.start.specials.get(cell);
            let plain = square.tile.is_none() && special.is_none() && square.fixed == [None; 3];
            match square.entry {
                true if plain => square.look_with(None, 'v').label("↓"),
                true => square.look_with(special, 'v'),
                false => square.look_with(special, '·'),
            }
        });
        let colors: Vec<_> = self
            .colors()
            .iter()
            .map(|c| format!("{} {c}", c.symbol()))
            .collect();
        let signs = [
            "~ or a tint is jelly",
            "[1] or brown is a crate",
            "# or a frame is a lock",
        ];
        let present = signs
            .into_iter()
            .zip(setup.layers)
            .filter(|&(_, layers)| layers > 0);
        let mut key = vec!["v or ↓ is an entry"];
        key.extend(present.map(|(sign, _)| sign));
        key.extend(setup.has_obstacles.then_some("numbers count layers"));
        board_scene(self.name(), tiles)
            .note(format!(
                "{}, {}.",
                self.size(),
                counted(self.moves(), "move")
            ))
            .note(goals_note(self.goals().iter().map(ToString::to_string)))
            .note(format!("Colors: {}.", colors.join(", ")))
            .note(format!("Key: {}.", key.join(", ")))
    }
}

fn board_scene(title: &str, tiles: Grid<draw::Tile>) -> Scene {
    Scene::new(title, tiles).rulers(Cell::new(0, 0))
}

fn goals_note(goals: impl Iterator<Item = String>) -> String {
    match &goals.collect::<Vec<_>>()[..] {
        [] => "No goals: all moves are played.".into(),
        goals => format!("Goals: {}.", goals.join(", ")),
    }
}
