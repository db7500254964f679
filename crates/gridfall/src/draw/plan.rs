//! Rectangles on the ground, drawn to scale.

use std::ops::Range;

use super::Paint;
use super::shrunk::Shrunk;
use crate::Phrase;

/// More slabs and patches than any medium has room to draw one by one.
const TOO_MANY: usize = 20_000;

pub(crate) const DIFFERENT_SCALES: Phrase = Phrase::fixed(
    "The two axes have different scales.",
    "横轴和纵轴的比例不同。",
);
const NOT_TO_SCALE: Phrase = Phrase::fixed(
    "Not to scale: narrow gaps are widened to show.",
    "未按比例：为了看得清，窄的地方画宽了。",
);

/// A rectangle, with y upward from the ground.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: Range<i128>,
    pub(crate) y: Range<i128>,
}

impl Rect {
    /// The part of this that lies in `view`, where that has an area.
    pub(crate) fn within(&self, view: &Self) -> Option<Self> {
        let common = |a: &Range<i128>, b: &Range<i128>| {
            Some(a.start.max(b.start)..a.end.min(b.end)).filter(|range| !range.is_empty())
        };
        let (x, y) = (common(&self.x, &view.x)?, common(&self.y, &view.y)?);
        Some(Self { x, y })
    }

    /// The least rectangle around this and `other`.
    pub(crate) fn union(self, other: &Self) -> Self {
        let both = |a: Range<i128>, b: &Range<i128>| a.start.min(b.start)..a.end.max(b.end);
        let (x, y) = (both(self.x, &other.x), both(self.y, &other.y));
        Self { x, y }
    }
}

/// A solid rectangle with its number.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slab {
    pub(crate) rect: Rect,
    pub(crate) number: usize,
    pub(crate) paint: Paint,
}

/// A shaded rectangle. Those of one region have the same label, which is written once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Patch {
    pub(crate) rect: Rect,
    pub(crate) label: Option<char>,
}

/// Slabs and patches, all of which lie within `view`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(super) view: Rect,
    pub(super) slabs: Vec<Slab>,
    pub(super) patches: Vec<Patch>,
    /// Thick lines along the edges of slabs, each given by its points. One point makes a dot.
    pub(crate) highlights: Vec<Vec<[i128; 2]>>,
    /// What is kept in place of the slabs and patches, if they are too many.
    shrunk: Option<Shrunk>,
}

/// What a medium has room for, in its own units, for x and for y.
pub(super) struct Room {
    pub(super) length: [f64; 2],
    /// The least distance between two edges at which what lies between them shows.
    pub(super) least_gap: [f64; 2],
    /// The longest that one unit is drawn. Their ratio is what makes a square look square.
    pub(super) longest_unit: [f64; 2],
}

/// Places coordinates along one side of a picture.
pub(super) struct Axis {
    /// Coordinates in rising order, each with its place.
    pub(super) marks: Vec<(i128, f64)>,
}

impl Axis {
    /// The place of a coordinate that is one of the marks.
    pub(super) fn place(&self, coordinate: i128) -> f64 {
        self.marks[self.marks.partition_point(|mark| mark.0 < coordinate)].1
    }

    pub(super) fn length(&self) -> f64 {
        self.marks.last().map_or(0.0, |mark| mark.1)
    }

    /// Places `edges` at `unit` for each unit, and `extra` more for each gap between two.
    fn new(edges: &[i128], unit: f64, extra: f64) -> Self {
        let place = |(index, &edge): (usize, &i128)| {
            (
                edge,
                ((edge - edges[0]) as f64 * unit).floor() + index as f64 * extra,
            )
        };
        let marks = edges.iter().enumerate().map(place).collect();
        Self { marks }
    }
}

impl Plan {
    /// A plan whose memory is bounded, however many the `slabs` and `patches` are.
    pub(crate) fn new(
        view: Rect,
        slabs: impl Iterator<Item = Slab> + Clone,
        patches: impl Iterator<Item = Patch> + Clone,
    ) -> Self {
        let mut plan = Self {
            view,
            slabs: slabs.clone().take(TOO_MANY).collect(),
            patches: patches.clone().take(TOO_MANY).collect(),
            highlights: Vec::new(),
            shrunk: None,
        };
        if plan.slabs.len() + plan.patches.len() >= TOO_MANY {
            (plan.slabs, plan.patches) = (Vec::new(), Vec::new());
            plan.shrunk = Some(Shrunk::new(&plan.view, slabs, patches));
        }
        plan
    }

