//! The engine against a flood fill over unit cells.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::{Block, Drawing, Kind, Pile, Survey};
use crate::Random;

/// A block's bottom, and the kind and area of each hole that it sealed.
type Outcome = (u64, Vec<(Kind, u128)>);
type Point = (i64, i64);

/// The literal twin: unit cells, a fall of one unit at a time, and a flood fill after each block.
#[derive(Default)]
struct Twin {
    solid: BTreeSet<Point>,
    sealed: BTreeSet<Point>,
    sky: i64,
}

impl Twin {
    fn is_solid(&self, (x, y): Point) -> bool {
        y < 0 || self.solid.contains(&(x, y))
    }

    fn place(&mut self, block: Block, width: i64) -> Outcome {
        let (left, right) = (block.left(), block.right());
        let mut bottom = self.sky;
        while !(left..right).any(|x| self.is_solid((x, bottom - 1))) {
            bottom -= 1;
        }
        let top = bottom + block.height();
        self.sky = self.sky.max(top);
        self.solid
            .extend((left..right).flat_map(|x| (bottom..top).map(move |y| (x, y))));

        // The cells beside the block, in the order of the walk.
        let down = (bottom..top).rev().map(|y| (left - 1, y));
        let along = (left..right).map(|x| (x, bottom - 1));
        let walk = down.chain(along).chain((bottom..top).map(|y| (right, y)));
        let outside = self.flood((-1, self.sky), width);
        let mut holes = Vec::new();
        for cell in walk {
            if !self.is_solid(cell) && !outside.contains(&cell) && !self.sealed.contains(&cell) {
                let hole = self.flood(cell, width);
                holes.push((
                    kind_of(&hole, [left, right], bottom..top),
                    hole.len() as u128,
                ));
                self.sealed.extend(hole);
            }
        }
        let cells = self.solid.len() + self.sealed.len() + outside.len();
        assert_eq!(
            cells as i64,
            (width + 2) * (self.sky + 1),
            "a hole lies away from the block"
        );
        (bottom as u64, holes)
    }

