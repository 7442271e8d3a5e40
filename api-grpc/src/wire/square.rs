//! Square boards, which are sent row by row in one flat list.

use std::ops::RangeInclusive;

use super::malformed::{Decoded, ensure};

/// The sides that any game's square board may have.
const SIDES: RangeInclusive<usize> = 3..=10;

/// Encodes each cell of a board, in reading order.
pub(super) fn encode_square<T, P>(rows: &[Vec<T>], encode_cell: impl Fn(&T) -> P) -> Vec<P> {
    let mut cells = Vec::with_capacity(rows.len() * rows.len());
    for row in rows {
        cells.extend(row.iter().map(&encode_cell));
    }
    cells
}

/// Decodes each cell of the field with this name, and cuts the cells into rows.
pub(super) fn decode_square<T: Clone, P>(
    name: &'static str,
    cells: Vec<P>,
    decode_cell: impl Fn(P) -> Decoded<T>,
) -> Decoded<Vec<Vec<T>>> {
    let decoded: Decoded<Vec<T>> = cells.into_iter().map(decode_cell).collect();
    decoded.and_then(into_rows).map_err(|error| error.within(name))
}

fn into_rows<T: Clone>(cells: Vec<T>) -> Decoded<Vec<Vec<T>>> {
    let side = cells.len().isqrt();
    ensure(side * side == cells.len())?;
    ensure(SIDES.contains(&side))?;
    Ok(cells.chunks(side).map(|row| row.to_vec()).collect())
}
