//! Landing one block, and finding what it seals.
//!
//! The simple way floods the plane after each block. But the pile and the ground are connected,
//! so by Euler's formula each gap between two places where the new block touches them is one new
//! hole. Only the outline can be touched. The block removes the steps under it and the spans
//! beside it, and adds at most two of each, so the walk costs amortized O(1).

use std::mem::take;

use super::outline::{Cut, Step};
use super::space::{Rectangle, Space};
use super::wall::{Spans, Wall};
use super::{Block, Kind, Landing};

/// The number of covered steps that room is kept for, from one block to the next.
const KEPT_STEPS: usize = 1 << 16;

/// The kinds of hole along one side of a block, from its bottom upward.
struct SideKinds {
    bottom: Kind,
    corner: Kind,
    foot: Kind,
    side: Kind,
}

const LEFT: SideKinds = SideKinds {
    bottom: Kind::BottomLeft,
    corner: Kind::LeftCorner,
    foot: Kind::LeftFoot,
    side: Kind::Left,
};

const RIGHT: SideKinds = SideKinds {
    bottom: Kind::BottomRight,
    corner: Kind::RightCorner,
    foot: Kind::RightFoot,
    side: Kind::Right,
};

/// The spans of all walls, and the lists that the walk around one block reuses.
#[derive(Clone, Debug, Default)]
pub(super) struct Contact<S: Space> {
    spans: Spans<S>,
    pub(super) store: S::Store,
    /// The steps under the block: each one's x, its top, and the pockets of its wall.
    covered: Vec<(i32, u64, S)>,
    /// The holes of the last block in the order of the walk. It stays empty unless `S` is measured.
    pub(super) holes: Vec<(Kind, S)>,
}

/// The skyline at one edge of a landing block.
struct Edge<S> {
    /// The wall that stands exactly at the edge.
    wall: Option<Wall<S>>,
    /// The skyline's height beside the block.
    outside: u64,
    /// The skyline's height under the block's corner.
    inside: u64,
    /// The space under the block between this edge and the nearest support.
    under: S,
}

impl<S: Space> Contact<S> {
    /// Lands `block` on the skyline that `cut` opened for it.
    #[inline(always)]
    pub(super) fn land(&mut self, mut cut: impl Cut<S>, block: Block) -> Landing {
        let before = cut.height_before();
        let (first, left_wall) = take_at(&mut cut, block.left, before);
        if S::MEASURED {
            self.holes.clear();
            self.covered.push((block.left, first, S::default()));
        }

        // The highest steps hold the block up, and each gap between two of them is a hole.
        let (mut bottom, mut last, mut sealed) = (first, first, 0);
        while cut.next_x() < block.right {
            let x = cut.next_x();
            let Step { top, wall } = cut.take();
            let pockets = self.spans.dissolve(wall, &mut self.store);
            if S::MEASURED {
                self.covered.push((x, top, pockets));
            }
            sealed += usize::from((top == bottom) & (last != bottom));
            sealed = std::hint::select_unpredictable(top > bottom, 0, sealed);
            (bottom, last) = (bottom.max(top), top);
        }
        let (after, right_wall) = take_at(&mut cut, block.right, last);

        let top = bottom + block.height() as u64;
        let mut landing = Landing {
            bottom,
            top,
            sealed,
        };
        let [under_left, under_right] = self.measure_bottom(block.right, bottom);
        let left = Edge {
            wall: left_wall,
            outside: before,
            inside: first,
            under: under_left,
        };
        let right = Edge {
            wall: right_wall,
            outside: after,
            inside: last,
            under: under_right,
        };
        // The left side is walked upward but listed downward, and before the bottom.
        let on_bottom = self.holes.len();
        let left = self.walk_side(left, &LEFT, &mut landing);
        if S::MEASURED {
            self.holes[on_bottom..].reverse();
            self.holes.rotate_left(on_bottom);
        }
        let right = self.walk_side(right, &RIGHT, &mut landing);
        cut.close(
            Step { top, wall: left },
            Step {
                top: after,
                wall: right,
            },
        );
        landing
    }

