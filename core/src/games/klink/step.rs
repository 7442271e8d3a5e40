//! Which cell may come next in a trace.

use super::action::Rejection;
use crate::model::Cell;

/// Checks that a cell may follow the earlier cells of a trace, on a grid of some size.
pub fn check_step(earlier: &[Cell], cell: Cell, size: u8) -> Result<(), Rejection> {
    if !cell.is_within(size) {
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
