//! Whether a point lies in a drawn stroke, in whole numbers.

use super::point::Point;
use crate::model::art::Stroke;

/// A polygon's corner, measured from the point that is being tested.
#[derive(Clone, Copy)]
struct Offset {
    x: i64,
    y: i64,
}

impl Offset {
    fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }
}

/// Returns whether a stroke's line or its fill covers a point.
pub(super) fn stroke_has(stroke: &Stroke, [x, y]: Point) -> bool {
    let [[left, top], [right, bottom]] = stroke.bounds;
    if x < left || x > right || y < top || y > bottom {
        return false;
    }
    let line_width = stroke.line.map_or(0, |(_, width)| i64::from(width));
    let offset_of =
        |corner: &[i16; 2]| Offset { x: i64::from(corner[0]) - i64::from(x), y: i64::from(corner[1]) - i64::from(y) };

    let mut winding_number = 0;
    for (corners, is_closed) in &stroke.contours {
        let Some(mut from) = corners.last().map(offset_of) else { continue };
        for (index, to) in corners.iter().map(offset_of).enumerate() {
            let is_about_level = from.y.min(to.y) <= line_width && from.y.max(to.y) >= -line_width;
            if is_about_level {
                winding_number += winding(from, to);
                // The first edge comes from the last corner. A fill always has that edge, and an open line does not.
                let has_line = line_width > 0 && (index > 0 || *is_closed);
                if has_line && line_has_the_point(from, to, line_width) {
                    return true;
                }
            }
            from = to;
        }
    }
    let is_inside = if stroke.even_odd { winding_number % 2 != 0 } else { winding_number != 0 };
    is_inside && stroke.fill.is_some()
}

/// Returns 1 or -1 for an edge that crosses the ray to the right of the point, by its direction, and else 0.
fn winding(from: Offset, to: Offset) -> i32 {
    let goes_down_across = from.y <= 0 && to.y > 0;
    let goes_up_across = to.y <= 0 && from.y > 0;
    if goes_down_across && from.cross(to) > 0 {
        1
    } else if goes_up_across && from.cross(to) < 0 {
        -1
    } else {
        0
    }
}

/// Returns whether a line with round ends covers the point. It does if twice their distance is no more than its width,
/// and both sides of that are squared to stay in whole numbers.
fn line_has_the_point(from: Offset, to: Offset, width: i64) -> bool {
    let along = Offset { x: to.x - from.x, y: to.y - from.y };
    let is_beyond_an_end = from.dot(along) >= 0 || to.dot(along) <= 0;
    if is_beyond_an_end {
        let distance_squared = from.dot(from).min(to.dot(to));
        return 4 * distance_squared <= width * width;
    }
    let distance_times_length = i128::from(from.cross(to));
    let length_squared = i128::from(along.dot(along));
    4 * distance_times_length.pow(2) <= i128::from(width * width) * length_squared
}
