//! A solution as JSON.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Solution;

/// Writes the resulting `board`, the `cells` that the piece filled, its `supports`, whether it
/// is `on_floor`, and the `cleared_rows`. Rows and columns count from 1.
impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cleared_rows = List(|| self.cleared_rows().map(|row| row + 1));
        let mut solution = serializer.serialize_struct("Solution", 5)?;
        solution.serialize_field("board", &self.board.map(|&full| u8::from(full)))?;
        solution.serialize_field("cells", self.landing().cells())?;
        solution.serialize_field("supports", self.landing().supports())?;
        solution.serialize_field("on_floor", &self.is_on_floor())?;
        solution.serialize_field("cleared_rows", &cleared_rows)?;
        solution.end()
    }
}

/// Writes what a function's iterator yields as a list, without collecting it.
struct List<F>(F);

impl<F: Fn() -> I, I: Iterator<Item = usize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
