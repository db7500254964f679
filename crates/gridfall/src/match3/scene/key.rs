//! What the signs of a level mean, and its kinds, cells and rules in words.

use std::collections::BTreeMap;

use super::look::Looks;
use crate::match3::design::{Design, Mark, Spawn};
use crate::match3::{Blocker, Kind, KindRules, Level, Place, Side, Square};
use crate::text::counted;

impl Level {
    /// Each sign of the level's boards that is not common to all levels, with its meaning.
    #[doc(hidden)]
    pub fn key(&self) -> Vec<String> {
        let (design, looks) = (self.design(), Looks::new(self.design()));
        let own = design
            .kinds
            .iter()
            .filter(|rules| rules.kind().obstacle().is_none());
        let mut key: Vec<_> = own
            .map(|rules| format!("{} {}", sign(&looks, rules), rules.name()))
            .collect();
        let any = |test: fn(&Mark) -> bool| design.cells.as_slice().iter().any(test);
        let spawns_countdowns = design
            .spawns()
            .any(|(_, spawn)| matches!(spawn, Spawn::Countdown(_)));
        let signs = [
            (
                any(|mark| mark.countdown.is_some()) || spawns_countdowns,
                "●9 countdown",
            ),
            (design.rules.squares, "+ flyer"),
            (any(|mark| !mark.spawns.is_empty()), "v spawner"),
            (any(|mark| mark.exit), "\\/ exit"),
            (any(|mark| mark.portal_to.is_some()), "{1 portal to 1}"),
            (any(|mark| mark.belt.is_some()), "→ belt"),
            (any(|mark| mark.walls.contains(&true)), "║═ wall"),
        ];
        key.extend(
            signs
                .into_iter()
                .filter(|&(used, _)| used)
                .map(|(_, sign)| sign.into()),
        );
        key
    }

    /// All that `square` holds, in words, as in `ice 2 over red bomb on jelly; exit`.
    #[doc(hidden)]
    pub fn describe(&self, square: Square) -> String {
        let named = |place| {
            let blocker = square.blocker(place)?;
            let name = self.kinds().get(blocker.kind().index())?.name();
            Some(match blocker.layers() {
                1 => name.to_owned(),
                layers => format!("{name} {layers}"),
            })
        };
        let tile = square.tile().map(|tile| {
            let words = [
                tile.color().map(|color| color.to_string()),
                tile.special().map(|special| special.to_string()),
                tile.countdown().map(|moves| format!("countdown {moves}")),
            ];
            joined(words, " ")
        });
        let nothing = if square.is_gap() { "gap" } else { "empty" };
        let contents = [
            named(Place::Over).map(|name| name + " over"),
            named(Place::Cell)
                .or(named(Place::Loose))
                .or(tile)
                .or(Some(nothing.into())),
            named(Place::Under).map(|name| format!("on {name}")),
        ];
        let parts = [
            Some(joined(contents, " ")),
            square.is_exit().then(|| "exit".into()),
            square.portal_to().map(|cell| format!("portal to {cell}")),
            square
                .belt()
                .map(|side| format!("belt going {}", way(side))),
        ];
        joined(parts, "; ")
    }

    /// The paragraphs that explain a layout: its signs, its own kinds and its spawns.
    pub(super) fn layout_key(&self) -> Vec<String> {
        let (design, looks) = (self.design(), Looks::new(self.design()));
        let built_in = [
            (Kind::JELLY, "~ or a pink tint is jelly"),
            (Kind::CRATE, "[1] or brown is a crate"),
            (Kind::LOCK, "# or a black frame is a lock"),
        ];
        let blockers = || {
            design
                .cells
                .as_slice()
                .iter()
                .flat_map(|mark| mark.blockers)
                .flatten()
        };
        let present = built_in
            .into_iter()
            .filter(|(kind, _)| blockers().any(|it| it.kind() == *kind));
        let mut key = vec!["v or an arrowhead above a cell is an entry".to_owned()];
        key.extend(present.map(|(_, sign)| sign.to_owned()));
        key.extend(blockers().next().map(|_| "numbers count layers".to_owned()));
        let own = &design.kinds[Kind::BUILT_IN.len()..];
        let marks = self
            .key()
            .into_iter()
            .skip(own.len())
            .filter(|sign| !sign.starts_with('v'));
        let marks: Vec<_> = marks.collect();

        let mut notes = vec![format!("Key: {}.", key.join(", "))];
        notes.extend((!marks.is_empty()).then(|| format!("Also: {}.", marks.join(", "))));
        for rules in own {
            notes.push(format!(
                "{} {}: {}.",
                sign(&looks, rules),
                rules.name(),
                properties(rules, design)
            ));
        }
        notes.extend(spawns(design));
        notes
    }
}

