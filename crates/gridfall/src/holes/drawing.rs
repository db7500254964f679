//! A pile with the shape of every hole, in pictures and words.

use super::engine::Engine;
use super::space::Rectangle;
use super::{Block, Kind, Landing, TooTall};
use crate::draw::{Paint, Patch, Plan, Rect, Scene, Slab};
use crate::text::counted;

/// The most blocks of a pile that needs no close-up.
pub(super) const SMALL: usize = 24;
/// A close-up reaches at least this far past its block and holes, in x and in y.
const MARGIN: [i128; 2] = [5, 3];
/// The most answers that a sentence lists.
const MOST_ANSWERS: usize = 40;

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
    engine: Engine<Vec<Rectangle>>,
    pub(super) blocks: Vec<(Block, Landing)>,
    /// The holes, in the order of the blocks that sealed them.
    pub(super) holes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) struct Shape {
    /// The index of the block that sealed it.
    pub(super) block: usize,
    pub(super) kind: Kind,
    pub(super) rects: Vec<Rect>,
}

impl From<Rectangle> for Rect {
    fn from(Rectangle { x, y }: Rectangle) -> Self {
        Self {
            x: x.start.into()..x.end.into(),
            y: y.start.into()..y.end.into(),
        }
    }
}

impl Shape {
    pub(super) fn area(&self) -> i128 {
        let area = |Rect { x, y }: &Rect| (x.end - x.start) * (y.end - y.start);
        self.rects.iter().map(area).sum()
    }
}

impl Drawing {
    /// The pile of `blocks`.
    ///
    /// # Errors
    ///
    /// Fails if the pile would be too tall.
    pub fn new(blocks: &[Block]) -> Result<Self, TooTall> {
        let mut drawing = Self::default();
        for (index, &block) in blocks.iter().enumerate() {
            drawing.blocks.push((block, drawing.engine.place(block)?));
            let shape = |(kind, rectangles): (Kind, Vec<Rectangle>)| Shape {
                block: index,
                kind,
                rects: rectangles.into_iter().map(Rect::from).collect(),
            };
            drawing.holes.extend(drawing.engine.holes().map(shape));
        }
        Ok(drawing)
    }

    /// The whole pile, with each hole shaded and named. A large pile is scaled down, and comes
    /// with a close-up of the last block that sealed a hole.
    pub fn scene(&self) -> Scene {
        let count = self.blocks.len();
        let title = format!(
            "{}, {}",
            counted(count, "block"),
            counted(self.holes.len(), "hole")
        );
        let answers = self.blocks.iter().take(MOST_ANSWERS);
        let answers: Vec<String> = answers
            .map(|(_, landing)| landing.sealed.to_string())
            .collect();
        let more = if count > MOST_ANSWERS {
            " and so on"
        } else {
            ""
        };
        let answers = (count > 0)
            .then(|| format!("The answers, block by block: {}{more}.", answers.join(" ")));

        let whole = self
            .picture(&title, self.bounds(count), count, None)
            .notes(answers);
        let focus = self
            .holes
            .last()
            .map_or(count.saturating_sub(1), |hole| hole.block);
        Scene::sheet(
            [whole]
                .into_iter()
                .chain((count > SMALL).then(|| self.scene_at(focus)))
                .collect(),
        )
    }

    /// The pile as the block at `index` has just landed, or the last block where there are fewer.
    /// Of a large pile it shows the part around that block.
    pub fn scene_at(&self, index: usize) -> Scene {
        let Some(last) = self.blocks.len().checked_sub(1) else {
            return self.scene();
        };
        let index = index.min(last);
        let (block, Landing { bottom, sealed, .. }) = self.blocks[index];
        let mut title = format!("Block {} seals {}", index + 1, counted(sealed, "hole"));
        let mut view = self.bounds(index + 1);
        if index >= SMALL {
            title += " (close-up)";
            view = self.around(index).within(&view).unwrap_or(view);
        }
        let (left, right, height) = (block.left(), block.right(), block.height());
        self.picture(&title, view, index + 1, Some(index)).note(format!(
            "Block {} spans x = {left} to {right}, is {height} high, and lands at height {bottom}.",
            index + 1
        ))
    }

    fn rect(&self, index: usize) -> Rect {
        let (block, landing) = self.blocks[index];
        Rect {
            x: block.left.into()..block.right.into(),
            y: landing.bottom.into()..landing.top.into(),
        }
    }

    /// The least rectangle around the first `count` blocks.
    fn bounds(&self, count: usize) -> Rect {
        let all = (0..count)
            .map(|index| self.rect(index))
            .reduce(|all, rect| all.union(&rect));
        all.unwrap_or(Rect { x: 0..1, y: 0..1 })
    }

    /// The block at `index` and its holes, with a margin.
    fn around(&self, index: usize) -> Rect {
        let holes = self.holes.iter().filter(|hole| hole.block == index);
        let Rect { x, y } = holes
            .flat_map(|hole| &hole.rects)
            .fold(self.rect(index), Rect::union);
        let [x, y] = [(x, MARGIN[0]), (y, MARGIN[1])].map(|(range, least)| {
            let margin = least.max((range.end - range.start) / 4);
            range.start - margin..range.end + margin
        });
        Rect { x, y }
    }

    /// What lies in `view` after `count` blocks. With a `focus`, only its holes are named.
    fn picture(&self, title: &str, view: Rect, count: usize, focus: Option<usize>) -> Scene {
        let slab = |index: usize| {
            Some(Slab {
                rect: self.rect(index).within(&view)?,
                number: index + 1,
                paint: if focus == Some(index) {
                    Paint::Yellow
                } else {
                    Paint::Blue
                },
            })
        };
        let slabs = (0..count).filter_map(slab).collect();

        let (mut patches, mut notes) = (Vec::new(), Vec::new());
        let (mut letters, mut unnamed) = ('A'..='Z', 0);
        for hole in self.holes.iter().take_while(|hole| hole.block < count) {
            let is_named = focus.map_or(count <= SMALL, |focus| hole.block == focus);
            let label = if is_named { letters.next() } else { None };
            match label {
                Some(letter) => {
                    let (block, kind, area) = (hole.block + 1, hole.kind, hole.area());
                    notes.push(format!(
                        "{letter}: block {block} seals a {kind} hole of area {area}."
                    ));
                }
                None => unnamed += usize::from(is_named),
            }
            let rects: Vec<Rect> = hole
                .rects
                .iter()
                .filter_map(|rect| rect.within(&view))
                .collect();
            patches.extend((!rects.is_empty()).then_some(Patch { rects, label }));
        }
        notes.extend((unnamed > 0).then(|| format!("And {}.", counted(unnamed, "more hole"))));
        Scene::plan(
            title,
            Plan {
                view,
                slabs,
                patches,
            },
        )
        .notes(notes)
    }
}
