//! Boards, which are sent row by row in one flat list. Nearly all are square.

use std::ops::RangeInclusive;

use super::malformed::{Decoded, ensure};

/// The sides that any game's square board may have.
pub(super) const SIDES: RangeInclusive<usize> = 3..=10;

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
    decode_rows(name, cells, None, decode_cell)
}

/// Does the same as [`decode_square`] for a board that may say how many columns it has.
pub(super) fn decode_rows<T: Clone, P>(
    name: &'static str,
    cells: Vec<P>,
    columns: Option<u32>,
    decode_cell: impl Fn(P) -> Decoded<T>,
) -> Decoded<Vec<Vec<T>>> {
    let decoded: Decoded<Vec<T>> = cells.into_iter().map(decode_cell).collect();
    decoded.and_then(|cells| into_rows(&cells, columns)).map_err(|error| error.within(name))
}

fn into_rows<T: Clone>(cells: &[T], columns: Option<u32>) -> Decoded<Vec<Vec<T>>> {
    let width = columns.map_or(cells.len().isqrt(), |columns| columns as usize);
    let height = cells.len().checked_div(width).unwrap_or(0);
    ensure(width * height == cells.len())?;
    if columns.is_some() {
        ensure(height > 0 && width.max(height) <= *SIDES.end())?;
    } else {
        ensure(width == height && SIDES.contains(&width))?;
    }
    Ok(cells.chunks(width).map(|row| row.to_vec()).collect())
}
