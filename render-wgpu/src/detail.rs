//! How closely a drawing's curves are followed. A software driver pays for every triangle, so small ones get fewer.

use glam::{Mat3, Vec2};
use huebox_core::ports::frame::{Placed, Point};

/// How far a line may stray from its true course, in pixels.
const TOLERANCE: f32 = 1.0 / 3.0;
/// Each step of detail is for a drawing that is this many times smaller than the last step's.
const STEP: f32 = std::f32::consts::SQRT_2;
const MOST_STEPS: f32 = 6.0;

/// The scale that a drawing's triangles are made for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Detail {
    /// Every point is kept.
    Full,
    /// It is good for a drawing that is this many steps smaller than a pixel for each unit.
    Reduced(u8),
}

impl Detail {
    /// Returns the least detail that a drawing needs where it is placed. `scale` is the pixels in a frame's unit.
    pub(crate) fn for_placed(placed: &Placed, scale: f32) -> Self {
        let camera = Mat3::from_cols_array_2d(&placed.transform);
        let in_pixels = |point: Vec2| {
            let seen = camera * point.extend(1.0);
            seen.truncate() / seen.z * scale
        };
        let origin = in_pixels(Vec2::ZERO);
        let pixels_in_a_unit = origin.distance(in_pixels(Vec2::X)).max(origin.distance(in_pixels(Vec2::Y)));
        let steps = -pixels_in_a_unit.log(STEP);
        if steps >= 0.0 { Self::Reduced(steps.min(MOST_STEPS) as u8) } else { Self::Full }
    }

    /// Returns how far a line may stray, in the drawing's units.
    pub(crate) fn tolerance(self) -> f32 {
        match self {
            Self::Full => 0.0,
            Self::Reduced(steps) => TOLERANCE * STEP.powi(steps.into()),
        }
    }

    /// Returns a line without the points that make no difference to it, by Douglas and Peucker's method.
    pub(crate) fn thin_out(self, points: &[Point]) -> Vec<Point> {
        if self == Self::Full || points.len() < 3 {
            return points.to_vec();
        }
        let mut kept = vec![points[0]];
        keep_corners(points, self.tolerance(), &mut kept);
        kept
    }
}

/// Adds the points that matter after the first, up to and with the last.
fn keep_corners(points: &[Point], tolerance: f32, kept: &mut Vec<Point>) {
    let last = points.len() - 1;
    let distance = |index: &usize| distance_to_line(points[*index].into(), points[0].into(), points[last].into());
    let furthest = (1..last).max_by(|one, other| distance(one).total_cmp(&distance(other)));
    match furthest {
        Some(corner) if distance(&corner) > tolerance => {
            keep_corners(&points[..=corner], tolerance, kept);
            keep_corners(&points[corner..], tolerance, kept);
        }
        _ => kept.push(points[last]),
    }
}

fn distance_to_line(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let direction = (end - start).normalize_or_zero();
    let along = (point - start).dot(direction).clamp(0.0, start.distance(end));
    point.distance(start + direction * along)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bump_is_dropped_only_if_it_is_under_a_third_of_a_pixel() {
        let line = [[0.0, 0.0], [5.0, 0.4], [10.0, 0.0], [10.0, 8.0]];
        assert_eq!(Detail::Full.thin_out(&line), line);
        assert_eq!(Detail::Reduced(0).thin_out(&line), line);
        assert_eq!(Detail::Reduced(1).thin_out(&line), [[0.0, 0.0], [10.0, 0.0], [10.0, 8.0]]);
    }
}
