//! Hands the game's own art to Python, which draws pictures of states with it.

use huebox_core::art;
use pyo3::prelude::*;

use crate::arguments::value_error;

/// A path's polygons, each with whether it is closed; its fill; and its outline's colour and width.
type Stroke = (Vec<(Vec<[i16; 2]>, bool)>, Option<u32>, Option<(u32, i32)>);

/// Returns the size of a picture under `core/art`, and its strokes from back to front.
#[pyfunction]
pub(crate) fn picture(name: &str) -> PyResult<([i32; 2], Vec<Stroke>)> {
    let picture = art::picture(name).ok_or_else(|| value_error(format_args!("there is no picture {name:?}")))?;
    let strokes = picture.strokes().map(|stroke| (stroke.contours.clone(), stroke.fill, stroke.line));
    Ok((picture.size, strokes.collect()))
}
