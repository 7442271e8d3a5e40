//! Which cell may come next in a trace.

use super::action::Rejection;
use crate::model::Cell;

/// Checks that a cell may follow the earlier cells of a trace, on a grid of some size that may have holes.
pub fn check_step(earlier: &[Cell], cell: Cell, size: u8, holes: &[Cell]) -> Result<(), Rejection> {
    if !cell.is_within(size) || holes.contains(&cell) {
        return Err(Rejection::OffGrid(cell));
    }
    if earlier.contains(&cell) {
        return Err(Rejection::Repeats(cell));
    }
    if earlier.last().is_some_and(|last| !last.touches(cell)) {
        return Err(Rejection::Jumps(cell));
    }
    Ok(())
}

/// Checks that a path is a trace at all, whatever it spells.
pub(super) fn check_trace(path: &[Cell], length: u8, size: u8, holes: &[Cell]) -> Result<(), Rejection> {
    if path.len() != usize::from(length) {
        return Err(Rejection::WrongLength(length));
    }
    for (index, &cell) in path.iter().enumerate() {
        check_step(&path[..index], cell, size, holes)?;
    }
    Ok(())
}
