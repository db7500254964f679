//! The contest's input: a count, then a line `L R H` for each block.

use std::io::{self, Write};

use super::Block;
use super::header::{FIELDS, Header, Order, USUAL};
use crate::text::{Input, ReadError, Reader, Table, Value, push_number};

const CONTEST_BLOCKS: i64 = 100_000;
const CONTEST_RIGHT: i64 = 100_000;
const CONTEST_HEIGHT: i64 = 1_000;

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
            let message = format!("more than {MOST_HELD} blocks are too many to hold and draw");
            return Err(batches.reader.error_here(&message).into());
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
            let help = "start with the number of blocks, or with a block `L R H`";
            let value = reader.value(&mut Table::new("the count", Some(1), 1).help(help))?;
            let range = if reader.is_strict() {
                1..=CONTEST_BLOCKS
            } else {
                0..=MOST_BLOCKS
            };
            count = Some(reader.within(&value, range, "the count")? as u64);
            header.read_late(&mut reader)?;
        }
        let order = header.order()?;
        if order != USUAL {
            let mut names = FIELDS;
            (0..3).for_each(|field| names[order[field]] = FIELDS[field]);
            reader.note(&format!(
                "the header orders the columns {}",
                names.join(", ")
            ));
        }
        let help = match count {
            Some(_) => "each block is `L R H`, and the count says how many there are",
            None => "each block is `L R H`",
        };
        Ok(Self {
            reader,
            table: Table::new("block", count, 3).last().help(help),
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
        if table.left() == 0 || !self.has_count && reader.peek(1)?.is_empty() {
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
        reader.within(left, edges.clone(), "the left edge L")?,
        reader.within(right, edges, "the right edge R")?,
        reader.within(height, 1..=tallest, "the height H")?,
    );
    block.map_err(|_| {
        let message = format!(
            "L must be less than R, but L is {} and R is {}",
            left.number, right.number
        );
        let error = reader.error_over(left, right, &message);
        error.with_help("R is the right edge, not the width").into()
    })
}
