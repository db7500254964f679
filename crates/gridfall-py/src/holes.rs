//! `holes` and `Pile`.

use std::ops::Range;

use gridfall::holes::{self as library, Block, Drawing};
use numpy::prelude::*;
use numpy::{Element, PyArray1, PyArray2};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::arguments::{Int, input, invalid, invalid_at};
use crate::interrupt::Signals;
use crate::scene::Scene;

/// The blocks that are converted at a time, few enough to stay in the cache.
const CHUNK: usize = 1024;

/// Appends a range of an array's rows to a list of blocks.
type Reader<'a> = &'a (dyn Fn(Range<usize>, &mut Vec<Block>) -> PyResult<()> + Sync);

/// Calls `work` with the number of rows in `blocks` and their reader. An array of any integer
/// type and strides is read where it lies, since a copy would cost as much as the count.
fn with_reader<T>(
    blocks: &Bound<'_, PyAny>,
    work: impl FnOnce(usize, Reader) -> PyResult<T>,
) -> PyResult<T> {
    let array = input("blocks", blocks)?;
    macro_rules! try_each {
        ($($integer:ty),+) => {$(
            if let Ok(array) = array.cast::<PyArray2<$integer>>() {
                return with_typed_reader(array, work);
            }
        )+};
    }
    try_each!(i64, i32, i16, i8, u64, u32, u16, u8);
    Err(PyTypeError::new_err("blocks must hold integers"))
}

fn with_typed_reader<N: Element + Copy + Into<i128>, T>(
    array: &Bound<'_, PyArray2<N>>,
    work: impl FnOnce(usize, Reader) -> PyResult<T>,
) -> PyResult<T> {
    let borrowed = array.try_readonly()?;
    let rows = borrowed.as_array();
    work(rows.nrows(), &|range, blocks| {
        for index in range {
            let [left, right, height] = [0, 1, 2].map(|at| Int(rows[[index, at]].into()));
            let block = Block::new(left.saturated(), right.saturated(), height.saturated());
            blocks.push(block.map_err(|error| invalid_at(format!("blocks[{index}]"), error))?);
        }
        Ok(())
    })
}

/// The holes that each of `count` blocks seals. `place` drops a range of them, and fills in theirs.
fn counts<'py>(
    py: Python<'py>,
    count: usize,
    mut place: impl FnMut(Range<usize>, &mut [i64]) -> PyResult<()> + Send,
) -> PyResult<Bound<'py, PyArray1<i64>>> {
    // NumPy's own function raises `MemoryError` where the crate's would panic.
    let array = py
        .import("numpy")?
        .call_method1("empty", (count, "int64"))?;
    let array = array.cast_into::<PyArray1<i64>>()?;
    let mut borrowed = array.try_readwrite()?;
    let counts = borrowed.as_slice_mut()?;
    py.detach(|| {
        let mut signals = Signals::new();
        for (start, counts) in (0..).step_by(CHUNK).zip(counts.chunks_mut(CHUNK)) {
            place(start..start + counts.len(), counts)?;
            signals.poll()?;
        }
        PyResult::Ok(())
    })?;
    Ok(array)
}

fn place_all(pile: &mut library::Pile, blocks: &[Block], counts: &mut [i64]) -> PyResult<()> {
    let mut counts = counts.iter_mut();
    let landed = |landing: library::Landing| {
        if let Some(count) = counts.next() {
            *count = landing.sealed() as i64;
        }
    };
    pile.place_all(blocks, landed).map_err(invalid)
}

/// The number of holes that each block seals, as an array.
///
/// `blocks` has a row `(left, right, height)` for each rectangle, in the order that they fall.
#[pyfunction]
pub(crate) fn holes<'py>(blocks: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArray1<i64>>> {
    let (mut pile, mut chunk) = (library::Pile::new(), Vec::new());
    with_reader(blocks, |count, read| {
        counts(blocks.py(), count, |range, counts| {
            chunk.clear();
            read(range, &mut chunk)?;
            place_all(&mut pile, &chunk, counts)
        })
    })
}

