//! How one cell looks.
//!
//! In text a cell is its body, then the sign of what is over it, then that of what is under it,
//! each with its layers where it has several. The body is a special's sign and a color's shape,
//! or a blocker in brackets. Each of a level's own kinds has a capital letter, so nothing depends
//! on color.

use crate::draw::{self, Corner, Figure, Frame, Paint};
use crate::match3::design::{Design, Spawn};
use crate::match3::{Blocker, Color, Kind, KindRules, Obstacle, Place, Special, Square};

/// The characters of a cell in a level with no kinds of its own and no countdowns.
const COMPACT_WIDTH: usize = 4;

/// The paints of a level's own kinds, in turn. Those of the colors that the fewest levels have in
/// play come first, so that a blocker is not taken for a tile. Pink, brown and black belong to the
/// built-in kinds.
const KIND_PAINTS: [Paint; 7] = [
    Paint::Cyan,
    Paint::Orange,
    Paint::Purple,
    Paint::Yellow,
    Paint::Blue,
    Paint::Green,
    Paint::Red,
];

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
    pub(super) const fn signs(self) -> (char, &'static str) {
        match self {
            Self::RowStripe => ('-', "↔"),
            Self::ColumnStripe => ('|', "↕"),
            Self::Bomb => ('*', "✱"),
            Self::ColorBomb => ('@', "@"),
            Self::Flyer => ('+', "✈"),
            Self::LitBomb | Self::LitPair => ('!', "!"),
        }
    }
}

impl Square {
    /// How the cell looks. A square doesn't know the names of its level's own kinds, so they are
    /// lettered from A here, and by their names in a [scene](crate::match3::Position::scene).
    pub fn look(self) -> draw::Tile {
        let blockers = Place::ALL
            .into_iter()
            .filter_map(|place| self.blocker(place));
        let is_own = blockers
            .into_iter()
            .any(|blocker| blocker.kind().obstacle().is_none());
        let is_compact = !is_own && self.tile().is_none_or(|tile| tile.countdown().is_none());
        let looks = Looks {
            kinds: &[],
            letters: Vec::new(),
            width: (!is_compact).then_some(COMPACT_WIDTH),
        };
        looks.tile(self, None)
    }
}

/// A tile whose color is left to the deal.
#[derive(Clone, Copy)]
pub(super) struct Undealt {
    pub(super) special: Option<Special>,
    pub(super) countdown: Option<u8>,
}

/// How the cells of one level look.
pub(super) struct Looks<'a> {
    kinds: &'a [KindRules],
    /// The sign of each kind.
    letters: Vec<char>,
    /// The characters of the widest cell that the level can have, or `None` where its cells are
    /// compact: there a lock on jelly is one sign.
    width: Option<usize>,
}

impl<'a> Looks<'a> {
    pub(super) fn new(design: &'a Design) -> Self {
        let mut letters = vec!['~', '?', '#'];
        for kind in &design.kinds[letters.len()..] {
            // Each takes the first letter of its name that is still free.
            let name = kind.name().chars().filter(char::is_ascii_alphabetic);
            let mut choices = name
                .map(|letter| letter.to_ascii_uppercase())
                .chain('A'..='Z');
            letters.extend(choices.find(|letter| !letters.contains(letter)));
        }
        Self {
            kinds: &design.kinds,
            letters,
            width: widest_cell(design),
        }
    }

    /// Whether the level has no kinds of its own and no countdowns.
    pub(super) fn is_compact(&self) -> bool {
        self.width.is_none()
    }

    fn letter(&self, kind: Kind) -> char {
        match (self.letters.get(kind.index()), kind) {
            (Some(&letter), _) => letter,
            (None, Kind::JELLY) => '~',
            (None, Kind::LOCK) => '#',
            (None, _) => char::from(b'A' + kind.index().saturating_sub(Kind::BUILT_IN.len()) as u8),
        }
    }

    fn paint(&self, kind: Kind) -> Paint {
        let fixed = |index| self.kinds.get(index).and_then(fixed_paint);
        match kind.obstacle() {
            Some(Obstacle::Jelly) => Paint::Pink,
            Some(Obstacle::Crate) => Paint::Brown,
            Some(Obstacle::Lock) => Paint::Black,
            None => fixed(kind.index()).unwrap_or_else(|| {
                let earlier = Kind::BUILT_IN.len()..kind.index();
                let turn = earlier.filter(|&index| fixed(index).is_none()).count();
                KIND_PAINTS[turn % KIND_PAINTS.len()]
            }),
        }
    }

    /// What a picture writes on `blocker`. Its look alone tells a built-in kind.
    fn label(&self, blocker: Blocker) -> String {
        match blocker.kind() {
            Kind::CRATE => blocker.layers().to_string(),
            Kind::JELLY | Kind::LOCK => several(blocker.layers()),
            kind => format!("{}{}", self.letter(kind), several(blocker.layers())),
        }
    }

    /// What stands for `blocker` in text.
    pub(super) fn sign(&self, blocker: Blocker) -> String {
        match blocker.kind().place() {
            Place::Cell => format!("[{}]", self.label(blocker)),
            Place::Loose => format!("({})", self.label(blocker)),
            Place::Under | Place::Over => {
                format!(
                    "{}{}",
                    self.letter(blocker.kind()),
                    several(blocker.layers())
                )
            }
        }
    }

