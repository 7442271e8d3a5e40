//! Whether a drawn stroke covers a point, in whole numbers.

use super::Point;
use crate::model::art::Stroke;

pub(super) fn covers(stroke: &Stroke, point: Point) -> bool {
    let [min, max] = stroke.bounds;
    if (0..2).any(|axis| point[axis] < min[axis] || point[axis] > max[axis]) {
        return false;
    }
    let (width, mut winding) = (stroke.line.map_or(0, |(_, width)| i64::from(width)), 0);
    let from_point = |corner: &[i16; 2]| [0, 1].map(|axis| i64::from(corner[axis]) - i64::from(point[axis]));
    for (corners, closed) in &stroke.contours {
        let Some(mut a) = corners.last().map(from_point) else { continue };
        for (index, b) in corners.iter().map(from_point).enumerate() {
            if a[1].min(b[1]) <= width && a[1].max(b[1]) >= -width {
                let cross = a[0] * b[1] - a[1] * b[0];
                winding +=
                    i32::from(a[1] <= 0 && b[1] > 0 && cross > 0) - i32::from(b[1] <= 0 && a[1] > 0 && cross < 0);
                // A fill closes an open contour, and a line does not.
                if width > 0 && (index > 0 || *closed) && is_near_origin(a, b, width) {
                    return true;
                }
            }
            a = b;
        }
    }
    stroke.fill.is_some() && if stroke.even_odd { winding % 2 != 0 } else { winding != 0 }
}

/// Whether a line with round ends, from `a` to `b`, covers the origin.
fn is_near_origin(a: [i64; 2], b: [i64; 2], width: i64) -> bool {
    let dot = |p: [i64; 2], q: [i64; 2]| p[0] * q[0] + p[1] * q[1];
    let along = [b[0] - a[0], b[1] - a[1]];
    if dot(a, along) >= 0 || dot(b, along) <= 0 {
        return 4 * dot(a, a).min(dot(b, b)) <= width * width;
    }
    4 * i128::from(a[0] * b[1] - a[1] * b[0]).pow(2) <= i128::from(width * width) * i128::from(dot(along, along))
}
