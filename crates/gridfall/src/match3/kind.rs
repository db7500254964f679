//! Kinds of blocker: jelly, crates and locks, and those that a level defines by their properties.

use serde::{Deserialize, Serialize};

use super::{Color, Obstacle};

/// Where in its cell a blocker is. A hit goes to the top one: `Over`, then `Cell` or `Loose`, then
/// `Under`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Place {
    /// Under the tile, as jelly is.
    Under,
    /// Filling the cell, as a crate does.
    Cell,
    /// Over a tile or a blocker, holding it, as a lock does.
    Over,
    /// In place of a tile. It has no color, and falls and swaps as tiles do.
    Loose,
}

impl Place {
    pub(super) const ALL: [Self; 4] = [Self::Under, Self::Cell, Self::Over, Self::Loose];

    /// The places whose blockers don't fall.
    pub(super) const FIXED: [Self; 3] = [Self::Under, Self::Cell, Self::Over];
}

/// Names one of a level's [kinds](super::Level::kinds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Kind {
    index: u8,
    place: Place,
}

impl Kind {
    /// The built-in kind that lies under a tile.
    pub const JELLY: Self = Self::new(0, Place::Under);
    /// The built-in kind that fills a cell.
    pub const CRATE: Self = Self::new(1, Place::Cell);
    /// The built-in kind that holds a tile.
    pub const LOCK: Self = Self::new(2, Place::Over);

    /// The most kinds in a level, the built-in ones included.
    pub const MAX: usize = 19;

    pub(super) const BUILT_IN: [Self; 3] = [Self::JELLY, Self::CRATE, Self::LOCK];

    const fn new(index: usize, place: Place) -> Self {
        assert!(index < Self::MAX);
        let index = index as u8;
        Self { index, place }
    }

    /// Its place in the level's list of kinds, which begins with jelly, crate and lock.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Where in a cell it goes.
    #[inline]
    pub const fn place(self) -> Place {
        self.place
    }

    /// The obstacle that it is, or `None` for a level's own kind.
    pub fn obstacle(self) -> Option<Obstacle> {
        Obstacle::ALL.get(self.index()).copied()
    }
}

impl From<Obstacle> for Kind {
    #[inline]
    fn from(obstacle: Obstacle) -> Self {
        Self::BUILT_IN[obstacle as usize]
    }
}

/// One blocker on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Blocker {
    pub(super) kind: Kind,
    pub(super) layers: u8,
}

impl Blocker {
    /// A blocker, unless it has no `layers`.
    pub(super) fn new(kind: Kind, layers: u8) -> Option<Self> {
        (layers > 0).then_some(Self { kind, layers })
    }

    /// What is left of it after a hit.
    pub(super) fn worn(self) -> Option<Self> {
        Self::new(self.kind, self.layers - 1)
    }

    /// Its kind.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The layers that it has left, from 1 to 7.
    pub const fn layers(self) -> u8 {
        self.layers
    }
}

/// What takes a layer off a blocker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct HitBy {
    /// A run through its cell.
    pub run: bool,
    /// A run beside its cell.
    pub beside: bool,
    /// A blast over its cell.
    pub blast: bool,
}

impl HitBy {
    /// What breaks a kind at `place` where the level doesn't say.
    #[inline]
    pub(super) const fn usual(place: Place, hides: bool) -> Self {
        let run = matches!(place, Place::Under | Place::Over) && !hides;
        Self {
            run,
            beside: !run,
            blast: true,
        }
    }
}

/// The name and the properties of a [`Kind`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindRules {
    pub(super) name: String,
    pub(super) kind: Kind,
    pub(super) hit_by: HitBy,
    pub(super) color: Option<Color>,
    pub(super) hides: bool,
    pub(super) stops_stripes: bool,
    pub(super) spreads: bool,
    pub(super) makes: Option<(Kind, u32)>,
    pub(super) leaves: bool,
    pub(super) paints: bool,
    pub(super) most: Option<u32>,
}

impl KindRules {
    /// The kind at `index`, which is below [`Kind::MAX`], with no property but its `place`.
    pub(super) fn new(name: &str, index: usize, place: Place) -> Self {
        Self {
            name: name.into(),
            kind: Kind::new(index, place),
            hit_by: HitBy::usual(place, false),
            color: None,
            hides: false,
            stops_stripes: false,
            spreads: false,
            makes: None,
            leaves: false,
            paints: false,
            most: None,
        }
    }

    /// The kinds that every level's list begins with.
    pub(super) fn built_in() -> Vec<Self> {
        let named = ["jelly", "crate", "lock"].into_iter().zip(Kind::BUILT_IN);
        let rules = named.map(|(name, kind)| Self::new(name, kind.index(), kind.place));
        rules.collect()
    }

    /// The name that the level's legend uses.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind that these rules are of.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// What takes a layer off it. Nothing does where it [paints](Self::paints).
    pub fn hit_by(&self) -> HitBy {
        match self.paints {
            true => HitBy::default(),
            false => self.hit_by,
        }
    }

    /// Whether anything takes a layer off it.
    pub fn breaks(&self) -> bool {
        self.hit_by() != HitBy::default()
    }

    /// The only color whose runs hit it, if there is such a limit.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Whether the tile under it can't match.
    pub fn hides(&self) -> bool {
        self.hides
    }

    /// Whether a stripe's blast ends at it.
    pub fn stops_stripes(&self) -> bool {
        self.stops_stripes
    }

    /// Whether it takes one more cell after a move that hit none of its kind.
    pub fn spreads(&self) -> bool {
        self.spreads
    }

    /// The kind that it puts beside itself, and the moves from one time to the next.
    pub fn makes(&self) -> Option<(Kind, u32)> {
        self.makes
    }

    /// Whether it is an item, which is collected when it rests in an exit.
    pub fn leaves(&self) -> bool {
        self.leaves
    }

    /// Whether runs and blasts that start on it lay it on the cells that they clear.
    pub fn paints(&self) -> bool {
        self.paints
    }

    /// The number on the board at which no more are spawned, spread or made.
    pub fn most(&self) -> Option<u32> {
        self.most
    }
}
