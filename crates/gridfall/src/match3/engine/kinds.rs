//! A level's kinds, listed by property so that each rule visits only those that it concerns.

use crate::match3::design::{Design, Spawn};
use crate::match3::{Kind, KindRules, Place};

#[derive(Clone, Debug)]
pub(crate) struct Kinds {
    /// The rules of every kind, by index.
    pub(crate) rules: Vec<KindRules>,
    /// The kinds that can be on the board. Each list below holds only such.
    pub(crate) present: Vec<Kind>,
    pub(super) breakable: Vec<Kind>,
    pub(super) loose: Vec<Kind>,
    /// The binary digits that the layers of any loose blocker need.
    pub(crate) loose_digits: usize,
    /// Those that belts carry but that don't fall: fillings and covers.
    pub(super) standing: Vec<Kind>,
    pub(super) hiding: Vec<Kind>,
    pub(super) stopping: Vec<Kind>,
    /// Those that spread or make.
    pub(super) growing: Vec<Kind>,
    pub(super) leaving: Vec<Kind>,
    pub(super) painting: Vec<Kind>,
}

impl Kinds {
    pub(super) fn new(design: &Design) -> Self {
        let present = present(design);
        let list = |test: fn(&KindRules) -> bool| {
            let listed = |kind: &Kind| test(&design.kinds[kind.index()]);
            present.iter().copied().filter(listed).collect()
        };
        let loose = design
            .cells
            .iter()
            .filter_map(|(_, mark)| mark.blocker(Place::Loose));
        let most_layers = loose.map(|blocker| blocker.layers).max().unwrap_or(1);
        Self {
            loose_digits: most_layers.ilog2() as usize + 1,
            rules: design.kinds.clone(),
            breakable: list(KindRules::breaks),
            loose: list(|rules| rules.kind.place() == Place::Loose),
            standing: list(|rules| matches!(rules.kind.place(), Place::Cell | Place::Over)),
            hiding: list(KindRules::hides),
            stopping: list(KindRules::stops_stripes),
            growing: list(|rules| rules.spreads || rules.makes.is_some()),
            leaving: list(KindRules::leaves),
            painting: list(KindRules::paints),
            present,
        }
    }

    #[inline(always)]
    pub(crate) fn of(&self, kind: Kind) -> &KindRules {
        &self.rules[kind.index()]
    }
}

/// The kinds that are drawn or spawned, and all that those make, in the order of the level.
fn present(design: &Design) -> Vec<Kind> {
    let blockers = design.cells.iter().flat_map(|(_, mark)| mark.blockers);
    let drawn = blockers.flatten().map(|blocker| blocker.kind);
    let spawned = design.spawns().filter_map(|(_, spawn)| match spawn {
        Spawn::Kind(kind) => Some(kind),
        Spawn::Special(_) | Spawn::Countdown(_) => None,
    });
    let mut is_present = [false; Kind::MAX];
    let mut found: Vec<Kind> = drawn.chain(spawned).collect();
    while let Some(kind) = found.pop() {
        if !std::mem::replace(&mut is_present[kind.index()], true) {
            found.extend(design.kinds[kind.index()].makes.map(|(made, _)| made));
        }
    }
    let all = design.kinds.iter().map(KindRules::kind);
    all.filter(|kind| is_present[kind.index()]).collect()
}
