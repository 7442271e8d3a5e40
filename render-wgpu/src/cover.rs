//! Which pixels an item may touch, and which it is sure to hide.

use glam::{Mat2, Mat3, Vec2, vec2};
use huebox_core::ports::frame::{Area, Burst, Form, Layer, Panorama, Placed, Shape, Text};

use crate::patch::Patch;

/// Room for a smoothed edge, in pixels.
const FRINGE: f32 = 3.0;
/// A smaller interior is not worth a draw call of its own.
const LEAST_INTERIOR: i64 = 80 * 80;

pub(crate) fn layer(layer: &Layer, scale: f32, target: Patch) -> Patch {
    let clip = |Area { min, max }| Patch::rounded(Vec2::from(min) * scale, Vec2::from(max) * scale);
    layer.clip.map_or(target, |area| clip(area).overlap(target))
}

pub(crate) fn shape(shape: &Shape, scale: f32) -> Patch {
    let (centre, axes) = (Vec2::from(shape.centre) * scale, Mat2::from_cols_array_2d(&shape.axes) * scale);
    let pixel = axes.determinant().abs().max(1e-6).sqrt().recip();
    let reach = axes.abs() * (Vec2::from(shape.half) + shape.blur + pixel).abs() + 1.0;
    Patch::around(centre - reach, centre + reach)
}

/// Where a big, upright box has no edge: it is all fill there, or if it is an outline, all hole.
pub(crate) fn interior(shape: &Shape, scale: f32) -> Option<Patch> {
    let [[across, 0.0], [0.0, down]] = shape.axes else { return None };
    // A corner's arc cuts less than 0.3 of its radius off each side.
    let inset = 0.3 * shape.round.min(shape.half[0].min(shape.half[1])) + shape.outline + shape.blur;
    let (centre, reach) =
        (Vec2::from(shape.centre) * scale, (Vec2::from(shape.half) - inset) * vec2(across, down) * scale - FRINGE);
    let is_upright = shape.form == Form::Box && across > 0.0 && down > 0.0 && (0.5..2.0).contains(&(across / down));
    Some(Patch::within(centre - reach, centre + reach))
        .filter(|interior| is_upright && interior.area() >= LEAST_INTERIOR)
}

pub(crate) fn is_opaque(shape: &Shape) -> bool {
    shape.outline <= 0.0 && shape.fill.iter().all(|colour| colour.0[3] == u8::MAX)
}

/// `extent` is the corners of all that the drawing covers, in its own units.
pub(crate) fn drawing(placed: &Placed, [min, max]: [Vec2; 2], scale: f32) -> Patch {
    let corners = [min, vec2(min.x, max.y), vec2(max.x, min.y), max];
    let corners = corners.map(|corner| Mat3::from_cols_array_2d(&placed.transform) * corner.extend(1.0));
    let around = |corner: glam::Vec3| {
        let pixel = corner.truncate() / corner.z * scale;
        if corner.z > 0.0 { Patch::around(pixel - FRINGE, pixel + FRINGE) } else { Patch::EVERYWHERE }
    };
    corners.map(around).into_iter().reduce(Patch::joined).unwrap_or_default()
}

pub(crate) fn burst(burst: &Burst, scale: f32) -> Patch {
    // A slip of confetti reaches 1.6 radii from its centre.
    let (origin, reach) = (Vec2::from(burst.origin), burst.reach.abs() + 1.6 * burst.radius.abs());
    let [min, max] = [origin - reach + vec2(0.0, burst.fall.min(0.0)), origin + reach + vec2(0.0, burst.fall.max(0.0))];
    Patch::around(min * scale - FRINGE, max * scale + FRINGE)
}

pub(crate) fn panorama(panorama: &Panorama, scale: f32) -> Patch {
    let origin = (Vec2::from(panorama.origin) * scale).round();
    Patch::rounded(origin, origin + Vec2::from(panorama.size) * (panorama.zoom * scale))
}

/// Its glyphs are clipped to this, which leaves room for any that overhang its box.
pub(crate) fn text(text: &Text, scale: f32) -> Patch {
    Patch::around((Vec2::from(text.area.min) - text.size) * scale, (Vec2::from(text.area.max) + text.size) * scale)
}
