//! Works out which pixels an item may touch, and which it is sure to hide.
//!
//! In every function here, `scale` is the pixels in one of the frame's units.

use glam::{Mat2, Mat3, Vec2, vec2};
use huebox_core::ports::frame::{Burst, Form, Layer, Panorama, Placed, Shape, Text};

use crate::patch::Patch;
use crate::sections::Extent;

/// The room that a smoothed edge needs, in pixels.
const FRINGE: f32 = 3.0;
/// An interior of fewer pixels is not worth a draw call of its own.
const LEAST_INTERIOR: i64 = 80 * 80;
/// A corner's arc cuts a little less than this fraction of its radius off each side of the square that it would be.
const CORNER_CUT: f32 = 0.3;
/// A box that is stretched more than this, one way against the other, has an edge that is wider than the fringe.
const MOST_STRETCH: f32 = 2.0;
/// How far a slip of confetti reaches from its centre, as a multiple of its radius.
const CONFETTI_REACH: f32 = 1.6;
/// It keeps a shape that has been squashed flat from dividing by zero. The shaders call it `TINY`.
const LEAST_DETERMINANT: f32 = 1e-6;

/// Returns the part of the `target` that a layer may draw on.
pub(crate) fn layer(layer: &Layer, scale: f32, target: Patch) -> Patch {
    match layer.clip {
        Some(clip) => Patch::rounded(Vec2::from(clip.min) * scale, Vec2::from(clip.max) * scale).overlap(target),
        None => target,
    }
}

/// Returns the pixels that a shape may touch, which are those of the quad that `shapes.wgsl` draws for it.
pub(crate) fn shape(shape: &Shape, scale: f32) -> Patch {
    let centre = Vec2::from(shape.centre) * scale;
    let axes = Mat2::from_cols_array_2d(&shape.axes) * scale;
    let units_in_a_pixel = axes.determinant().abs().max(LEAST_DETERMINANT).sqrt().recip();
    let own_reach = (Vec2::from(shape.half) + shape.blur + units_in_a_pixel).abs();
    // One more pixel allows for rounding.
    let reach = axes.abs() * own_reach + 1.0;
    Patch::around(centre - reach, centre + reach)
}

/// Returns where a big, upright box has no edge: it is all fill there, or if it is an outline, all hole.
pub(crate) fn interior(shape: &Shape, scale: f32) -> Option<Patch> {
    if shape.form != Form::Box {
        return None;
    }
    let stretch = upright_stretch(shape)?;
    let half = Vec2::from(shape.half);
    let corner_radius = shape.round.min(half.min_element());
    let inset = CORNER_CUT * corner_radius + shape.outline + shape.blur;
    let centre = Vec2::from(shape.centre) * scale;
    let reach = (half - inset) * stretch * scale - FRINGE;
    let interior = Patch::within(centre - reach, centre + reach);
    (interior.area() >= LEAST_INTERIOR).then_some(interior)
}

/// Returns how far a shape is stretched each way, unless it is turned, skewed, mirrored or stretched very unevenly.
fn upright_stretch(shape: &Shape) -> Option<Vec2> {
    let [[across, 0.0], [0.0, down]] = shape.axes else { return None };
    let is_even_enough = (1.0 / MOST_STRETCH..MOST_STRETCH).contains(&(across / down));
    (across > 0.0 && down > 0.0 && is_even_enough).then_some(vec2(across, down))
}

/// Returns whether nothing shows through a shape's interior.
pub(crate) fn is_opaque(shape: &Shape) -> bool {
    let is_filled = shape.outline <= 0.0;
    is_filled && shape.fill.iter().all(|colour| colour.is_opaque())
}

/// Returns the pixels that a drawing may touch, given its extent in its own units.
pub(crate) fn drawing(placed: &Placed, extent: Extent, scale: f32) -> Patch {
    let camera = Mat3::from_cols_array_2d(&placed.transform);
    let Extent { min, max } = extent;
    let mut least = Vec2::INFINITY;
    let mut most = Vec2::NEG_INFINITY;
    for corner in [min, vec2(min.x, max.y), vec2(max.x, min.y), max] {
        let seen = camera * corner.extend(1.0);
        let is_in_front = seen.z > 0.0;
        if !is_in_front {
            return Patch::EVERYWHERE;
        }
        let pixel = seen.truncate() / seen.z * scale;
        least = least.min(pixel);
        most = most.max(pixel);
    }
    Patch::around(least - FRINGE, most + FRINGE)
}

/// Returns the pixels that a burst may touch at any age.
pub(crate) fn burst(burst: &Burst, scale: f32) -> Patch {
    let origin = Vec2::from(burst.origin);
    let reach = burst.reach.abs() + CONFETTI_REACH * burst.radius.abs();
    let min = origin - reach + vec2(0.0, burst.fall.min(0.0));
    let max = origin + reach + vec2(0.0, burst.fall.max(0.0));
    Patch::around(min * scale - FRINGE, max * scale + FRINGE)
}

/// Returns the pixels of a whole panorama, most of which may lie outside the frame.
pub(crate) fn panorama(panorama: &Panorama, scale: f32) -> Patch {
    let origin = (Vec2::from(panorama.origin) * scale).round();
    let size = Vec2::from(panorama.size) * (panorama.zoom * scale);
    Patch::rounded(origin, origin + size)
}

/// Returns the pixels that a text is clipped to: its box, with a letter's room for any glyph that overhangs it.
pub(crate) fn text(text: &Text, scale: f32) -> Patch {
    let min = Vec2::from(text.area.min) - text.size;
    let max = Vec2::from(text.area.max) + text.size;
    Patch::around(min * scale, max * scale)
}
