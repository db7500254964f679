//! The languages that explanations and errors come in.
//!
//! A message is written once, in both languages side by side, with [`phrase!`](crate::phrase).
//! It stays a [`Phrase`] on its way through errors, pictures and verdicts, and the front end picks
//! a language last. So a message without its translation does not compile, and no result depends
//! on the language.

use std::borrow::{Borrow, Cow};
use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::{Cell, GridError, Size};

/// A language for the explanations and input errors of the contest problems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    /// The language of a tag or a locale's name, or `None` if gridfall does not speak it.
    ///
    /// ```
    /// use gridfall::Language;
    ///
    /// assert_eq!(Language::from_tag("zh_CN.UTF-8"), Some(Language::Chinese));
    /// assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    /// assert_eq!(Language::from_tag("fr"), None);
    /// ```
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese]
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    /// Its tag: `en` or `zh`.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// A text in every [`Language`]. It has no `Display`, so that it is never shown in the wrong one.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase {
    english: Cow<'static, str>,
    chinese: Cow<'static, str>,
}

/// Makes a [`Phrase`] of an English and a Chinese format string.
///
/// Both capture variables as `format!` does. The phrases that they quote are listed after them,
/// as `name` or `name = value`, and so may any other value be.
///
/// ```
/// use gridfall::{Language, Phrase, phrase};
///
/// let block = 3;
/// let holes = Phrase::count(2, "hole", "个洞");
/// let title = phrase!("Block {block} seals {holes}", "积木 {block} 封住 {holes}", holes);
/// assert_eq!(title.get(Language::English), "Block 3 seals 2 holes");
/// assert_eq!(title.get(Language::Chinese), "积木 3 封住 2 个洞");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($english:literal, $chinese:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $($(let $name = &$value;)?)*
        $crate::Phrase::from_fn(|language| {
            #[allow(unused_imports, reason = "a phrase may quote nothing, or only phrases")]
            use $crate::Quotable as _;
            $(let $name = $name.quoted(language);)*
            match language {
                $crate::Language::Chinese => format!($chinese),
                _ => format!($english),
            }
        })
    }};
}

impl Phrase {
    /// A phrase with nothing to fill in.
    pub const fn fixed(english: &'static str, chinese: &'static str) -> Self {
        Self {
            english: Cow::Borrowed(english),
            chinese: Cow::Borrowed(chinese),
        }
    }

    /// The phrase whose text in each language is what `text` gives.
    pub fn from_fn(mut text: impl FnMut(Language) -> String) -> Self {
        Self {
            english: text(Language::English).into(),
            chinese: text(Language::Chinese).into(),
        }
    }

    /// A text that is not translated, such as a number or what a user wrote.
    pub fn verbatim(text: impl Display) -> Self {
        Self::from_fn(|_| text.to_string())
    }

    /// `count` and its noun, as in `1 row` and `2 rows`. `chinese` starts with its measure word.
    pub fn count<N>(count: N, english: &str, chinese: &str) -> Self
    where
        N: Display + PartialEq + From<u8> + Copy,
    {
        let counted = crate::text::counted(count, english);
        phrase!("{counted}", "{count} {chinese}")
    }

    /// The `items` with `separator` between them.
    pub fn join<P: Borrow<Self>>(items: impl IntoIterator<Item = P>, separator: &Self) -> Self {
        let items: Vec<P> = items.into_iter().collect();
        Self::from_fn(|language| {
            let texts = items.iter().map(|item| item.borrow().get(language));
            texts.collect::<Vec<_>>().join(separator.get(language))
        })
    }

    /// The text in `language`.
    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }

    /// The phrase made [safe for a terminal](crate::text::printable).
    pub(crate) fn printable(&self) -> Self {
        Self::from_fn(|language| crate::text::printable(self.get(language)).into_owned())
    }

    /// What [`phrase!`](crate::phrase) writes for this phrase inside another.
    pub fn quoted(&self, language: Language) -> &str {
        self.get(language)
    }
}

/// Writes the English, since JSON never changes with the language.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.english)
    }
}

/// A value that reads the same in every language, for [`phrase!`](crate::phrase) to quote.
#[doc(hidden)]
pub trait Quotable: Display {
    /// The value itself.
    fn quoted(&self, _: Language) -> &Self {
        self
    }
}

impl<T: Display + ?Sized> Quotable for T {}

impl GridError {
    pub(crate) fn phrase(self) -> Phrase {
        let (error, most) = (self, Size::MAX_CELLS);
        match error {
            Self::Empty => phrase!("{error}", "棋盘至少要有一行一列"),
            Self::TooLarge => phrase!("{error}", "棋盘最多有 {most} 格"),
            Self::Ragged { row } => phrase!("{error}", "下标为 {row} 的行与第一行长度不同"),
            Self::WrongCount => phrase!("{error}", "格数不等于行数乘以列数"),
        }
    }
}

impl Cell {
    /// Names the cell for a person, as its `Display` does in English.
    #[doc(hidden)]
    pub fn phrase(self) -> Phrase {
        let [row, column] = [self.row(), self.column()].map(|index| index as u128 + 1);
        phrase!("{cell}", "第 {row} 行第 {column} 列", cell = self)
    }
}
