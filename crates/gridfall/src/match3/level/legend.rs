//! What the characters of a layout stand for: the built-in ones, and those of `[legend]`.

use std::collections::HashMap;

use super::document::{Table, Value};
use super::{keys, rules};
use crate::match3::design::{MAX_LAYERS, Mark, Rules, Spawn};
use crate::match3::{Color, Kind, KindRules, Place, Side, Special};
use crate::text::InputError;

/// The letters of the colors, in order.
const COLOR_LETTERS: &str = "rgbypock";

/// The moves on a spawned countdown where the level names none.
const USUAL_COUNTDOWN: u8 = 9;

/// Chances may sum to this much more than 1, as 0.1, 0.2 and 0.7 can in floating point.
const ROUNDING: f64 = 1e-9;

const SIDES: [(&str, Side); 6] = [
    ("above", Side::Above),
    ("below", Side::Below),
    ("left", Side::Left),
    ("right", Side::Right),
    ("up", Side::Above),
    ("down", Side::Below),
];

/// The characters that `[legend]` defines.
pub(super) struct Legend<'a>(HashMap<char, Meaning<'a>>);

/// What one character stands for.
#[derive(Clone, Default)]
pub(super) struct Meaning<'a> {
    /// All of it but the portals, whose cells only the whole layout tells.
    pub(super) mark: Mark,
    /// The name of the portal that tiles fall into from here.
    pub(super) portal_in: Option<&'a str>,
    /// The name of the portal that tiles come out of here.
    pub(super) portal_out: Option<&'a str>,
}

/// What the rest of the level says about how to read a character.
#[derive(Clone, Copy)]
struct Context<'k> {
    kinds: &'k [KindRules],
    rules: Rules,
    /// The moves on a spawned countdown, where the rules give them.
    countdown: Option<u8>,
}

impl<'a> Legend<'a> {
    pub(super) fn read(
        legend: Table<'a>,
        kinds: &[KindRules],
        rules: Rules,
        countdown: Option<u8>,
    ) -> Result<Self, InputError> {
        let context = Context {
            kinds,
            rules,
            countdown,
        };
        let entry = |value: Value<'a>| match value.key().parse::<char>() {
            Ok(character) if !character.is_whitespace() => Ok((character, context.meaning(value)?)),
            _ => Err(value
                .key_error("a key of [legend] is one character of the layout")
                .with_help("as in `x = { jelly = 2, lock = 1 }`; other keys go before [legend]")),
        };
        legend
            .0
            .into_iter()
            .map(entry)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    pub(super) fn meaning(&self, character: char) -> Option<Meaning<'a>> {
        let built_in = || {
            built_in(character).map(|mark| Meaning {
                mark,
                ..Meaning::default()
            })
        };
        self.0.get(&character).cloned().or_else(built_in)
    }
}

fn built_in(character: char) -> Option<Mark> {
    let mut mark = Mark::default();
    match character {
        '.' => {}
        '#' => mark.gap = true,
        'v' => mark.entry = true,
        '-' => mark.special = Some(Special::RowStripe),
        '|' => mark.special = Some(Special::ColumnStripe),
        '*' => mark.special = Some(Special::Bomb),
        '@' => mark.special = Some(Special::ColorBomb),
        '+' => mark.special = Some(Special::Flyer),
        'j' => mark.put(Kind::JELLY, 1),
        'J' => mark.put(Kind::JELLY, 2),
        'l' => mark.put(Kind::LOCK, 1),
        'L' => mark.put(Kind::LOCK, 2),
        '1'..='7' => mark.put(Kind::CRATE, character as u8 - b'0'),
        _ => mark.color = Some(Color::ALL[COLOR_LETTERS.find(character)?]),
    }
    Some(mark)
}

