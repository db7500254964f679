//! Rectangles on the ground, drawn to scale.

use std::ops::Range;

use super::Paint;
use crate::{Cell, Grid, Size};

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

/// A shaded region, made of one or more rectangles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Patch {
    pub(crate) rects: Vec<Rect>,
    pub(crate) label: Option<char>,
}

/// Slabs and patches, all of which lie within `view`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) view: Rect,
    pub(crate) slabs: Vec<Slab>,
    pub(crate) patches: Vec<Patch>,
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

/// What fills one sample of a plan that is too fine to draw edge by edge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ink {
    Blank,
    Slab,
    Patch,
}

impl Plan {
    /// Finds axes on which every slab and patch shows, with a remark if they are not to scale.
    /// Returns `None` if there are too many edges for that.
    pub(super) fn axes(&self, room: &Room) -> Option<([Axis; 2], Option<&'static str>)> {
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
            (
                [widest(0), widest(1)],
                Some("The two axes have different scales."),
            ),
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
        Some((
            [spread(0)?, spread(1)?],
            Some("Not to scale: narrow gaps are widened to show."),
        ))
    }

    /// The distinct coordinates of all edges on one side, in rising order.
    fn edges(&self, side: impl Fn(&Rect) -> &Range<i128>) -> Vec<i128> {
        let slabs = self.slabs.iter().map(|slab| &slab.rect);
        let patches = self.patches.iter().flat_map(|patch| &patch.rects);
        let ranges = slabs.chain(patches).chain([&self.view]).map(side);
        let mut edges: Vec<i128> = ranges.flat_map(|range| [range.start, range.end]).collect();
        edges.sort_unstable();
        edges.dedup();
        edges
    }

    /// The plan shrunk to a grid of `size`, with axes that mark the view's quarters.
    ///
    /// A slab fills every sample that it touches, so that a thin one doesn't vanish. A patch
    /// fills those whose center it holds, so that patches keep their share of the picture.
    pub(super) fn sample(&self, size: Size) -> (Grid<Ink>, [Axis; 2]) {
        let (rows, columns) = (size.rows(), size.columns());
        let mut grid = Grid::from_fn(size, |_| Ink::Blank);
        let slabs = self.slabs.iter().map(|slab| (&slab.rect, Ink::Slab));
        let patches = self.patches.iter().flat_map(|patch| &patch.rects);
        for (rect, ink) in slabs.chain(patches.map(|rect| (rect, Ink::Patch))) {
            let covered = |range: &Range<i128>, view: &Range<i128>, count: usize| {
                let [start, end] =
                    [range.start, range.end].map(|at| share(at, view) * count as f64);
                match ink {
                    Ink::Slab => start as usize..end.ceil() as usize,
                    _ => start.round() as usize..end.round() as usize,
                }
            };
            for level in covered(&rect.y, &self.view.y, rows) {
                for column in covered(&rect.x, &self.view.x, columns) {
                    if let Some(sample) = grid.get_mut(Cell::new(rows - 1 - level, column)) {
                        *sample = ink;
                    }
                }
            }
        }
        let quarters = |view: &Range<i128>, count: usize| {
            let coordinates =
                (0..=4).map(|quarter| view.start + (view.end - view.start) * quarter / 4);
            let marks = coordinates
                .map(|at| (at, (share(at, view) * count as f64).round()))
                .collect();
            Axis { marks }
        };
        (
            grid,
            [
                quarters(&self.view.x, columns),
                quarters(&self.view.y, rows),
            ],
        )
    }
}

/// The remark under a [sampled](Plan::sample) plan.
pub(super) const SHRUNK: &str = "Scaled down to fit: single blocks and small holes don't show.";

/// How far along `view` a coordinate lies, from 0 to 1.
fn share(coordinate: i128, view: &Range<i128>) -> f64 {
    (coordinate - view.start) as f64 / (view.end - view.start) as f64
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

impl Patch {
    /// The place of the rectangle with the most room for the label.
    pub(super) fn roomiest(&self, axes: &[Axis; 2]) -> Option<[f64; 4]> {
        let room = |[left, bottom, right, top]: &[f64; 4]| (right - left) * (top - bottom);
        let places = self.rects.iter().map(|rect| place(rect, axes));
        places.max_by(|a, b| room(a).total_cmp(&room(b)))
    }
}
