//! Levels, and the TOML and JSON files that describe them.

mod document;
mod drawing;
mod edit;
mod flaw;
mod goals;
mod keys;
mod kinds;
mod layout;
mod legend;
mod parse;
mod rules;
mod supply;

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::document::{Format, Node};
pub use self::edit::Edit;
use super::design::Design;
use super::engine::Setup;
use super::{Color, Goal, Kind, KindRules};
use crate::Size;
use crate::text::InputError;

/// A board with its rules and goals. Clones share their data.
///
/// It is read from TOML, or from JSON with the same keys, and is serialized as its text. The
/// [default](Self::default) is a 9x9 level with jelly.
///
/// ```
/// use gridfall::match3::Level;
///
/// let level: Level = r#"
///     colors = 4
///     moves = 12
///     layout = """
///     1....1
///     ..jj..
///     ..jj..
///     .#..#.
///     """
///     [goals]
///     jelly = "all"
///     red = 15
/// "#.parse()?;
/// assert_eq!(level.size().to_string(), "4x6");
/// assert_eq!(level.goals()[1].to_string(), "jelly 4");
/// # Ok::<(), gridfall::text::InputError>(())
/// ```
#[derive(Clone)]
pub struct Level(Arc<Loaded>);

/// A level's text, and what was read from it.
#[derive(Clone)]
struct Loaded {
    source: String,
    /// The text in the other notation, once it has been asked for.
    converted: OnceLock<String>,
    name: String,
    stars: Vec<u64>,
    target_win_rate: Option<f64>,
    meta: Option<Node>,
    /// Whether each goal is written as `"all"`.
    goals_of_all: Vec<bool>,
    design: Design,
    setup: Setup,
}

impl Level {
    /// The most bytes in a level's text.
    pub const MAX_BYTES: usize = 1 << 18;

    /// The highest move limit.
    pub const MAX_MOVES: u32 = 100_000;

    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = super::design::SIDE;

    /// The JSON Schema of a level, which editors can use for both TOML and JSON.
    pub const SCHEMA: &str = include_str!("../../../level.schema.json");

    /// The level's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The rows and columns, gaps included.
    pub fn size(&self) -> Size {
        self.setup().size
    }

    /// The colors in play.
    pub fn colors(&self) -> &[Color] {
        &Color::ALL[..self.setup().colors]
    }

    /// The move limit.
    pub fn moves(&self) -> u32 {
        self.setup().moves
    }

    /// The goals: colors first, then the [kinds](Self::kinds), specials and score. There may be none.
    pub fn goals(&self) -> &[Goal] {
        &self.setup().goals
    }

    /// The key of `goal` in the level's file. Unlike [`Goal::name`], it knows the level's own kinds.
    pub fn goal_name(&self, goal: Goal) -> &str {
        let own = goal.kind().filter(|kind| kind.obstacle().is_none());
        let rules = own.and_then(|kind| self.kinds().get(kind.index()));
        rules.map_or(goal.name(), KindRules::name)
    }

    /// The kinds of blocker, each at its [index](Kind::index): jelly, crate and lock, then the
    /// level's own.
    pub fn kinds(&self) -> &[KindRules] {
        &self.design().kinds
    }

    /// The name and the properties of `kind`.
    ///
    /// # Panics
    ///
    /// May panic where `kind` is another level's.
    pub fn kind(&self, kind: Kind) -> &KindRules {
        &self.kinds()[kind.index()]
    }

    /// Whether specials have no color, and fire when [tapped](super::Swap::tap).
    pub fn has_taps(&self) -> bool {
        self.design().rules.tap
    }

    /// Whether the goal at `index` of [`goals`](Self::goals) is written as `"all"`.
    #[doc(hidden)]
    pub fn goal_is_all(&self, index: usize) -> bool {
        self.0.goals_of_all.get(index) == Some(&true)
    }

    /// The weight of each color in play, as written. All are 1 where the level gives none.
    pub fn weights(&self) -> &[f64] {
        &self.design().weights
    }

    /// The scores that earn a won game one, two and three stars. There may be fewer, or none.
    pub fn stars(&self) -> &[u64] {
        &self.0.stars
    }

    /// The share of games that the designer wants won, above 0 and at most 1.
    pub fn target_win_rate(&self) -> Option<f64> {
        self.0.target_win_rate
    }

    /// Whatever the level holds under `meta`. It has no effect on play.
    pub fn meta(&self) -> Option<&(impl Serialize + use<>)> {
        self.0.meta.as_ref()
    }

    /// The TOML or JSON that the level was read from.
    pub fn text(&self) -> &str {
        &self.0.source
    }

    /// The level as TOML: its own [text](Self::text), or else that text converted.
    pub fn to_toml(&self) -> &str {
        self.text_in(Format::Toml)
    }

    /// The level as JSON: its own [text](Self::text), or else that text converted.
    pub fn to_json(&self) -> &str {
        self.text_in(Format::Json)
    }

    fn text_in(&self, format: Format) -> &str {
        if Format::of(self.text()) == format {
            return self.text();
        }
        self.0.converted.get_or_init(|| {
            let document = Node::parse(self.text()).expect("the text was read before");
            document.write(format)
        })
    }

    /// The level as plain data.
    pub(super) fn design(&self) -> &Design {
        &self.0.design
    }

    /// The level as the engine reads it.
    #[inline]
    pub(super) fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// The level, to be played with the vector instructions of `simd`.
    #[cfg(test)]
    pub(super) fn with_simd(mut self, simd: fearless_simd::Level) -> Self {
        Arc::make_mut(&mut self.0).setup.simd = simd;
        self
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        parse::load(text).map(|loaded| Self(Arc::new(loaded)))
    }
}

impl Default for Level {
    fn default() -> Self {
        let level = include_str!("default.toml").parse();
        level.expect("the built-in level is valid")
    }
}

/// Levels are equal where their texts are.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Level {}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Level").field(&self.text()).finish()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.text())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level = String::deserialize(deserializer)?.parse();
        level.map_err(|error| serde::de::Error::custom(format_args!("in the level, {error}")))
    }
}