impl<'k> Context<'k> {
    fn meaning<'a>(self, value: Value<'a>) -> Result<Meaning<'a>, InputError> {
        let mut known = keys::CELL.to_vec();
        known.extend(self.own_kinds().map(KindRules::name));
        let table = value.table()?.only(&known, |_| None)?;
        let colors = Color::ALL.map(|color| (color.name(), color));
        let mut mark = Mark {
            gap: table.flag("gap")?,
            entry: table.flag("entry")?,
            exit: table.flag("exit")?,
            empty: table.flag("empty")?,
            color: table.read("color", |value| value.choice(&colors))?,
            special: table.read("special", |value| value.choice(&keys::SPECIALS))?,
            countdown: table.read("countdown", rules::countdown)?,
            belt: table.read("belt", |value| value.choice(&SIDES))?,
            ..Mark::default()
        };
        for wall in table.get("walls").into_iter().flat_map(Value::one_or_more) {
            mark.walls[wall.choice(&SIDES)? as usize] = true;
        }
        for kind in self.kinds {
            table.read(kind.name(), |layers| self.put(kind, layers, &mut mark))?;
        }
        let countdown = self.countdown.or(mark.countdown).unwrap_or(USUAL_COUNTDOWN);
        let spawns = table.read("spawns", |value| self.spawns(value, countdown))?;
        mark.spawns = spawns.unwrap_or_default();
        let meaning = Meaning {
            mark,
            portal_in: table.read("portal_in", portal)?,
            portal_out: table.read("portal_out", portal)?,
        };
        match self.contradiction(&meaning) {
            Some(message) => Err(value.error(message)),
            None => Ok(meaning),
        }
    }

    fn own_kinds(self) -> impl Iterator<Item = &'k KindRules> {
        self.kinds
            .iter()
            .filter(|kind| kind.kind.obstacle().is_none())
    }

    fn name(&self, kind: Kind) -> &str {
        self.kinds[kind.index()].name()
    }

    /// Puts as many layers of `kind` in `mark` as `value` says.
    fn put(self, kind: &KindRules, value: Value, mark: &mut Mark) -> Result<(), InputError> {
        let layers = value.integer(0..=if kind.paints { 1 } else { MAX_LAYERS.into() })?;
        match mark.blocker(kind.kind.place()) {
            _ if layers == 0 => {}
            None => mark.put(kind.kind, layers as u8),
            Some(other) => {
                let (name, other) = (kind.name(), self.name(other.kind()));
                let message = format!(
                    "{name} and {other} have the same `place`, and a cell holds one kind in each"
                );
                return Err(value.key_error(message));
            }
        }
        Ok(())
    }

    fn spawns(self, value: Value, countdown: u8) -> Result<Vec<(Spawn, f64)>, InputError> {
        let specials = keys::SPECIALS.map(|(name, special)| (name, Spawn::Special(special)));
        let mut choices = vec![("countdown", Spawn::Countdown(countdown))];
        choices.extend(specials);
        let table = value.table()?;
        for kind in self.kinds {
            if kind.kind.place() == Place::Loose {
                choices.push((kind.name(), Spawn::Kind(kind.kind)));
            } else if let Some(chance) = table.get(kind.name()) {
                let message = format!(
                    "{} can't fall in, since its `place` is not \"loose\"",
                    kind.name()
                );
                return Err(chance.key_error(message));
            }
        }
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        let table = table.only(&names, |_| None)?;
        let mut spawns = Vec::new();
        for (name, spawn) in choices {
            if let Some(chance) = table
                .get(name)
                .filter(|chance| chance.as_number() != Some(0.0))
            {
                spawns.push((spawn, chance.share()?));
            }
        }
        if spawns.iter().map(|(_, chance)| chance).sum::<f64>() > 1.0 + ROUNDING {
            return Err(value.error("these chances add up to more than 1"));
        }
        spawns.sort_by_key(|&(spawn, _)| spawn);
        Ok(spawns)
    }

    /// Why one cell can't hold all that `meaning` puts in it.
    fn contradiction(self, meaning: &Meaning) -> Option<String> {
        let mark = &meaning.mark;
        let [under, filling, over, loose] = [Place::Under, Place::Cell, Place::Over, Place::Loose]
            .map(|place| mark.blocker(place).map(|blocker| blocker.kind()));
        let has_tile = mark.color.is_some() || mark.special.is_some() || mark.countdown.is_some();
        let is_marked = mark.entry
            || mark.exit
            || mark.belt.is_some()
            || mark.walls.contains(&true)
            || !mark.spawns.is_empty()
            || meaning.portal_in.or(meaning.portal_out).is_some();
        let is_blocked = filling.or(loose).or(over).is_some();
        Some(
            if mark.gap && (has_tile || is_blocked || under.is_some() || is_marked) {
                "a gap holds nothing, and is no entry, exit, portal or belt; walls go on the cell beside it".into()
            } else if filling == Some(Kind::CRATE) && (has_tile || over == Some(Kind::LOCK)) {
                "a crate holds no tile, so it has no color, special, countdown or lock".into()
            } else if let (Some(filling), Some(loose)) = (filling, loose) {
                format!(
                    "{} fills its cell, which leaves no room for {}",
                    self.name(filling),
                    self.name(loose)
                )
            } else if let Some(kind) = filling.or(loose).filter(|_| has_tile) {
                format!(
                    "{} takes the place of a tile, so the cell has no color, special or countdown",
                    self.name(kind)
                )
            } else if mark.empty && (has_tile || is_blocked) {
                "an empty cell holds nothing but a kind that lies under tiles".into()
            } else if mark.special.is_some() && mark.countdown.is_some() {
                "a special has no countdown".into()
            } else if mark.color.is_some() && mark.special == Some(Special::ColorBomb) {
                "a color bomb has no color".into()
            } else if mark.color.is_some() && mark.special.is_some() && self.rules.tap {
                "with `tap`, a special has no color".into()
            } else {
                return None;
            },
        )
    }
}

/// A portal's name. A number may stand without quotes.
fn portal(value: Value<'_>) -> Result<&str, InputError> {
    let number = || value.as_number().map(|_| &value.source[value.span()]);
    let name = value
        .as_str()
        .or_else(number)
        .filter(|name| !name.is_empty());
    name.ok_or_else(|| value.expected(r#"a name, such as "a", that both ends share"#))
}