    /// Lists the holes between the supports, and returns the spaces left and right of them all.
    #[inline(always)]
    fn measure_bottom(&mut self, right: i32, bottom: u64) -> [S; 2] {
        if !S::MEASURED {
            return Default::default();
        }
        let (mut under_left, mut gap) = (None, S::default());
        let mut in_gap = false;
        let mut covered = self.covered.drain(..).peekable();
        while let Some((x, top, pockets)) = covered.next() {
            // A wall's pockets open toward its lower side, which is never a support.
            gap.absorb(pockets, &mut self.store);
            if top < bottom {
                let end = covered.peek().map_or(right, |(x, ..)| *x);
                let (x, y) = (x..end, top..bottom);
                let under = S::of(Rectangle { x, y }, &mut self.store);
                gap.absorb(under, &mut self.store);
            } else if under_left.is_none() {
                under_left = Some(take(&mut gap));
            } else if in_gap {
                self.holes.push((Kind::Bottom, take(&mut gap)));
            }
            in_gap = top < bottom;
        }
        drop(covered);
        // A block that covered a million steps must not hold their room for good.
        self.covered.shrink_to(KEPT_STEPS);
        [under_left.unwrap_or_default(), gap]
    }

    /// Seals what the block touches at one edge, and returns the wall that then stands there.
    #[inline(always)]
    fn walk_side(&mut self, edge: Edge<S>, kinds: &SideKinds, landing: &mut Landing) -> Wall<S> {
        let Landing { bottom, top, .. } = *landing;
        let Some(mut wall) = edge.wall.filter(|_| edge.outside != edge.inside) else {
            return Wall::new(bottom, edge.under);
        };
        if edge.outside < edge.inside {
            // The wall faces away, and the block's side becomes or lengthens its highest span.
            if edge.inside < bottom {
                let pocket = std::mem::replace(&mut wall.pocket, edge.under);
                self.spans
                    .push(&mut wall.lower, wall.foot, edge.inside, pocket);
                wall.foot = bottom;
            }
            return wall;
        }

        // The wall faces the block. Climb its spans, with all that is not yet sealed in `open`.
        let (mut open, mut reached) = (edge.under, edge.inside);
        loop {
            let (span_bottom, span_top, pocket) = match self.spans.lowest(wall.lower) {
                Some(span) => (span.bottom, span.top, &mut span.pocket),
                None => (wall.foot, edge.outside, &mut wall.pocket),
            };
            if span_bottom > top {
                pocket.absorb(open, &mut self.store);
                return wall;
            }
            open.absorb(take(pocket), &mut self.store);
            let seals = (span_top >= bottom) & (reached < bottom.max(span_bottom));
            landing.sealed += usize::from(seals);
            if S::MEASURED && seals {
                let kind = match reached.cmp(&bottom) {
                    std::cmp::Ordering::Less if span_bottom <= bottom => kinds.bottom,
                    std::cmp::Ordering::Less => kinds.corner,
                    std::cmp::Ordering::Equal => kinds.foot,
                    std::cmp::Ordering::Greater => kinds.side,
                };
                self.holes.push((kind, take(&mut open)));
            }
            if span_top > top {
                return wall;
            }
            if wall.lower.is_empty() {
                return Wall::new(bottom, open);
            }
            self.spans.pop(&mut wall.lower);
            reached = span_top;
        }
    }
}

/// The skyline's height just right of `x`, and the wall at `x`. `height` is that just left of it.
#[inline(always)]
fn take_at<S>(cut: &mut impl Cut<S>, x: i32, height: u64) -> (u64, Option<Wall<S>>) {
    if cut.next_x() != x {
        return (height, None);
    }
    let Step { top, wall } = cut.take();
    (top, Some(wall))
}