    /// The plan as grids of samples, for when it has no [`axes`](Self::axes).
    pub(super) fn shrunk(&self) -> Shrunk {
        let (slabs, patches) = (self.slabs.iter().cloned(), self.patches.iter().cloned());
        (self.shrunk.clone()).unwrap_or_else(|| Shrunk::new(&self.view, slabs, patches))
    }

    /// Each label, with the place of its patch that has the most room for it.
    pub(super) fn labels(&self, axes: &[Axis; 2]) -> impl Iterator<Item = (char, [f64; 4])> {
        let room = |[left, bottom, right, top]: &[f64; 4]| (right - left) * (top - bottom);
        let regions = self.patches.chunk_by(|one, other| one.label == other.label);
        regions.filter_map(move |patches| {
            let places = patches.iter().map(|patch| place(&patch.rect, axes));
            patches[0]
                .label
                .zip(places.max_by(|a, b| room(a).total_cmp(&room(b))))
        })
    }

    /// Finds axes on which every slab and patch shows, with a remark if they are not to scale.
    /// Returns `None` if there are too many edges for that.
    pub(super) fn axes(&self, room: &Room) -> Option<([Axis; 2], Option<Phrase>)> {
        if self.shrunk.is_some() {
            return None;
        }
        let edges = [self.edges(|rect| &rect.x), self.edges(|rect| &rect.y)];
        let extent = |side: usize| (edges[side][edges[side].len() - 1] - edges[side][0]) as f64;
        // Whole units keep equal lengths equal on a grid of characters or pixels.
        let whole = |unit: f64| if unit >= 1.0 { unit.floor() } else { unit };
        let widest = |side| whole(room.length[side] / extent(side)).min(room.longest_unit[side]);
        let shows = |side: usize, unit: f64| {
            let mut gaps = edges[side]
                .windows(2)
                .map(|pair| (pair[1] - pair[0]) as f64);
            gaps.all(|gap| gap * unit >= room.least_gap[side])
        };

        let zoom = (widest(0) / room.longest_unit[0]).min(widest(1) / room.longest_unit[1]);
        let true_units = room.longest_unit.map(|unit| whole(unit * zoom));
        for (units, remark) in [
            (true_units, None),
            ([widest(0), widest(1)], Some(DIFFERENT_SCALES)),
        ] {
            if shows(0, units[0]) && shows(1, units[1]) {
                return Some((
                    [0, 1].map(|side| Axis::new(&edges[side], units[side], 0.0)),
                    remark,
                ));
            }
        }
        let spread = |side: usize| {
            let gaps = (edges[side].len() - 1) as f64;
            let spare = room.length[side] - gaps * room.least_gap[side];
            let unit = (spare / extent(side)).min(room.longest_unit[side] - room.least_gap[side]);
            (spare >= 0.0).then(|| Axis::new(&edges[side], unit, room.least_gap[side]))
        };
        Some(([spread(0)?, spread(1)?], Some(NOT_TO_SCALE)))
    }

    /// The distinct coordinates of all edges on one side, in rising order.
    fn edges(&self, side: impl Fn(&Rect) -> &Range<i128>) -> Vec<i128> {
        let slabs = self.slabs.iter().map(|slab| &slab.rect);
        let patches = self.patches.iter().map(|patch| &patch.rect);
        let ranges = slabs.chain(patches).chain([&self.view]).map(side);
        let mut edges: Vec<i128> = ranges.flat_map(|range| [range.start, range.end]).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    }
}

/// The left, bottom, right and top of `rect` along `axes`.
pub(super) fn place(rect: &Rect, [x, y]: &[Axis; 2]) -> [f64; 4] {
    [
        x.place(rect.x.start),
        y.place(rect.y.start),
        x.place(rect.x.end),
        y.place(rect.y.end),
    ]
}
