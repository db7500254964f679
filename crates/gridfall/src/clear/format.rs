//! The contest's text: a size line, then rows of colors.

use std::io::{self, Write};

use super::Board;
use super::board::{Cells, with_grid};
use crate::text::{Input, ReadError, Reader, Table, Value, board_row, write_rows};
use crate::{Grid, Phrase, Size, memory, phrase};

const CONTEST_SIDE: i64 = 30;
const CONTEST_COLORS: i64 = 9;

const SIZE_HELP: Phrase = Phrase::fixed(
    "start with a line `ROWS COLUMNS`, or give --size ROWSxCOLS",
    "第一行应是 `行数 列数`，也可以用 --size 给出大小",
);
const ROWS_HELP: Phrase = Phrase::fixed(
    "the size comes as rows, then columns",
    "大小是先行数、后列数",
);
static COLOR: Phrase = Phrase::fixed("a color", "颜色");

impl Board {
    /// Reads the contest's input. Where `size` is given, the input needs no size line, and neither
    /// does a list of rows in brackets.
    ///
    /// ```
    /// use gridfall::clear::{Board, MinRun};
    /// use gridfall::text::Input;
    ///
    /// let mut board = Board::read(Input::new("1 4\n7 7 7 2\n".as_bytes()), None)?;
    /// board.clear(MinRun::THREE);
    /// let mut answer = Vec::new();
    /// board.write_rows(&mut answer)?;
    /// assert_eq!(answer, b"0 0 0 2\n");
    /// # Ok::<(), gridfall::text::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Fails if the input is wrong or cannot be read, or if its size line differs from `size`.
    pub fn read(input: Input<'_>, size: Option<Size>) -> Result<Self, ReadError> {
        let mut reader = Reader::new(input)?;
        reader.skip_titles(|_, _| false)?;
        let pair = match reader.peek(3)? {
            [rows, columns] => Some([rows.number, columns.number]),
            _ => None,
        };
        if reader.is_bracketed() {
            return match size {
                Some(size) => Self::read_rows(&mut reader, size),
                None => read_unsized(&mut reader).map(Self::from),
            };
        }
        // On a board two wide, a pair that equals the size is a size line only if a row is left over.
        let may_have_size_line = size.is_some_and(|size| pair == Some([size.rows() as i64, 2]));
        let size = match size {
            Some(size) if !reader.is_strict() && (pair.is_none() || size.columns() == 2) => size,
            given => read_size(&mut reader, given)?,
        };
        if !may_have_size_line || size.columns() != 2 || reader.is_strict() {
            return Self::read_rows(&mut reader, size);
        }
        let mut table = rows_table(size.rows(), size);
        let mut board = Self(read_board(&mut reader, &mut table, size)?);
        if reader.has_more_rows()? {
            let mut cells = Grid::from(board).into_vec();
            cells.drain(..2);
            read_cells(&mut reader, &mut rows_table(1, size), &mut cells)?;
            board = Grid::of(size, cells).into();
        }
        reader.finish(&table)?;
        Ok(board)
    }

    /// Reads the rows of a board of `size`, up to the end of the input.
    fn read_rows(reader: &mut Reader<'_>, size: Size) -> Result<Self, ReadError> {
        let mut table = rows_table(size.rows(), size);
        let cells = read_board(reader, &mut table, size)?;
        reader.finish(&table)?;
        Ok(Self(cells))
    }

    /// Writes the contest's input: the size line and the rows.
    ///
    /// # Errors
    ///
    /// Fails if `out` does.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", self.size().rows(), self.size().columns())?;
        self.write_rows(out)
    }

    /// Writes the rows alone, which are the contest's output.
    ///
    /// # Errors
    ///
    /// Fails if `out` does.
    pub fn write_rows(&self, mut out: impl Write) -> io::Result<()> {
        with_grid!(&self.0, grid => write_rows(grid.as_slice(), grid.size().columns(), &mut out))
    }
}

fn rows_table(rows: usize, size: Size) -> Table {
    Table::new(board_row, Some(rows as u64), size.columns())
        .last()
        .help(ROWS_HELP)
}

