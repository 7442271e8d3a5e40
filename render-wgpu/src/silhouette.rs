//! The outline of a solid. Drawn as smooth lines over its jagged edge, it saves multisampling.

use glam::{Mat3, Vec2, Vec3};
use huebox_core::ports::frame::{Colour, Form, Shape, Solid};

/// In pixels.
const WIDTH: f32 = 1.8;

pub(crate) fn outline(solid: &Solid, scale: f32) -> impl Iterator<Item = Shape> {
    let [x, y, z, origin] = solid.transform.map(Vec3::from);
    let project = |point: [f32; 3]| Mat3::from_cols(x, y, z) * Vec3::from(point) + origin;
    let hull = hull(
        solid.mesh.vertices.iter().map(|[point, _]| project(*point)).map(|point| point.truncate() / point.z).collect(),
    );
    let (Colour([red, green, blue, alpha]), radius) = (solid.colour, WIDTH / 2.0 / scale);
    let [red, green, blue] = [red, green, blue].map(|channel| (f32::from(channel) * 0.66) as u8);
    (1..hull.len()).map(move |index| {
        let (from, to) = (hull[index - 1], hull[index]);
        let along = (to - from).normalize_or(Vec2::X);
        Shape {
            form: Form::Box,
            centre: from.midpoint(to).into(),
            half: [from.distance(to) / 2.0 + radius, radius],
            axes: [along.into(), along.perp().into()],
            round: radius,
            fill: [Colour([red, green, blue, alpha]); 2],
            outline: 0.0,
            blur: 0.0,
        }
    })
}

/// Andrew's monotone chain. The first point is repeated at the end.
fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_unstable_by_key(|point| (((point.x * 256.0) as i64) << 32).wrapping_add((point.y * 256.0) as i64));
    points.dedup();
    let mut hull: Vec<Vec2> = Vec::new();
    for _ in 0..2 {
        let start = hull.len().saturating_sub(1);
        for &point in &points {
            while let [.., a, b] = hull[start..]
                && (b - a).perp_dot(point - a) <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        points.reverse();
    }
    hull
}
