//! Levels, and the TOML files that describe them.

mod drawing;
mod goals;
mod layout;
mod parse;
mod value;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::engine::Setup;
use super::{Color, Goal};
use crate::Size;
use crate::text::InputError;

/// A board with its rules and goals. Clones share their data.
///
/// It is serialized as its TOML text, and the [default](Self::default) is a 9x9 level with jelly.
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
    name: String,
    setup: Setup,
}

impl Level {
    /// The most bytes in a level's text.
    pub const MAX_BYTES: usize = 1 << 18;

    /// The highest move limit.
    pub const MAX_MOVES: u32 = 100_000;

    /// The level's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The level under `name`, such as its file's, unless it has a name of its own.
    #[must_use]
    pub fn or_named(self, name: &str) -> Self {
        // The name goes into the text, so that replays and saved games keep it. With a second
        // `name` key, or a name that is too long, the text is refused.
        let text = format!("name = {}\n{}", toml::Value::from(name), self.to_toml());
        text.parse().unwrap_or(self)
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

    /// The goals: colors first, then jelly, crates, locks and score. There may be none.
    pub fn goals(&self) -> &[Goal] {
        &self.setup().goals
    }

    /// The text that the level was read from.
    pub fn to_toml(&self) -> &str {
        &self.0.source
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
        self.to_toml() == other.to_toml()
    }
}

impl Eq for Level {}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Level").field(&self.to_toml()).finish()
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.to_toml())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level = String::deserialize(deserializer)?.parse();
        level.map_err(|error| serde::de::Error::custom(format_args!("in the level, {error}")))
    }
}
