//! A board as planes of 0 and 1, which mean the same on every level.
//!
//! Levels name their own kinds of blocker, so a plane shows a property and never a kind.

use gridfall::Size;
use gridfall::match3::{
    Blocker, Color, Goal, Kind, KindRules, Level, Place, Position, Side, Special, Square, Tile,
};

/// The names of the planes, in their order.
#[rustfmt::skip]
pub const PLANES: [&str; 60] = [
    "cell",
    "red", "green", "blue", "yellow", "purple", "orange", "cyan", "pink",
    "row_stripe", "column_stripe", "bomb", "color_bomb", "flyer",
    "under", "fills", "over", "loose",
    "under_2", "under_3", "top_2", "top_3", "top_4",
    "hit_by_run", "hit_by_beside", "hit_by_blast",
    "needs_red", "needs_green", "needs_blue", "needs_yellow",
    "needs_purple", "needs_orange", "needs_cyan", "needs_pink",
    "hides", "stops_stripes", "spreads", "makes", "leaves", "paints",
    "entry", "exit", "portal_in", "portal_out",
    "wall_above", "wall_below", "wall_left", "wall_right",
    "belt_up", "belt_down", "belt_left", "belt_right",
    "countdown", "countdown_8", "countdown_4", "countdown_2", "countdown_1",
    "wanted_tile", "wanted_blocker", "wanted_paint",
];

/// A set of planes, with a bit for each.
type Planes = u64;

/// The plane called `name`. It is meant for constants, where a wrong name fails the build.
const fn plane(name: &str) -> Planes {
    let mut index = 0;
    while !PLANES[index]
        .as_bytes()
        .eq_ignore_ascii_case(name.as_bytes())
    {
        index += 1;
    }
    1 << index
}

/// The planes, from `first` on, whose `flags` are set.
#[inline]
fn flagged<const N: usize>(first: Planes, flags: [bool; N]) -> Planes {
    (0..N)
        .map(|index| Planes::from(flags[index]) * (first << index))
        .sum()
}

/// The places from the top of a cell down.
const FROM_THE_TOP: [Place; 4] = [Place::Over, Place::Cell, Place::Loose, Place::Under];
const SIDES: [Side; 4] = [Side::Above, Side::Below, Side::Left, Side::Right];

/// Sets the planes of `position` in `out`, which starts out as zeros. Each plane is of `size`,
/// with the level in its top left corner.
pub(super) fn write(position: &Position, size: Size, out: &mut [u8]) {
    let wanted = Wanted::of(position);
    for (cell, &square) in position.board().iter() {
        if square.is_gap() {
            continue;
        }
        let tile = square.tile().map_or(0, |tile| of_tile(tile, &wanted));
        let mut planes = of_cell(square) | tile | of_blockers(square, position.level(), &wanted);
        let offset = cell.row() * size.columns() + cell.column();
        while planes != 0 {
            out[planes.trailing_zeros() as usize * size.area() + offset] = 1;
            planes &= planes - 1;
        }
    }
}

/// What the goals that are not yet met ask for.
#[derive(Default)]
struct Wanted {
    colors: [bool; 8],
    kinds: [bool; Kind::MAX],
    /// The kind that should come to cover cells.
    paint: Option<Kind>,
}

impl Wanted {
    fn of(position: &Position) -> Self {
        let mut wanted = Self::default();
        for (goal, _) in position
            .progress()
            .filter(|&(goal, done)| done < goal.target())
        {
            match (goal, goal.kind()) {
                (Goal::Collect { color, .. }, _) => wanted.colors[color.index()] = true,
                (_, Some(kind)) if position.level().kind(kind).paints() => {
                    wanted.paint = Some(kind)
                }
                (_, Some(kind)) => wanted.kinds[kind.index()] = true,
                (_, None) => {}
            }
        }
        wanted
    }
}

/// What never changes in a cell.
fn of_cell(square: Square) -> Planes {
    let ways = [
        square.is_entry(),
        square.is_exit(),
        square.portal_to().is_some(),
        square.portal_from().is_some(),
    ];
    (const { plane("cell") })
        | flagged(const { plane("entry") }, ways)
        | flagged(
            const { plane("wall_above") },
            SIDES.map(|side| square.has_wall(side)),
        )
        | flagged(
            const { plane("belt_up") },
            SIDES.map(|side| square.belt() == Some(side)),
        )
}

fn of_tile(tile: Tile, wanted: &Wanted) -> Planes {
    let color = tile.color().map_or(0, |color: Color| {
        (const { plane("red") } << color.index())
            | flagged(
                const { plane("wanted_tile") },
                [wanted.colors[color.index()]],
            )
    });
    let special = match tile.special() {
        Some(Special::RowStripe) => const { plane("row_stripe") },
        Some(Special::ColumnStripe) => const { plane("column_stripe") },
        Some(Special::Bomb | Special::LitBomb | Special::LitPair) => const { plane("bomb") },
        Some(Special::ColorBomb) => const { plane("color_bomb") },
        Some(Special::Flyer) => const { plane("flyer") },
        _ => 0,
    };
    let countdown = tile.countdown().map_or(0, |moves| {
        flagged(
            const { plane("countdown") },
            [u8::MAX, 8, 4, 2, 1].map(|most| moves <= most),
        )
    });
    color | special | countdown
}

fn of_blockers(square: Square, level: &Level, wanted: &Wanted) -> Planes {
    let under = square.blocker(Place::Under);
    let is_bare = wanted
        .paint
        .is_some_and(|paint| under.map(Blocker::kind) != Some(paint));
    let mut planes = flagged(const { plane("wanted_paint") }, [is_bare]);
    let mut blockers = FROM_THE_TOP
        .into_iter()
        .filter_map(|place| square.blocker(place))
        .peekable();
    let Some(&top) = blockers.peek() else {
        return planes;
    };
    let under_layers = under.map_or(0, Blocker::layers);
    planes |= flagged(
        const { plane("under_2") },
        [2, 3].map(|least| under_layers >= least),
    ) | flagged(
        const { plane("top_2") },
        [2, 3, 4].map(|least| top.layers() >= least),
    ) | of_hits(level.kind(top.kind()));
    for kind in blockers.map(Blocker::kind) {
        planes |= of_kind(level.kind(kind))
            | flagged(
                const { plane("wanted_blocker") },
                [wanted.kinds[kind.index()]],
            );
    }
    planes
}

/// What breaks a kind.
fn of_hits(rules: &KindRules) -> Planes {
    let hit_by = rules.hit_by();
    let color = rules
        .color()
        .map_or(0, |color| const { plane("needs_red") } << color.index());
    color
        | flagged(
            const { plane("hit_by_run") },
            [hit_by.run, hit_by.beside, hit_by.blast],
        )
}

fn of_kind(rules: &KindRules) -> Planes {
    let places = [Place::Under, Place::Cell, Place::Over, Place::Loose];
    let properties = [
        rules.hides(),
        rules.stops_stripes(),
        rules.spreads(),
        rules.makes().is_some(),
        rules.leaves(),
        rules.paints(),
    ];
    flagged(
        const { plane("under") },
        places.map(|place| rules.kind().place() == place),
    ) | flagged(const { plane("hides") }, properties)
}