    /// The empty cells that `start` reaches through shared sides.
    fn flood(&self, start: Point, width: i64) -> BTreeSet<Point> {
        let (mut seen, mut stack) = (BTreeSet::new(), vec![start]);
        while let Some((x, y)) = stack.pop() {
            let inside = (-1..=width).contains(&x) && y <= self.sky;
            if inside && !self.is_solid((x, y)) && seen.insert((x, y)) {
                stack.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        seen
    }
}

fn kind_of(hole: &BTreeSet<Point>, [left, right]: [i64; 2], y: std::ops::Range<i64>) -> Kind {
    let beside = |x| y.clone().any(|y| hole.contains(&(x, y)));
    let at_foot = |x| hole.contains(&(x, y.start));
    let under = |x| hole.contains(&(x, y.start - 1));
    match () {
        () if at_foot(left - 1) && under(left) => Kind::LeftCorner,
        () if at_foot(right) && under(right - 1) => Kind::RightCorner,
        () if at_foot(left - 1) => Kind::LeftFoot,
        () if at_foot(right) => Kind::RightFoot,
        () if beside(left - 1) => Kind::Left,
        () if beside(right) => Kind::Right,
        () if under(left) => Kind::BottomLeft,
        () if under(right - 1) => Kind::BottomRight,
        () => Kind::Bottom,
    }
}

/// Low blocks that often share an edge with the one before, which builds overhangs and ladders,
/// and now and then a wide one, or a tall one that slides down beside them.
fn blocks(seed: u64, width: i64, count: usize) -> Vec<Block> {
    let mut random = Random::new(seed, 0, 0);
    let mut below = move |bound: i64| i64::from(random.below(bound as u32));
    let mut last = [0, 1];
    let block = |_| {
        let widest = if below(12) == 0 { width } else { 3 };
        let span = 1 + below(widest);
        let (left, tallest) = match below(8) {
            0 | 1 => (last[0], 1),
            2 | 3 => (last[1] - span, 1),
            4 => (last[0] - span, 9),
            5 => (last[1], 9),
            _ => (below(width), 3),
        };
        let left = left.clamp(0, width - span);
        last = [left, left + span];
        Block::new(left, left + span, 1 + below(tallest)).unwrap()
    };
    (0..count).map(block).collect()
}

fn stretched(block: &Block, scale: i64, shift: i64) -> Block {
    let [left, right] = [block.left(), block.right()].map(|x| x * scale + shift);
    Block::new(left, right, block.height()).unwrap()
}

/// The outcomes of `blocks` stretched by `scale` and moved by `shift`, with areas scaled back.
/// It also holds the plain count equal to the survey.
fn outcomes(blocks: &[Block], scale: i64, shift: i64) -> Vec<Outcome> {
    let (mut pile, mut survey) = (Pile::new(), Survey::new());
    let outcome = |block: &Block| {
        let block = stretched(block, scale, shift);
        let (landing, holes) = survey.place(block).unwrap();
        assert_eq!(pile.place(block), Ok(landing));
        assert_eq!(landing.sealed(), holes.len());
        let holes = holes
            .iter()
            .map(|hole| (hole.kind(), hole.area() / scale as u128));
        (landing.bottom(), holes.collect())
    };
    blocks.iter().map(outcome).collect()
}

#[test]
fn kinds_and_areas_match_flood_fill() {
    let mut seen = BTreeMap::new();
    for seed in 0..2000 {
        let width = 5 + seed as i64 % 12;
        let blocks = blocks(seed, width, 30);
        let mut twin = Twin::default();
        let expected: Vec<_> = blocks
            .iter()
            .map(|&block| twin.place(block, width))
            .collect();
        // These keep the skyline dense, make it change form, and keep it sparse.
        for (scale, shift) in [(1, 0), (70, -333), (100_000_000, -700_000_000)] {
            assert_eq!(
                outcomes(&blocks, scale, shift),
                expected,
                "seed {seed} at scale {scale}"
            );
        }
        for (kind, _) in expected.into_iter().flat_map(|(_, holes)| holes) {
            *seen.entry(kind).or_insert(0) += 1;
        }
    }
    assert!(
        seen.len() == 9 && seen.values().all(|&count| count >= 50),
        "{seen:?}"
    );
}

/// A drawing finds contacts by intersecting rectangles, which shares nothing with the engine.
#[test]
fn a_drawing_has_the_surveys_holes_and_one_contact_more() {
    for seed in 0..500 {
        let blocks = blocks(seed, 5 + seed as i64 % 12, 30);
        let drawing = Drawing::new(&blocks).unwrap();
        for (index, (_, expected)) in outcomes(&blocks, 1, 0).into_iter().enumerate() {
            let holes = drawing.holes[drawing.sealed_by(index)].iter();
            let holes: Vec<_> = holes.map(|hole| (hole.kind, drawing.area(hole))).collect();
            assert_eq!(holes, expected);
            assert_eq!(drawing.contacts(index).len(), expected.len() + 1);
        }
        let step = drawing.scene_at(seed as usize % 30).to_text();
        assert!(step.contains("holes = contacts - 1"), "{step}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    /// Long piles reach every level of the bit tree, and grow and shrink the index.
    #[test]
    fn both_forms_agree_on_long_piles(seed: u64, width in 20i64..3000, scale in 1i64..80) {
        let blocks = blocks(seed, width, 6000);
        let sparse = outcomes(&blocks, 300_000, 0);
        prop_assert_eq!(&outcomes(&blocks, scale, -1000), &sparse);

        for scale in [scale, 300_000] {
            let blocks: Vec<Block> = blocks.iter().map(|block| stretched(block, scale, 0)).collect();
            let mut counts = Vec::new();
            Pile::new().place_all(&blocks, |landing| counts.push(landing.sealed())).unwrap();
            prop_assert!(counts.into_iter().eq(sparse.iter().map(|(_, holes)| holes.len())));
        }
    }
}

#[test]
fn blocks_at_the_limits_land() {
    let (mut survey, limit) = (Survey::new(), Block::LIMIT);
    let mut place = |left, right| {
        let (_, holes) = survey
            .place(Block::new(left, right, limit).unwrap())
            .unwrap();
        holes.to_vec()
    };
    for _ in 0..20 {
        place(-limit, 1 - limit);
    }
    for _ in 0..20 {
        place(limit - 1, limit);
    }
    let area = place(-limit, limit)[0].area();
    assert_eq!(area, 20 * limit as u128 * (2 * limit as u128 - 2));
    assert!(area > u128::from(u64::MAX));
}
