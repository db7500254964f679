//! `drop` and `clear`, on arrays that Python has checked and made contiguous.

use std::collections::TryReserveError;

use gridfall::cases::Mechanic;
use gridfall::clear::{self as clearing, Color, MinRun};
use gridfall::drop::{DropError, Problem, Shape, place, remove_full_rows};
use gridfall::{Grid, Size};
use numpy::prelude::*;
use numpy::{Element, PyArray2, PyArray3, PyReadonlyArray2};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::{Int, invalid, invalid_at};
use crate::interrupt::Signals;
use crate::scene::{Scene, language};

fn size(name: &str, rows: usize, columns: usize) -> PyResult<Size> {
    Size::new(rows, columns).map_err(|error| invalid_at(name, error))
}

/// Refuses a board that is too large, before Python copies it.
#[pyfunction]
pub(crate) fn check_size(name: &str, rows: usize, columns: usize) -> PyResult<()> {
    size(name, rows, columns).map(|_| ())
}

fn out_of_memory(_: TryReserveError) -> PyErr {
    PyMemoryError::new_err("there is not enough memory for this board")
}

fn grid<T: Copy>(size: Size, cells: &[T]) -> PyResult<Grid<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(cells.len()).map_err(out_of_memory)?;
    copy.extend_from_slice(cells);
    Grid::from_vec(size, copy).map_err(invalid)
}

fn array_grid<T: Element + Copy>(name: &str, array: &PyReadonlyArray2<'_, T>) -> PyResult<Grid<T>> {
    grid(
        size(name, array.shape()[0], array.shape()[1])?,
        array.as_slice()?,
    )
}

type Cells<'py> = PyReadonlyArray2<'py, bool>;

/// What `fall` makes of a drop's board, shape and column.
fn with_drop<T: Send>(
    (board, pattern, column): (Cells, Cells, Int),
    fall: impl FnOnce(Grid<bool>, Shape, isize) -> Result<T, DropError> + Send,
) -> PyResult<T> {
    let py = board.py();
    let (board, pattern) = (
        array_grid("board", &board)?,
        array_grid("pattern", &pattern)?,
    );
    let near = column.0.clamp(i32::MIN.into(), i32::MAX.into()) as isize;
    py.detach(|| {
        fall(board, Shape::new(pattern).map_err(invalid)?, near)
            .map_err(|error| invalid_at(format_args!("column {} (from 0)", column.0), error))
    })
}

#[pyfunction]
pub(crate) fn drop<'py>(
    board: Cells<'py>,
    pattern: Cells<'py>,
    column: Int,
    clear_lines: bool,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let (py, dimensions) = (board.py(), board.dims());
    let cells = with_drop((board, pattern, column), |mut board, shape, column| {
        place(&mut board, &shape, column)?;
        if clear_lines {
            remove_full_rows(&mut board);
        }
        Ok(board.into_vec())
    })?;
    cells.into_pyarray(py).reshape(dimensions)
}

#[pyfunction]
pub(crate) fn drop_scene(
    board: Cells,
    pattern: Cells,
    column: Int,
    clear_lines: bool,
) -> PyResult<Scene> {
    with_drop((board, pattern, column), |board, shape, column| {
        let problem = Problem::new(board, shape, column)?;
        Ok(Scene(match clear_lines {
            true => problem.solve().clear_lines().working(),
            false => problem.solve().working(),
        }))
    })
}

fn min_run(length: Int) -> PyResult<MinRun> {
    let length = length.0.clamp(0, Size::MAX_CELLS as i128 + 1) as usize;
    MinRun::new(length).ok_or_else(|| invalid("min_run must be at least 2"))
}

/// Clears each of `boards` in place. They are of `uint8`, `uint16` or `uint32`.
#[pyfunction]
pub(crate) fn clear(boards: &Bound<'_, PyAny>, cascade: bool, min_run: Int) -> PyResult<()> {
    let min_run = self::min_run(min_run)?;
    if let Ok(boards) = boards.cast::<PyArray3<u8>>() {
        clear_each(boards, cascade, min_run)
    } else if let Ok(boards) = boards.cast::<PyArray3<u16>>() {
        clear_each(boards, cascade, min_run)
    } else {
        clear_each(boards.cast::<PyArray3<u32>>()?, cascade, min_run)
    }
}

fn clear_each<C: Color + Element>(
    boards: &Bound<'_, PyArray3<C>>,
    cascade: bool,
    min_run: MinRun,
) -> PyResult<()> {
    let size = size("board", boards.shape()[1], boards.shape()[2])?;
    let mut borrowed = boards.try_readwrite()?;
    let cells = borrowed.as_slice_mut()?;
    boards.py().detach(|| {
        let Some(first) = cells.get(..size.area()) else {
            return Ok(());
        };
        let (mut board, mut signals) = (grid(size, first)?, Signals::new());
        for cells in cells.chunks_exact_mut(size.area()) {
            board.as_mut_slice().copy_from_slice(cells);
            let cleared = match cascade {
                true => clearing::try_cascade(&mut board, min_run),
                false => clearing::try_clear(&mut board, min_run),
            };
            cleared.map_err(out_of_memory)?;
            cells.copy_from_slice(board.as_slice());
            signals.poll()?;
        }
        Ok(())
    })
}

#[pyfunction]
pub(crate) fn clear_scene(
    board: PyReadonlyArray2<'_, u32>,
    cascade: bool,
    min_run: Int,
) -> PyResult<Scene> {
    let (start, min_run) = (array_grid("board", &board)?, self::min_run(min_run)?);
    let solve = match cascade {
        true => clearing::Solution::cascade,
        false => clearing::Solution::new,
    };
    Ok(board.py().detach(|| Scene(solve(start, min_run).working())))
}

/// The editorial of `problem`, as Markdown.
#[pyfunction]
pub(crate) fn editorial(problem: &str, lang: &str) -> PyResult<String> {
    let named = Mechanic::ALL.iter().find(|known| known.name() == problem);
    let problem = named.ok_or_else(|| invalid("problem must be 'drop', 'clear' or 'holes'"))?;
    Ok(gridfall_app::editorial::markdown(*problem, language(lang)?))
}
