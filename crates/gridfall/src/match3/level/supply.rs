//! What a board can come to hold, and what play can take from it.
//!
//! Each answer errs on the side of the level: a goal is refused only where no game can meet it.

use crate::Cell;
use crate::match3::design::{Design, Mark, Spawn};
use crate::match3::{Kind, KindRules, Place, Side};

fn marks(design: &Design) -> impl Iterator<Item = &Mark> {
    design.cells.as_slice().iter()
}

fn layers_in(mark: &Mark, kind: Kind) -> u64 {
    let blocker = mark
        .blocker(kind.place())
        .filter(|blocker| blocker.kind() == kind);
    blocker.map_or(0, |blocker| blocker.layers().into())
}

/// The layers of `kind` on the whole board at the start.
pub(super) fn layers(design: &Design, kind: Kind) -> u64 {
    marks(design).map(|mark| layers_in(mark, kind)).sum()
}

/// Whether more of `kind` can appear in play: it is spawned, or made, or it spreads.
pub(super) fn is_renewed(design: &Design, kind: Kind) -> bool {
    let is_spawned = |kind| design.spawns().any(|(_, spawn)| spawn == Spawn::Kind(kind));
    let mut seen: Vec<_> = design.kinds.iter().map(|rules| rules.kind).collect();
    seen.retain(|&kind| layers(design, kind) > 0 || is_spawned(kind));
    let (mut renewed, mut next) = (is_spawned(kind), 0);
    while let Some(rules) = seen.get(next).map(|kind| &design.kinds[kind.index()]) {
        let made = rules.makes.map(|(made, _)| made);
        renewed |= made == Some(kind) || rules.spreads && rules.kind == kind;
        seen.extend(made.filter(|made| !seen.contains(made)));
        next += 1;
    }
    renewed
}

/// Whether any special can be on the board.
fn has_blasts(design: &Design) -> bool {
    design.rules.specials
        || marks(design).any(|mark| mark.special.is_some())
        || design
            .spawns()
            .any(|(_, spawn)| matches!(spawn, Spawn::Special(_)))
}

/// Why no layer of a kind can ever go, if that is so.
pub(super) fn why_it_stays(design: &Design, rules: &KindRules) -> Option<String> {
    let (name, hit_by) = (rules.name(), rules.hit_by());
    let runs_pass = matches!(rules.kind.place(), Place::Under | Place::Over) && !rules.hides;
    if rules.leaves
        || hit_by.beside
        || hit_by.run && runs_pass
        || hit_by.blast && has_blasts(design)
    {
        None
    } else if hit_by.blast {
        Some(format!(
            "only blasts break {name}, and there are no specials"
        ))
    } else if hit_by.run {
        Some(format!(
            "no run goes through {name}; one may go \"beside\" it"
        ))
    } else {
        Some(format!("nothing breaks {name}"))
    }
}

/// The cells that `paint` may come to cover: all but those that another kind keeps for good.
pub(super) fn paintable_cells(design: &Design, paint: Kind) -> u64 {
    let is_kept = |mark: &Mark, place| {
        let rules = mark
            .blocker(place)
            .map(|blocker| &design.kinds[blocker.kind().index()]);
        // A belt carries away all but what lies under its tiles.
        let stays = place == Place::Under || mark.belt.is_none();
        stays && rules.is_some_and(|rules| why_it_stays(design, rules).is_some())
    };
    let is_open = |mark: &Mark| {
        ![Place::Under, Place::Cell, Place::Over]
            .into_iter()
            .any(|place| is_kept(mark, place))
    };
    let paintable = |mark: &&Mark| !mark.gap && (layers_in(mark, paint) > 0 || is_open(mark));
    marks(design).filter(paintable).count() as u64
}

/// The cells where nothing can ever hit a kind, with its layers in each.
///
/// They are found only on a board with no specials, squares or belts, and for a kind that stays
/// in its cell: anything else can reach too far to tell.
pub(super) fn stranded(design: &Design, rules: &KindRules) -> Vec<(Cell, u64)> {
    let has_belts = marks(design).any(|mark| mark.belt.is_some());
    if has_blasts(design) || design.rules.squares || has_belts || rules.kind.place() == Place::Loose
    {
        return Vec::new();
    }
    let step = |cell, side: Side| {
        let next = side.of(cell)?;
        (!design.cells.get(next)?.gap).then_some(next)
    };

    let ends_line = |cell, side| step(cell, side).and_then(|next| step(next, side)).is_some();
    let in_line = |cell| {
        let between = |a, b| step(cell, a).and(step(cell, b)).is_some();
        between(Side::Above, Side::Below)
            || between(Side::Left, Side::Right)
            || Side::ALL.into_iter().any(|side| ends_line(cell, side))
    };
    let can_be_hit = |cell| {
        let mut neighbors = Side::ALL.into_iter().filter_map(|side| step(cell, side));
        rules.hit_by.run && in_line(cell) || rules.hit_by.beside && neighbors.any(in_line)
    };
    let cells = design
        .cells
        .iter()
        .map(|(cell, mark)| (cell, layers_in(mark, rules.kind)));
    cells
        .filter(|&(cell, layers)| layers > 0 && !can_be_hit(cell))
        .collect()
}
