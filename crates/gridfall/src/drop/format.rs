//! The contest's text: the board, a 4x4 pattern, and a column from 1.

use std::io::{self, Write};

use super::{CONTEST_SIZE, DropError, Problem, Shape, Solution};
use crate::text::{
    Input, InputError, ReadError, Reader, RowName, Table, Value, board_row, write_rows,
};
use crate::{Grid, Phrase, Size, phrase};

const PATTERN: Size = Size::of(4, 4);
/// The rows at the top of the board that the contest keeps empty.
const EMPTY_ROWS: usize = 4;
const LAST_CONTEST_COLUMN: i64 = 7;

const LAYOUT_HELP: Phrase = Phrase::fixed(
    "the input is the board, 4 rows of pattern and a column; \
     the board is 15x10 unless --size says otherwise",
    "输入依次是棋盘、4 行板块图案和列号；棋盘默认是 15x10，可以用 --size 修改",
);
static CELL: Phrase = Phrase::fixed("a cell", "每一格");
static COLUMN: Phrase = Phrase::fixed("the column", "列号");

impl Problem {
    /// Reads the contest's input, with a board of `size`.
    ///
    /// # Errors
    ///
    /// Fails if the input is wrong or cannot be read, or if its piece does not fit on the board.
    pub fn read(input: Input<'_>, size: Size) -> Result<Self, ReadError> {
        let mut reader = Reader::new(input)?;
        reader.skip_titles(|_, _| false)?;
        let strict = reader.is_strict();
        let empty_rows = if strict { EMPTY_ROWS } else { 0 };
        let (board, last) = read_grid(&mut reader, board_row, size, empty_rows)?;
        if strict && size != CONTEST_SIZE {
            let message = phrase!("the contest's board is 15x10", "原题的棋盘是 15x10");
            return Err(reader.error(&last[1], message).into());
        }

        let name = |number| phrase!("pattern row {number}", "板块图案第 {number} 行");
        let (pattern, last) = read_grid(&mut reader, name, PATTERN, 0)?;
        let refuse = |message| reader.error_over(&last[0], &last[1], message);
        let shape = Shape::new(pattern).map_err(|error| refuse(error.phrase()))?;
        if strict && !shape.is_tetromino() {
            let message = phrase!(
                "the pattern that ends here is not a tetromino",
                "到这里结束的图案不是连通的四个方块"
            );
            return Err(refuse(message).into());
        }

        let mut table = Table::new(|_| COLUMN.clone(), Some(1), 1)
            .last()
            .help(LAYOUT_HELP);
        let value = reader.value(&mut table)?;
        if strict {
            reader.within(&value, 1..=LAST_CONTEST_COLUMN, &COLUMN)?;
        }
        let column = value.number.clamp(i32::MIN as i64 + 1, i32::MAX.into()) as isize - 1;
        let problem = Self::new(board, shape.clone(), column);
        let problem = problem.map_err(|error| misfit(&reader, &value, error, &shape, size))?;
        reader.finish(&table)?;
        Ok(problem)
    }

    /// Writes the contest's input. It can be read again where the pattern is 4x4.
    ///
    /// # Errors
    ///
    /// Fails if `out` does.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        write_grid(&self.board, &mut out)?;
        write_grid(self.shape.pattern(), &mut out)?;
        writeln!(out, "{}", self.column + 1)
    }
}

impl Solution<'_> {
    /// Writes the contest's output.
    ///
    /// # Errors
    ///
    /// Fails if `out` does.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        write_grid(&self.board, &mut out)
    }
}

fn write_grid(grid: &Grid<bool>, out: &mut dyn Write) -> io::Result<()> {
    write_rows(grid.as_slice(), grid.size().columns(), out)
}

/// Reads a grid of 0 and 1. Also returns the first and the last of its last four values, which for
/// a pattern are the ends of its last row.
fn read_grid(
    reader: &mut Reader<'_>,
    name: RowName,
    size: Size,
    empty_rows: usize,
) -> Result<(Grid<bool>, [Value; 2]), ReadError> {
    const TAIL: u64 = PATTERN.columns() as u64;
    let mut table = Table::new(name, Some(size.rows() as u64), size.columns()).help(LAYOUT_HELP);
    let (mut cells, mut first) = (Vec::new(), None);
    loop {
        table.make_room(&mut cells)?;
        if cells.len().is_multiple_of(size.columns()) {
            reader.split_packed_row(&table)?;
        }
        let value = reader.value(&mut table)?;
        let full = reader.within(&value, 0..=1, &CELL)? == 1;
        if full && cells.len() < empty_rows * size.columns() {
            let message = phrase!(
                "the top four rows are empty in the contest",
                "原题中最上面四行是空的"
            );
            return Err(reader.error(&value, message).into());
        }
        cells.push(full);
        match table.left() {
            0 => {
                return Ok((
                    Grid::of(size, cells),
                    [first.unwrap_or(value.clone()), value],
                ));
            }
            1..TAIL => _ = first.get_or_insert(value),
            left => reader.plain_bits(&mut table, left - TAIL, &mut cells),
        }
    }
}

/// The error for a piece that doesn't fit at the column `value`.
fn misfit(
    reader: &Reader<'_>,
    value: &Value,
    why: DropError,
    shape: &Shape,
    size: Size,
) -> InputError {
    let error = reader.error(value, why.phrase());
    let columns = || shape.cells().map(|cell| cell.column() as i64);
    let least = 1 - columns().min().unwrap_or(0);
    let most = size.columns() as i64 - columns().max().unwrap_or(0);
    error.advised(match why {
        DropError::OffTop => phrase!("the stack under it is too high", "它下面的方块堆得太高了"),
        _ if least > most => phrase!("the piece is wider than the board", "板块比棋盘还宽"),
        _ => phrase!(
            "this pattern fits at columns {least} to {most}",
            "这个图案的列号应在 {least} 到 {most} 之间"
        ),
    })
}

impl DropError {
    fn phrase(self) -> Phrase {
        let error = self;
        match error {
            Self::EmptyShape => phrase!("{error}", "板块图案里没有方块"),
            Self::OffLeft => phrase!("{error}", "板块会超出棋盘的左边"),
            Self::OffRight => phrase!("{error}", "板块会超出棋盘的右边"),
            Self::OffTop => phrase!("{error}", "板块会超出棋盘的顶部"),
        }
    }
}
