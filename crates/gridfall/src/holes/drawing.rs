//! A pile that remembers where every block and every hole lies.

use std::ops::Range;

use super::engine::Engine;
use super::space::{Rectangle, Rectangles, Shape};
use super::{Block, Kind, TooTall};

/// A pile that remembers every block and the shape of every hole, so that it can be drawn.
///
/// ```
/// use gridfall::holes::{Block, Drawing};
///
/// let blocks = [Block::new(0, 1, 1)?, Block::new(2, 3, 1)?, Block::new(0, 3, 1)?];
/// assert_eq!(Drawing::new(&blocks)?.scene().to_text(), "\
/// 3 blocks, 1 hole
/// 2 ┌───────────┐
///   │     3     │
/// 1 ├───┬───┬───┤
///   │ 1 │░A░│ 2 │
/// 0 └───┴───┴───┘
///   0   1   2   3
/// A: block 3 seals a bottom hole of area 1.
/// The answers, block by block: 0 0 1.
/// ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub(super) blocks: Vec<Rectangle>,
    /// The holes, in the order of the blocks that sealed them.
    pub(super) holes: Vec<Sealed>,
    rectangles: Rectangles,
}

/// A hole, with the block that sealed it.
#[derive(Clone, Debug)]
pub(super) struct Sealed {
    /// The index of the block.
    pub(super) block: usize,
    pub(super) kind: Kind,
    shape: Shape,
}

impl Drawing {
    /// The pile of `blocks`.
    ///
    /// # Errors
    ///
    /// Fails if the pile would be too tall.
    pub fn new(blocks: &[Block]) -> Result<Self, TooTall> {
        let mut engine = Engine::<Shape>::default();
        let (mut landed, mut holes) = (Vec::with_capacity(blocks.len()), Vec::new());
        for (index, &block) in blocks.iter().enumerate() {
            let landing = engine.place(block)?;
            landed.push(Rectangle {
                x: block.left..block.right,
                y: landing.bottom..landing.top,
            });
            holes.extend(engine.holes().map(|(kind, shape)| Sealed {
                block: index,
                kind,
                shape,
            }));
        }
        Ok(Self {
            blocks: landed,
            holes,
            rectangles: engine.into_store(),
        })
    }

    /// The indices of the holes that the block at `index` sealed.
    pub(super) fn sealed_by(&self, index: usize) -> Range<usize> {
        let before = |index| self.holes.partition_point(|hole| hole.block < index);
        before(index)..before(index + 1)
    }

    /// The rectangles that make up `hole`.
    pub(super) fn rectangles(
        &self,
        hole: &Sealed,
    ) -> impl Iterator<Item = &Rectangle> + Clone + use<'_> {
        self.rectangles.of(&hole.shape)
    }

    pub(super) fn area(&self, hole: &Sealed) -> u128 {
        self.rectangles(hole).map(Rectangle::area).sum()
    }

    /// The separate places where the block at `index` touches the ground and the blocks before it.
    pub(super) fn contacts(&self, index: usize) -> Vec<Contact> {
        let walk = Walk(&self.blocks[index]);
        let Rectangle { x, y } = walk.0;
        let ground = Rectangle {
            x: x.clone(),
            y: 0..0,
        };
        let touch = |other: &Rectangle| {
            let lower_left = (x.start.max(other.x.start), y.start.max(other.y.start));
            let upper_right = (x.end.min(other.x.end), y.end.min(other.y.end));
            (lower_left.0 <= upper_right.0 && lower_left.1 <= upper_right.1).then(|| {
                let [one, other] = [lower_left, upper_right].map(|point| walk.distance(point));
                [one.min(other), one.max(other)]
            })
        };
        let earlier = self.blocks[..index].iter().chain([&ground]);
        let mut contacts: Vec<Contact> = earlier.filter_map(touch).collect();
        contacts.sort_unstable();
        contacts.dedup_by(|[start, end], [_, reached]| {
            let joins = start <= reached;
            if joins {
                *reached = *end.max(reached);
            }
            joins
        });
        contacts
    }

    /// The ends of one of the [`contacts`](Self::contacts) of the block at `index`, and the corners
    /// between them. A contact at a single point gives just that point.
    pub(super) fn course(&self, index: usize, [start, end]: Contact) -> Vec<Point> {
        let walk = Walk(&self.blocks[index]);
        let corners = walk
            .corners()
            .into_iter()
            .filter(|at| (start..end).contains(at));
        let mut distances: Vec<u64> = [start].into_iter().chain(corners).chain([end]).collect();
        distances.dedup();
        distances.into_iter().map(|at| walk.point(at)).collect()
    }
}

/// How far along a block's [`Walk`] one contact starts and ends.
pub(super) type Contact = [u64; 2];

/// An x and a y.
pub(super) type Point = (i32, u64);

/// The way down a block's left side, along its bottom and up its right side.
struct Walk<'a>(&'a Rectangle);

impl Walk<'_> {
    /// The distances of the two bottom corners.
    fn corners(&self) -> [u64; 2] {
        let Rectangle { x, y } = self.0;
        let height = y.end - y.start;
        [height, height + u64::from(x.end.abs_diff(x.start))]
    }

    fn distance(&self, (x, y): Point) -> u64 {
        let [left, right] = self.corners();
        match x.abs_diff(self.0.x.start) {
            0 => self.0.y.end - y,
            _ if x == self.0.x.end => right + (y - self.0.y.start),
            along => left + u64::from(along),
        }
    }

    fn point(&self, distance: u64) -> Point {
        let (Rectangle { x, y }, [left, right]) = (self.0, self.corners());
        if distance <= left {
            (x.start, y.end - distance)
        } else if distance <= right {
            (x.start + (distance - left) as i32, y.start)
        } else {
            (x.end, y.start + (distance - right))
        }
    }
}
