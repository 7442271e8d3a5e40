//! Finds the outline of a solid. Drawn as smooth lines over the solid's jagged edge, it saves multisampling.

use glam::{Mat3, Vec2, Vec3};
use huebox_core::ports::frame::{Colour, Form, Shape, Solid};

/// The width of the outline, in pixels.
const WIDTH: f32 = 1.8;
/// The outline's brightness, as a fraction of the solid's. It is about that of a face which is turned from the light.
const BRIGHTNESS: f32 = 0.66;
/// Points are sorted by their place to this fraction of a unit, so that rounding does not split up a column of them.
const SORTING_STEPS_IN_A_UNIT: f32 = 256.0;

/// Returns the lines that run round a solid as it is seen. `scale` is the pixels in one of the frame's units.
pub(crate) fn outline(solid: &Solid, scale: f32) -> Vec<Shape> {
    let corners = convex_hull(points_in_frame(solid));
    let colour = darkened(solid.colour);
    let half_width = WIDTH / 2.0 / scale;
    corners.windows(2).map(|ends| line(ends[0], ends[1], half_width, colour)).collect()
}

/// Returns where each of a solid's vertices is seen.
fn points_in_frame(solid: &Solid) -> Vec<Vec2> {
    let [x, y, z, origin] = solid.transform.map(Vec3::from);
    let axes = Mat3::from_cols(x, y, z);
    let mut points = Vec::with_capacity(solid.mesh.vertices.len());
    for [point, _normal] in &solid.mesh.vertices {
        let seen = axes * Vec3::from(*point) + origin;
        points.push(seen.truncate() / seen.z);
    }
    points
}

fn darkened(colour: Colour) -> Colour {
    let darken = |channel: u8| (f32::from(channel) * BRIGHTNESS) as u8;
    let [red, green, blue, alpha] = colour.0;
    Colour([darken(red), darken(green), darken(blue), alpha])
}

/// Returns a line with round ends.
fn line(from: Vec2, to: Vec2, half_width: f32, colour: Colour) -> Shape {
    let along = (to - from).normalize_or(Vec2::X);
    Shape {
        form: Form::Box,
        centre: from.midpoint(to).into(),
        half: [from.distance(to) / 2.0 + half_width, half_width],
        axes: [along.into(), along.perp().into()],
        round: half_width,
        fill: [colour, colour],
        outline: 0.0,
        blur: 0.0,
    }
}

/// Returns the corners of the least convex polygon that holds the points, with the first repeated at the end.
///
/// This is Andrew's monotone chain: one half of the polygon is found from left to right, and the other on the way back.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_unstable_by_key(|point| {
        let steps = (*point * SORTING_STEPS_IN_A_UNIT).as_ivec2();
        (steps.x, steps.y)
    });
    points.dedup();

    let mut hull = half_of_hull(&points);
    // The way back begins with the point that the way there ended on.
    hull.pop();
    points.reverse();
    hull.extend(half_of_hull(&points));
    hull
}

/// Returns the path from the first of some sorted points to the last that turns only one way, and has the rest inside.
fn half_of_hull(sorted: &[Vec2]) -> Vec<Vec2> {
    let mut path: Vec<Vec2> = Vec::new();
    for &next in sorted {
        while let [.., before, corner] = path[..]
            && (corner - before).perp_dot(next - before) <= 0.0
        {
            path.pop();
        }
        path.push(next);
    }
    path
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_hull_goes_once_round_the_outermost_points() {
        let corners = [vec2(0.0, 0.0), vec2(4.0, 0.0), vec2(4.0, 4.0), vec2(0.0, 4.0)];
        let mut points = vec![vec2(1.0, 2.0), vec2(2.0, 0.0), corners[2]];
        points.extend(corners);
        assert_eq!(convex_hull(points), [corners[0], corners[1], corners[2], corners[3], corners[0]]);
        assert!(convex_hull(Vec::new()).is_empty());
    }
}