/// Where a block came to rest, and how many holes it sealed.
#[pyclass(frozen, eq, get_all, module = "gridfall")]
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Landing {
    /// The height of the block's bottom above the ground.
    bottom: u64,
    /// The height of its top.
    top: u64,
    /// The number of holes that it sealed.
    sealed: usize,
}

picklable!(Landing);
repr!(Landing: bottom, top, sealed);

/// A pile that takes blocks as they come, starting with `blocks`.
///
/// It keeps every block, in 12 bytes, so that it can be drawn and pickled.
#[pyclass(module = "gridfall")]
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<[i64; 3]>", into = "Vec<[i64; 3]>")]
pub(crate) struct Pile {
    pile: library::Pile,
    blocks: Vec<Block>,
}

picklable!(Pile);
drawable!(Pile);
repr!(Pile: blocks, height);

#[pymethods]
impl Pile {
    #[new]
    #[pyo3(signature = (blocks = None))]
    fn new(blocks: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let mut pile = Self::default();
        blocks.map(|blocks| pile.place_all(blocks)).transpose()?;
        Ok(pile)
    }

    /// Drops the block that spans x from `left` to `right`.
    fn place(&mut self, left: Int, right: Int, height: Int) -> PyResult<Landing> {
        self.push([left, right, height].map(Int::saturated))
    }

    /// Drops each row of `blocks`, and returns the number of holes that each seals.
    ///
    /// If a row is wrong, none is dropped.
    fn place_all<'py>(
        &mut self,
        blocks: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let (py, mut all) = (blocks.py(), Vec::new());
        with_reader(blocks, |count, read| {
            all.try_reserve_exact(count)
                .map_err(|_| PyMemoryError::new_err("too many blocks"))?;
            py.detach(|| read(0..count, &mut all))
        })?;
        counts(py, all.len(), |range, counts| {
            place_all(&mut self.pile, &all[range.clone()], counts)?;
            self.blocks.extend(&all[range]);
            Ok(())
        })
    }

    /// The number of blocks dropped.
    #[getter]
    fn blocks(&self) -> u64 {
        self.pile.blocks()
    }

    /// The height of the highest top.
    #[getter]
    fn height(&self) -> u64 {
        self.pile.height()
    }

    /// A pile that goes on by itself from here.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The pile with each hole shaded, and its kind and area.
    fn scene(&self, py: Python<'_>) -> PyResult<Scene> {
        py.detach(|| Ok(Scene(Drawing::new(&self.blocks).map_err(invalid)?.scene())))
    }

    /// The pile, and then the contacts of the last block that sealed a hole.
    fn working(&self, py: Python<'_>) -> PyResult<Scene> {
        py.detach(|| {
            Ok(Scene(
                Drawing::new(&self.blocks).map_err(invalid)?.working(),
            ))
        })
    }
}

impl Pile {
    fn push(&mut self, [left, right, height]: [i64; 3]) -> PyResult<Landing> {
        let block = Block::new(left, right, height).map_err(invalid)?;
        let landing = self.pile.place(block).map_err(invalid)?;
        self.blocks.push(block);
        Ok(Landing {
            bottom: landing.bottom(),
            top: landing.top(),
            sealed: landing.sealed(),
        })
    }
}

impl TryFrom<Vec<[i64; 3]>> for Pile {
    type Error = PyErr;

    fn try_from(rows: Vec<[i64; 3]>) -> PyResult<Self> {
        let mut pile = Self::default();
        for row in rows {
            pile.push(row)?;
        }
        Ok(pile)
    }
}

impl From<Pile> for Vec<[i64; 3]> {
    fn from(pile: Pile) -> Self {
        let row = |block: Block| [block.left(), block.right(), block.height()];
        pile.blocks.into_iter().map(row).collect()
    }
}
