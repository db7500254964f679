//! Allocating as much as a board, where a lack of memory must be an error and not an abort.

use std::collections::TryReserveError;

/// An empty vector with room for `length` items.
pub(crate) fn with_room<T>(length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    Ok(items)
}

/// A vector of `length` copies of `item`.
pub(crate) fn filled<T: Clone>(item: T, length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = with_room(length)?;
    items.resize(length, item);
    Ok(items)
}

/// Appends `item` to `items`.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

/// The value of `result`, for a function that has no error to return.
#[track_caller]
pub(crate) fn expect<T>(result: Result<T, TryReserveError>) -> T {
    result.expect("there is not enough memory")
}
