//! Which key does what.

use std::fmt;
use std::str::FromStr;

use super::Action;

const DEFAULTS: &str = "left=left right=right soft_drop=down hard_drop=space clockwise=up,x \
    counterclockwise=z half_turn=a hold=c hint=h undo=u restart=r new_game=n faster=+,= slower=- \
    pause=p quit=q,esc";

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// The key that types this character, which is in lower case.
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Tab,
    Backspace,
    Esc,
    Shift,
}

/// The keys that are written as words.
const NAMED: [(&str, Key); 11] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("space", Key::Char(' ')),
    ("comma", Key::Char(',')),
    ("enter", Key::Enter),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("esc", Key::Esc),
    ("shift", Key::Shift),
];

impl Key {
    /// The key that types `character`, in either case.
    pub fn typing(character: char) -> Self {
        Self::Char(character.to_lowercase().next().unwrap_or(character))
    }
}

/// Reads a character, or a key's name.
impl FromStr for Key {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let named = NAMED
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        match (named, word.parse::<char>()) {
            (Some(&(_, key)), _) => Ok(key),
            (None, Ok(character)) if !character.is_control() => Ok(Self::typing(character)),
            _ => {
                let names = NAMED.map(|(name, _)| name).join(", ");
                Err(format!(
                    "{word:?} is not a key; give one character, or one of {names}"
                ))
            }
        }
    }
}

/// Writes the key as a list of keys shows it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Char(character) if character != ' ' => character.fmt(f),
            key => {
                let mut named = NAMED.iter().filter(|&&(_, named)| named == key);
                named.try_for_each(|(name, _)| f.write_str(name))
            }
        }
    }
}

/// The action of each key. A key has at most one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Key, Action)>);

impl Bindings {
    /// What `key` does.
    pub fn action(&self, key: Key) -> Option<Action> {
        let binding = self.0.iter().find(|(bound, _)| *bound == key);
        binding.map(|&(_, action)| action)
    }

    /// The keys that do `action`.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let bindings = self.0.iter().filter(move |(_, bound)| *bound == action);
        bindings.map(|&(key, _)| key)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        "".parse().expect("the defaults are sound")
    }
}

/// Reads changes to the defaults, such as `left=j right=l hold=shift,c`. An action that is named
/// gives up its default keys, and a key that is named its default action.
impl FromStr for Bindings {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut given, mut defaults) = (list(text)?, list(DEFAULTS)?);
        defaults.retain(|default| {
            !given
                .iter()
                .any(|it| it.0 == default.0 || it.1 == default.1)
        });
        given.extend(defaults);
        Ok(Self(given))
    }
}

fn list(text: &str) -> Result<Vec<(Key, Action)>, String> {
    let mut bindings: Vec<(Key, Action)> = Vec::new();
    for binding in text.split_whitespace() {
        let form =
            || format!("expected ACTION=KEY, as in `left=j hold=shift,c`, found {binding:?}");
        let (name, keys) = binding.split_once('=').ok_or_else(form)?;
        let action = action(name)?;
        for word in keys.split(',') {
            if word.len() > 1 && word.contains('=') {
                return Err(format!(
                    "put a space between bindings, not a comma: {binding:?}"
                ));
            }
            let key = word.parse()?;
            if let Some((_, other)) = bindings.iter().find(|(bound, _)| *bound == key) {
                return Err(format!(
                    "{word:?} is given to {} and again to {name}",
                    other.name()
                ));
            }
            bindings.push((key, action));
        }
    }
    Ok(bindings)
}

fn action(name: &str) -> Result<Action, String> {
    let wanted = name.to_ascii_lowercase().replace('-', "_");
    Action::all().find(|it| it.name() == wanted).ok_or_else(|| {
        let names: Vec<_> = Action::all().map(Action::name).collect();
        format!(
            "{name:?} is not an action; the actions are {}",
            names.join(", ")
        )
    })
}