fn sign(looks: &Looks, rules: &KindRules) -> String {
    Blocker::new(rules.kind(), 1).map_or(String::new(), |blocker| looks.sign(blocker))
}

fn joined<const N: usize>(parts: [Option<String>; N], separator: &str) -> String {
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(separator)
}

fn way(side: Side) -> &'static str {
    match side {
        Side::Above => "up",
        Side::Below => "down",
        Side::Left => "left",
        Side::Right => "right",
    }
}

/// What a kind does, as in `fills its cell, spreads, breaks to a run beside it or a blast`.
fn properties(rules: &KindRules, design: &Design) -> String {
    let place = match rules.kind().place() {
        Place::Under => "lies under tiles",
        Place::Cell => "fills its cell",
        Place::Over if rules.hides() => "hides what is under it",
        Place::Over => "holds what is under it",
        Place::Loose => "falls",
    };
    let run = rules
        .color()
        .map_or("a run".into(), |color| format!("a run of {color}"));
    let hits = [
        rules.hit_by().run.then(|| format!("{run} through it")),
        rules.hit_by().beside.then(|| format!("{run} beside it")),
        rules.hit_by().blast.then(|| "a blast".into()),
    ];
    let makes = |(kind, every): (Kind, u32)| {
        let name = design.kinds[kind.index()].name();
        match every {
            1 => format!("makes {name} every move"),
            _ => format!("makes {name} every {every} moves"),
        }
    };
    let parts = [
        Some(place.into()),
        rules.leaves().then(|| "leaves by an exit".into()),
        rules
            .paints()
            .then(|| "is spread by runs and blasts that start on it".into()),
        rules.spreads().then(|| "spreads".into()),
        rules.makes().map(makes),
        rules.stops_stripes().then(|| "stops stripes".into()),
        rules
            .most()
            .map(|most| format!("comes {most} at a time at most")),
        Some(match rules.breaks() {
            true => format!("breaks to {}", joined(hits, " or ")),
            false => "never breaks".into(),
        }),
    ];
    joined(parts, ", ")
}

/// A sentence for each table of spawns, with the columns of its entries.
fn spawns(design: &Design) -> impl Iterator<Item = String> {
    let mut columns = BTreeMap::<_, Vec<_>>::new();
    for (cell, mark) in design
        .cells
        .iter()
        .filter(|(_, mark)| !mark.spawns.is_empty())
    {
        let chance = |&(spawn, chance): &(Spawn, f64)| {
            let percent = (chance * 1e6).round() / 1e4;
            match spawn {
                Spawn::Kind(kind) => format!("{} {percent}%", design.kinds[kind.index()].name()),
                Spawn::Special(special) => format!("{special} {percent}%"),
                Spawn::Countdown(moves) => {
                    format!("countdown of {} {percent}%", counted(moves, "move"))
                }
            }
        };
        let chances: Vec<_> = mark.spawns.iter().map(chance).collect();
        columns
            .entry(chances.join(", "))
            .or_default()
            .push((cell.column() + 1).to_string());
    }
    columns.into_iter().map(|(chances, columns)| {
        let plural = if columns.len() > 1 { "s" } else { "" };
        format!(
            "Spawned in column{plural} {}: {chances}.",
            columns.join(", ")
        )
    })
}