fn read_size(reader: &mut Reader<'_>, given: Option<Size>) -> Result<Size, ReadError> {
    let mut table =
        Table::new(|_| phrase!("the size line", "行数和列数"), Some(1), 2).help(SIZE_HELP);
    let (rows, columns) = (reader.value(&mut table)?, reader.value(&mut table)?);
    let most = if reader.is_strict() {
        CONTEST_SIDE
    } else {
        Size::MAX_CELLS as i64
    };
    let side = |value, what| {
        let side = reader.within(value, 1..=most, &what);
        side.map_err(|error| {
            if value.number < 1 {
                error.advised(SIZE_HELP)
            } else {
                error
            }
        })
    };
    let size = Size::new(
        side(&rows, phrase!("the number of rows", "行数"))? as usize,
        side(&columns, phrase!("the number of columns", "列数"))? as usize,
    );
    let fault = match (size, given) {
        (Err(error), _) => error.phrase(),
        (Ok(size), Some(given)) if size != given => {
            phrase!(
                "this is a size line for {size} or too short a row, but the size is {given}",
                "这一行给出的大小是 {size}，或者它是过短的一行，但指定的大小是 {given}"
            )
        }
        (Ok(size), _) => return Ok(size),
    };
    Err(reader.error_over(&rows, &columns, fault).into())
}

/// Reads `table` into cells of one byte, and widens them at the first color that needs more.
fn read_board(reader: &mut Reader<'_>, table: &mut Table, size: Size) -> Result<Cells, ReadError> {
    let mut narrow: Vec<u8> = Vec::new();
    let Some(color) = read_cells(reader, table, &mut narrow)? else {
        return Ok(Cells::Narrow(Grid::of(size, narrow)));
    };
    let mut wide = memory::with_room(narrow.len() + 1).map_err(ReadError::out_of_memory)?;
    wide.extend(narrow.into_iter().map(u32::from).chain([color]));
    read_cells(reader, table, &mut wide)?;
    Ok(Cells::Wide(Grid::of(size, wide)))
}

/// Reads rows up to the end of the input. The first sets their length.
fn read_unsized(reader: &mut Reader<'_>) -> Result<Grid<u32>, ReadError> {
    let mut cells = Vec::new();
    let mut push = |reader: &Reader<'_>, value: &Value| -> Result<usize, ReadError> {
        let color = color(reader, value)?;
        Size::new(1, cells.len() + 1).map_err(|error| reader.error(value, error.phrase()))?;
        memory::push(&mut cells, color).map_err(ReadError::out_of_memory)?;
        Ok(cells.len())
    };
    let mut columns = 0;
    while let Some(value) = reader.loose_value()? {
        columns = push(reader, &value)?;
        if value.ends_line {
            break;
        }
    }
    let help = phrase!(
        "every row is as long as the first",
        "每一行都应与第一行一样长"
    );
    let table = Table::new(board_row, None, columns);
    let mut table = table.after_first_row().last().help(help);
    while reader.has_more_rows()? {
        for _ in 0..columns {
            let value = reader.value(&mut table)?;
            push(reader, &value)?;
        }
    }
    reader.finish(&table)?;
    Ok(Grid::of(Size::of(cells.len() / columns, columns), cells))
}

#[inline]
fn color(reader: &Reader<'_>, value: &Value) -> Result<u32, ReadError> {
    let colors = if reader.is_strict() {
        1..=CONTEST_COLORS
    } else {
        0..=u32::MAX.into()
    };
    Ok(reader.within(value, colors, &COLOR)? as u32)
}

/// Appends the rest of `table` to `cells`, or stops at a color that `C` can't hold and returns it.
fn read_cells<C>(
    reader: &mut Reader<'_>,
    table: &mut Table,
    cells: &mut Vec<C>,
) -> Result<Option<u32>, ReadError>
where
    C: From<u8> + TryFrom<u64>,
{
    while table.left() > 0 {
        table.make_room(cells)?;
        let value = reader.value(table)?;
        let color = color(reader, &value)?;
        let Ok(cell) = C::try_from(color.into()) else {
            return Ok(Some(color));
        };
        cells.push(cell);
        reader.plain_cells(table, cells);
    }
    Ok(None)
}
