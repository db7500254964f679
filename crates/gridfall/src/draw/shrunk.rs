//! A plan that is too fine to draw edge by edge, as a grid of samples.
//!
//! The simple way fills in the samples of each rectangle, which for a million tall blocks is
//! hundreds of millions. Here a rectangle only changes a count at its four corners, and one pass
//! of running sums then tells how many rectangles cover each sample.

use std::ops::Range;

use super::plan::{Axis, Patch, Rect, Slab};
use crate::{Grid, Phrase, Size};

/// The remark under a shrunk plan.
pub(super) const SHRUNK: Phrase = Phrase::fixed(
    "Scaled down to fit: single blocks and small holes don't show.",
    "已缩小：看不出单块积木和较小的洞。",
);

/// A text has a sample for each character, and a picture for each pixel.
const SIZES: [Size; 2] = [Size::of(16, 64), Size::of(420, 560)];

/// What fills one sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Blank,
    Slab,
    Patch,
}

/// The samples of a plan for each medium, with the bottom row first.
///
/// A slab fills every sample that it touches, so that a thin one doesn't vanish. A patch fills
/// those whose center it holds, so that patches keep their share of the picture.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Shrunk {
    pub(super) text: Grid<Ink>,
    pub(super) picture: Grid<Ink>,
}

impl Shrunk {
    pub(super) fn new(
        view: &Rect,
        slabs: impl Iterator<Item = Slab>,
        patches: impl Iterator<Item = Patch>,
    ) -> Self {
        let touched = |[start, end]: [f64; 2]| [start as usize, end.ceil() as usize];
        let slabs = covered(view, slabs.map(|slab| slab.rect), touched);
        let centered = |ends: [f64; 2]| ends.map(|at| (at + 0.5) as usize);
        let patches = covered(view, patches.map(|patch| patch.rect), centered);
        let [text, picture] = [0, 1].map(|medium| {
            let both = slabs[medium].iter().zip(&patches[medium]);
            let inks = both.map(|covers| match covers {
                (_, 1..) => Ink::Patch,
                (1.., _) => Ink::Slab,
                _ => Ink::Blank,
            });
            Grid::of(SIZES[medium], inks.collect())
        });
        Self { text, picture }
    }
}

/// For each medium and each of its samples, the number of `rects` that cover it. `snap` moves the
/// ends of a side onto the borders between samples.
fn covered(
    view: &Rect,
    rects: impl Iterator<Item = Rect>,
    snap: impl Fn([f64; 2]) -> [usize; 2],
) -> [Vec<i64>; 2] {
    let mut counts = SIZES.map(|size| vec![0; size.area()]);
    for Rect { x, y } in rects {
        let x = [x.start, x.end].map(|at| share(at, &view.x));
        let y = [y.start, y.end].map(|at| share(at, &view.y));
        for (counts, size) in counts.iter_mut().zip(SIZES) {
            let samples = |ends: [f64; 2], count| snap(ends.map(|at| at * count as f64));
            let [left, right] = samples(x, size.columns());
            let [bottom, top] = samples(y, size.rows());
            let corners = [
                (bottom, left, 1),
                (bottom, right, -1),
                (top, left, -1),
                (top, right, 1),
            ];
            for (row, column, change) in corners {
                if row < size.rows() && column < size.columns() {
                    counts[row * size.columns() + column] += change;
                }
            }
        }
    }
    for (counts, size) in counts.iter_mut().zip(SIZES) {
        let mut under = vec![0; size.columns()];
        for row in counts.chunks_exact_mut(size.columns()) {
            let mut along = 0;
            for (count, under) in row.iter_mut().zip(&mut under) {
                along += *count;
                *under += along;
                *count = *under;
            }
        }
    }
    counts
}

/// Axes for `samples` that mark the quarters of `view`.
pub(super) fn quarters(view: &Rect, samples: &Grid<Ink>) -> [Axis; 2] {
    let size = samples.size();
    [(&view.x, size.columns()), (&view.y, size.rows())].map(|(view, count)| {
        let marks = (0..=4).map(|quarter| {
            let at = view.start + (view.end - view.start) * quarter / 4;
            (at, (share(at, view) * count as f64).round())
        });
        let marks = marks.collect();
        Axis { marks }
    })
}

/// How far along `view` a coordinate lies, from 0 to 1. A view is less than 2^64 long.
fn share(coordinate: i128, view: &Range<i128>) -> f64 {
    (coordinate - view.start) as u64 as f64 / (view.end - view.start) as u64 as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn running_sums_count_as_filling_each_rectangle_does() {
        // This view has one unit for each character.
        let view = Rect { x: 0..64, y: 0..16 };
        let mut random = Random::new(0, 0, 0);
        let mut side = |length: u32| {
            let start = random.below(length);
            start.into()..(start + 1 + random.below(length - start)).into()
        };
        let rects: Vec<Rect> = (0..50)
            .map(|_| Rect {
                x: side(64),
                y: side(16),
            })
            .collect();
        let [counts, _] = covered(&view, rects.iter().cloned(), |ends| {
            ends.map(|at| at as usize)
        });
        for (cell, count) in SIZES[0].cells().zip(counts) {
            let (x, y) = (cell.column() as i128, cell.row() as i128);
            let covering = (rects.iter()).filter(|rect| rect.x.contains(&x) && rect.y.contains(&y));
            assert_eq!(count, covering.count() as i64, "{cell}");
        }
    }
}
