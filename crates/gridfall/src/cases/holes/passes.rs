//! The ways to simplify a pile.

use std::ops::Range;

use crate::cases::puzzle::Puzzle;
use crate::cases::shrink::Pass;
use crate::holes::{Block, Pile};

/// The most blocks whose numbers are worth shrinking one by one. Nobody reads more.
const READABLE: usize = 40;

/// A block's left and right edges, or its bottom and top.
type Span = [i64; 2];

/// Removes blocks, and the columns and rows of the field.
pub(in crate::cases) fn passes(blocks: &[Block]) -> Vec<Pass<'_>> {
    let xs: Vec<Span> = blocks.iter().map(|it| [it.left(), it.right()]).collect();
    let ys = landings(blocks);
    let (ranked_xs, ranked_ys) = (ranked(&xs), ranked(&ys));
    let mut passes = vec![
        Pass::new(blocks.len(), |cut| without(blocks, cut)).tail_only(),
        // Where only the number of blocks matters, as with too short an array, this ends it.
        Pass::whole(|| built(vec![[0, 1]; blocks.len()], vec![[0, 1]; blocks.len()])),
        Pass::whole(move || with_xs(blocks, ranked_xs.clone())),
        Pass::whole(move || with_ys(blocks, ranked_ys.clone())),
        Pass::new(blocks.len(), |cut| {
            // To cut one stretch gives the same as to cut an equal one just before it.
            let repeats = blocks[..cut.start].ends_with(&blocks[cut.clone()]);
            if repeats { None } else { without(blocks, cut) }
        }),
    ];
    if blocks.len() <= READABLE {
        passes.extend([
            Pass::new(extent(&xs), move |cut| with_xs(blocks, squeezed(&xs, cut))),
            Pass::new(extent(&ys), move |cut| with_ys(blocks, squeezed(&ys, cut))),
            resizing(blocks, |left, right, height| {
                [left, right, (height + 1) / 2]
            }),
            resizing(blocks, |left, right, height| {
                [(left + right) / 2, right, height]
            }),
            resizing(blocks, |left, right, height| {
                [left, (left + right + 1) / 2, height]
            }),
        ]);
    }
    passes
}

fn without(blocks: &[Block], cut: Range<usize>) -> Option<Puzzle> {
    let kept = [&blocks[..cut.start], &blocks[cut.end..]].concat();
    (!kept.is_empty()).then_some(Puzzle::Holes(kept))
}

/// A pass that gives blocks the left, right and height that `smaller` makes of their own.
fn resizing(blocks: &[Block], smaller: fn(i64, i64, i64) -> [i64; 3]) -> Pass<'_> {
    Pass::new(blocks.len(), move |cut| {
        let mut blocks = blocks.to_vec();
        for block in &mut blocks[cut] {
            let [left, right, height] = smaller(block.left(), block.right(), block.height());
            *block = Block::new(left, right, height).ok()?;
        }
        Some(Puzzle::Holes(blocks))
    })
}

fn landings(blocks: &[Block]) -> Vec<Span> {
    let mut pile = Pile::new();
    let landings = blocks.iter().filter_map(|&block| pile.place(block).ok());
    (landings.map(|it| [it.bottom() as i64, it.top() as i64])).collect()
}

fn extent(spans: &[Span]) -> usize {
    spans.iter().map(|span| span[1] as usize).max().unwrap_or(0)
}

/// `spans` with each coordinate's rank in its place. That keeps every contact and every hole.
fn ranked(spans: &[Span]) -> Vec<Span> {
    let mut all = spans.concat();
    all.sort_unstable();
    all.dedup();
    let rank = |at| all.partition_point(|&other| other < at) as i64;
    spans.iter().map(|span| span.map(rank)).collect()
}

/// `spans` with the stretch `cut` taken out of their axis.
fn squeezed(spans: &[Span], cut: Range<usize>) -> Vec<Span> {
    let moved = |at: i64| at - (at - cut.start as i64).clamp(0, cut.len() as i64);
    spans.iter().map(|span| span.map(moved)).collect()
}

fn with_xs(blocks: &[Block], xs: Vec<Span>) -> Option<Puzzle> {
    built(xs, blocks.iter().map(|block| [0, block.height()]))
}

fn with_ys(blocks: &[Block], ys: Vec<Span>) -> Option<Puzzle> {
    built(blocks.iter().map(|block| [block.left(), block.right()]), ys)
}

/// The blocks with these spans, less those that have no area.
fn built(xs: impl IntoIterator<Item = Span>, ys: impl IntoIterator<Item = Span>) -> Option<Puzzle> {
    let block =
        |([left, right], [bottom, top]): (Span, Span)| Block::new(left, right, top - bottom).ok();
    let blocks: Vec<Block> = xs.into_iter().zip(ys).filter_map(block).collect();
    (!blocks.is_empty()).then_some(Puzzle::Holes(blocks))
}