    /// How `square` looks, with the `undealt` tile that will be in it.
    pub(super) fn tile(&self, square: Square, undealt: Option<Undealt>) -> draw::Tile {
        if square.is_gap() {
            return draw::Tile::gap();
        }
        let [under, over] = [Place::Under, Place::Over].map(|place| square.blocker(place));
        let body = self.body(square, undealt);
        let signs = match (under, over) {
            (Some(_), Some(lock)) if self.is_compact() => format!("%{}", several(lock.layers())),
            (Some(_), None) if self.is_compact() && square.blocker(Place::Cell).is_some() => {
                "~".into()
            }
            _ => over
                .into_iter()
                .chain(under)
                .map(|it| self.sign(it))
                .collect(),
        };
        let width = self.width.unwrap_or(COMPACT_WIDTH);
        let mut tile =
            draw::Tile::new(&format!("{:width$}", body.text + &signs)).label(&body.label);
        if let Some((figure, paint)) = body.figure {
            tile = tile.figure(figure, paint);
        }
        if let Some(under) = under {
            let paint = self.paint(under.kind());
            tile = tile
                .backdrop(paint)
                .badge(Corner::BottomLeft, self.label(under), paint);
        }
        if let Some(over) = over {
            let hides = self
                .kinds
                .get(over.kind().index())
                .is_some_and(KindRules::hides);
            let (frame, paint) = (
                if hides { Frame::Double } else { Frame::Solid },
                self.paint(over.kind()),
            );
            tile = tile
                .frame(frame, paint)
                .badge(Corner::TopRight, self.label(over), paint);
        }
        tile
    }

    fn body(&self, square: Square, undealt: Option<Undealt>) -> Body {
        if let Some(blocker) = square.blocker(Place::Cell).or(square.blocker(Place::Loose)) {
            let is_loose = blocker.kind().place() == Place::Loose;
            let figure = if is_loose {
                Figure::Hexagon
            } else {
                Figure::Square
            };
            return Body {
                text: self.sign(blocker),
                label: self.label(blocker),
                figure: Some((figure, self.paint(blocker.kind()))),
            };
        }
        let (special, countdown) = match (square.tile(), undealt) {
            (Some(tile), _) => (tile.special(), tile.countdown()),
            (None, Some(tile)) => (tile.special, tile.countdown),
            (None, None) => (None, None),
        };
        let (sign, label) = special.map_or((' ', ""), Special::signs);
        let (symbol, figure) = match square.tile().map(|tile| tile.color().map(Color::look)) {
            Some(Some((paint, figure, symbol))) => (symbol, Some((figure, paint))),
            Some(None) => (sign, Some((Figure::Circle, Paint::Black))),
            None if undealt.is_some() => ('·', None),
            None => (' ', None),
        };
        let moves = countdown.map_or(String::new(), |moves| moves.to_string());
        let label = match (label, undealt) {
            ("", Some(_)) if moves.is_empty() => "·".into(),
            _ => format!("{label}{moves}"),
        };
        Body {
            text: format!("{sign}{symbol}{moves}"),
            label,
            figure,
        }
    }
}

/// The tile of a cell, or the blocker in its place.
struct Body {
    text: String,
    label: String,
    figure: Option<(Figure, Paint)>,
}

/// The paint that a kind's properties call for: that of its color, or gray for one that stays as it is.
fn fixed_paint(rules: &KindRules) -> Option<Paint> {
    let stays = !rules.breaks() && !rules.leaves() && !rules.paints();
    rules
        .color()
        .map(Color::paint)
        .or(stays.then_some(Paint::Gray))
}

/// The number of `layers`, unless it is 1.
fn several(layers: u8) -> String {
    match layers {
        0 | 1 => String::new(),
        _ => layers.to_string(),
    }
}

/// The characters that any cell of `design` may come to need, or `None` where all are compact.
///
/// Layers and countdowns only go down, and whatever is new has one layer. So the start tells, and
/// the board keeps its width through a game.
fn widest_cell(design: &Design) -> Option<usize> {
    let marks = || design.cells.as_slice().iter();
    let spawned = design.spawns().filter_map(|(_, spawn)| match spawn {
        Spawn::Countdown(moves) => Some(moves),
        _ => None,
    });
    let countdown = marks()
        .filter_map(|mark| mark.countdown)
        .chain(spawned)
        .max();
    if countdown.is_none() && design.kinds.len() == Kind::BUILT_IN.len() {
        return None;
    }
    let made = design
        .kinds
        .iter()
        .filter_map(|kind| Blocker::new(kind.makes()?.0, 1));
    let blockers: Vec<_> = marks()
        .flat_map(|mark| mark.blockers)
        .flatten()
        .chain(made)
        .collect();
    let widest = |place| {
        let there = blockers
            .iter()
            .filter(|blocker| blocker.kind().place() == place);
        let digits = |it: &Blocker| usize::from(it.layers() > 1 && it.kind() != Kind::CRATE);
        there.map(|blocker| 1 + digits(blocker)).max().unwrap_or(0)
    };
    let digits = countdown.map_or(0, |moves| moves.to_string().len());
    let body = 2 + widest(Place::Cell)
        .max(widest(Place::Loose))
        .max(digits)
        .max(1);
    Some((body + widest(Place::Over) + widest(Place::Under)).max(COMPACT_WIDTH))
}
