//! The contest's input: a count, then a line `L R H` for each block.

use std::io::{self, Write};

use super::Block;
use super::header::{FIELDS, Header, Order, USUAL};
use crate::text::{Input, ReadError, Reader, Table, Value, push_number};
use crate::{Phrase, phrase};

const CONTEST_BLOCKS: i64 = 100_000;
const CONTEST_RIGHT: i64 = 100_000;
const CONTEST_HEIGHT: i64 = 1_000;

static COUNT: Phrase = Phrase::fixed("the count", "积木数");
static LEFT: Phrase = Phrase::fixed("the left edge L", "左边界 L ");
static RIGHT: Phrase = Phrase::fixed("the right edge R", "右边界 R ");
static HEIGHT: Phrase = Phrase::fixed("the height H", "高度 H ");

/// The most blocks that a count may announce.
const MOST_BLOCKS: i64 = 1_000_000_000_000_000_000;
/// The most blocks in a batch, so that it stays in the first-level cache.
const BATCH: u64 = 512;

/// The most blocks that are read into memory, to be drawn.
const MOST_HELD: usize = 2_000_000;

/// Reads all blocks of the contest's input, up to two million. [`stream`](super::stream) has no
/// such limit.
///
/// # Errors
///
/// Fails if the input is wrong, holds more blocks than that, or cannot be read.
pub fn read(input: Input<'_>) -> Result<Vec<Block>, ReadError> {
    let mut batches = Batches::new(input)?;
    let mut blocks = Vec::new();
    while batches.append_to(&mut blocks)? {
        if blocks.len() > MOST_HELD {
            let message = phrase!(
                "more than {MOST_HELD} blocks are too many to hold and draw",
                "积木超过 {MOST_HELD} 块，太多了，无法画图"
            );
            return Err(batches.reader.error_here(message).into());
        }
    }
    Ok(blocks)
}

/// Writes `blocks` as the contest's input.
///
/// # Errors
///
/// Fails if `out` does.
pub fn write(blocks: &[Block], mut out: impl Write) -> io::Result<()> {
    let mut text = Vec::new();
    push_number(&mut text, blocks.len(), b"\n");
    for block in blocks {
        push_number(&mut text, block.left(), b" ");
        push_number(&mut text, block.right(), b" ");
        push_number(&mut text, block.height(), b"\n");
    }
    out.write_all(&text)
}

/// The blocks of an input, as they arrive.
pub(super) struct Batches<'a> {
    reader: Reader<'a>,
    table: Table,
    has_count: bool,
    order: Order,
}

impl<'a> Batches<'a> {
    /// Reads all that comes before the first block.
    pub(super) fn new(input: Input<'a>) -> Result<Self, ReadError> {
        let mut reader = Reader::new(input)?;
        let mut header = Header::default();
        reader.skip_titles(|reader, title| header.take(reader, title))?;
        let mut count = None;
        let starts_with_a_block = match reader.peek(4)?.len() {
            2 => header.is_known(),
            values => values == 3,
        };
        if reader.is_strict() || !starts_with_a_block {
            let help = phrase!(
                "start with the number of blocks, or with a block `L R H`",
                "第一行应是积木数，或一块积木 `L R H`"
            );
            let value = reader.value(&mut Table::new(|_| COUNT.clone(), Some(1), 1).help(help))?;
            let range = if reader.is_strict() {
                1..=CONTEST_BLOCKS
            } else {
                0..=MOST_BLOCKS
            };
            count = Some(reader.within(&value, range, &COUNT)? as u64);
            header.read_late(&mut reader)?;
        }
        let order = header.order()?;
        if order != USUAL {
            let mut names = FIELDS;
            for (field, column) in FIELDS.into_iter().zip(order) {
                names[column] = field;
            }
            reader.note(&phrase!(
                "the header orders the columns {names}",
                "按表头，各列依次是{names}",
                names = Phrase::join(names, &Phrase::fixed(", ", "、"))
            ));
        }
        let help = match count {
            Some(_) => phrase!(
                "each block is `L R H`, and the count says how many there are",
                "每块积木写作 `L R H`，块数应与开头的积木数一致"
            ),
            None => phrase!("each block is `L R H`", "每块积木写作 `L R H`"),
        };
        let name = |number| phrase!("block {number}", "第 {number} 块积木");
        Ok(Self {
            reader,
            table: Table::new(name, count, 3).last().help(help),
            has_count: count.is_some(),
            order,
        })
    }

    /// Waits for one block, and appends it to `blocks` with those after it that are at hand.
    /// Returns false at the end of the input.
    pub(super) fn append_to(&mut self, blocks: &mut Vec<Block>) -> Result<bool, ReadError> {
        let Self {
            reader,
            table,
            order,
            ..
        } = self;
        if table.left() == 0 || !self.has_count && !reader.has_more_rows()? {
            reader.finish(table)?;
            return Ok(false);
        }
        let values = [
            reader.value(table)?,
            reader.value(table)?,
            reader.value(table)?,
        ];
        blocks.push(validated(reader, order.map(|column| &values[column]))?);
        let mut take = |[left, right, height]: [i64; 3]| {
            Block::new(left, right, height)
                .map(|block| blocks.push(block))
                .is_ok()
        };
        match *order {
            USUAL => reader.plain_triples(table, BATCH, take),
            order => reader.plain_triples(table, BATCH, |line| take(order.map(|at| line[at]))),
        }
        Ok(true)
    }
}

fn validated(reader: &Reader<'_>, [left, right, height]: [&Value; 3]) -> Result<Block, ReadError> {
    let (edges, tallest) = match reader.is_strict() {
        true => (0..=CONTEST_RIGHT, CONTEST_HEIGHT),
        false => (-Block::LIMIT..=Block::LIMIT, Block::LIMIT),
    };
    let block = Block::new(
        reader.within(left, edges.clone(), &LEFT)?,
        reader.within(right, edges, &RIGHT)?,
        reader.within(height, 1..=tallest, &HEIGHT)?,
    );
    block.map_err(|_| {
        let message = phrase!(
            "L must be less than R, but L is {left} and R is {right}",
            "L 必须小于 R，但 L 是 {left}，R 是 {right}",
            left = left.number,
            right = right.number
        );
        let error = reader.error_over(left, right, message);
        let help = phrase!("R is the right edge, not the width", "R 是右边界，不是宽度");
        error.advised(help).into()
    })
}
