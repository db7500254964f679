//! The contest's text: a size line, then rows of colors.

use std::io::{self, Write};

use super::Board;
use super::board::{Cells, with_grid};
use crate::text::{Input, ReadError, Reader, Table, write_rows};
use crate::{Grid, Size};

const CONTEST_SIDE: i64 = 30;
const CONTEST_COLORS: i64 = 9;

const SIZE_HELP: &str = "start with a line `ROWS COLUMNS`, or give --size ROWSxCOLS";
const ROWS_HELP: &str = "the size comes as rows, then columns";

impl Board {
    /// Reads the contest's input. Where `size` is given, the input needs no size line.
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
        // On a board two wide, a pair that equals the size is a size line only if a row is left over.
        let may_have_size_line = size.is_some_and(|size| pair == Some([size.rows() as i64, 2]));
        let size = match size {
            Some(size) if !reader.is_strict() && (pair.is_none() || size.columns() == 2) => size,
            given => read_size(&mut reader, given)?,
        };
        let mut table = rows_table(size.rows(), size);

        let mut narrow: Vec<u8> = Vec::new();
        let cells = match read_cells(&mut reader, &mut table, &mut narrow)? {
            None => Cells::Narrow(Grid::of(size, narrow)),
            Some(color) => {
                let mut wide: Vec<u32> = narrow.into_iter().map(u32::from).chain([color]).collect();
                read_cells(&mut reader, &mut table, &mut wide)?;
                Cells::Wide(Grid::of(size, wide))
            }
        };
        let mut board = Self(cells);
        if may_have_size_line
            && size.columns() == 2
            && !reader.is_strict()
            && !reader.peek(1)?.is_empty()
        {
            let mut cells = Grid::from(board).into_vec().split_off(2);
            read_cells(&mut reader, &mut rows_table(1, size), &mut cells)?;
            board = Grid::of(size, cells).into();
        }
        reader.finish(&table)?;
        Ok(board)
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
    Table::new("row", Some(rows as u64), size.columns())
        .last()
        .help(ROWS_HELP)
}

fn read_size(reader: &mut Reader<'_>, given: Option<Size>) -> Result<Size, ReadError> {
    let mut table = Table::new("the size line", Some(1), 2).help(SIZE_HELP);
    let (rows, columns) = (reader.value(&mut table)?, reader.value(&mut table)?);
    let most = if reader.is_strict() {
        CONTEST_SIDE
    } else {
        Size::MAX_CELLS as i64
    };
    let side = |value, what| {
        let side = reader.within(value, 1..=most, what);
        side.map_err(|error| {
            if value.number < 1 {
                error.with_help(SIZE_HELP)
            } else {
                error
            }
        })
    };
    let size = Size::new(
        side(&rows, "the number of rows")? as usize,
        side(&columns, "the number of columns")? as usize,
    );
    let fault = match (size, given) {
        (Err(error), _) => error.to_string(),
        (Ok(size), Some(given)) if size != given => {
            format!("this is a size line for {size} or too short a row, but the size is {given}")
        }
        (Ok(size), _) => return Ok(size),
    };
    Err(reader.error_over(&rows, &columns, &fault).into())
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
    let colors = if reader.is_strict() {
        1..=CONTEST_COLORS
    } else {
        0..=u32::MAX.into()
    };
    while table.left() > 0 {
        let value = reader.value(table)?;
        let color = reader.within(&value, colors.clone(), "a color")? as u32;
        let Ok(cell) = C::try_from(color.into()) else {
            return Ok(Some(color));
        };
        cells.push(cell);
        reader.plain_cells(table, cells);
    }
    Ok(None)
}
