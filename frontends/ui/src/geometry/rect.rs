//! A rectangle whose sides lie along the screen's axes.

use glam::{Affine2, Vec2, vec2};
use huebox_core::ports::frame::Area;

/// A rectangle counts as wide above this ratio of width to height, so that one that is nearly square does not.
const WIDE_ASPECT: f32 = 1.15;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    pub size: Vec2,
}

impl Rect {
    /// Makes a rectangle from its top left corner. A width or a height under 0 counts as 0.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), size: vec2(width, height).max(Vec2::ZERO) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, size }
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, Vec2::splat(side))
    }

    /// Returns the bottom right corner.
    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// Returns the point at a fraction of the width and a fraction of the height, each from 0 to 1.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size * vec2(x, y)
    }

    /// Returns whether a point is inside it, or on its top or left edge.
    pub fn contains(self, point: Vec2) -> bool {
        let max = self.max();
        (self.min.x..max.x).contains(&point.x) && (self.min.y..max.y).contains(&point.y)
    }

    /// Returns the part that two rectangles share, which has no size if they do not meet.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        let max = self.max().min(other.max());
        Self { min, size: (max - min).max(Vec2::ZERO) }
    }

    /// Returns whether it is plainly wider than it is high.
    pub fn is_wide(self) -> bool {
        self.size.x > self.size.y * WIDE_ASPECT
    }

    /// Moves every side inward, or outward if `by` is under 0.
    pub fn inset(self, by: f32) -> Self {
        self.inset_xy(by, by)
    }

    /// Moves the left and right sides inward by `x`, and the top and bottom by `y`.
    pub fn inset_xy(self, x: f32, y: f32) -> Self {
        let size = self.size - 2.0 * vec2(x, y);
        Self::around(self.centre(), size.max(Vec2::ZERO))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, size: self.size }
    }

    /// Shrinks it about its centre until it is no bigger than a size.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), self.size.min(vec2(width, height)))
    }

    /// Returns the biggest rectangle in the middle of this one that has a ratio of width to height.
    pub fn fit(self, aspect: f32) -> Self {
        self.at_most(self.size.y * aspect, self.size.x / aspect)
    }

    /// Returns the transform that puts something of a size in its middle, as big as fits.
    pub fn fitting(self, size: Vec2) -> Affine2 {
        let fitted = self.fit(size.x / size.y);
        Affine2::from_scale_angle_translation(fitted.size / size, 0.0, fitted.min)
    }

    /// Cuts a strip off the top, and returns the strip.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let height = height.min(self.size.y);
        let strip = Self { min: self.min, size: vec2(self.size.x, height) };
        self.min.y += height;
        self.size.y -= height;
        strip
    }

    /// Cuts a strip off the bottom, and returns the strip.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.size.y);
        self.size.y -= height;
        Self { min: vec2(self.min.x, self.max().y), size: vec2(self.size.x, height) }
    }

    /// Cuts a strip off the left, and returns the strip.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let width = width.min(self.size.x);
        let strip = Self { min: self.min, size: vec2(width, self.size.y) };
        self.min.x += width;
        self.size.x -= width;
        strip
    }

    /// Cuts a strip off the right, and returns the strip.
    pub fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.size.x);
        self.size.x -= width;
        Self { min: vec2(self.max().x, self.min.y), size: vec2(width, self.size.y) }
    }

    /// Returns equal parts of it in reading order, with gaps between them.
    pub fn split(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.size + gap) / vec2(columns as f32, rows as f32);
        let size = (pitch - gap).max(Vec2::ZERO);
        (0..columns * rows).map(move |index| {
            let column = index % columns;
            let row = index / columns;
            Self { min: self.min + pitch * vec2(column as f32, row as f32), size }
        })
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { min: rect.min.into(), max: rect.max().into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_takes_a_strip_and_leaves_the_rest() {
        let mut rect = Rect::new(10.0, 20.0, 100.0, 50.0);
        assert_eq!(rect.cut_top(5.0), Rect::new(10.0, 20.0, 100.0, 5.0));
        assert_eq!(rect.cut_bottom(15.0), Rect::new(10.0, 55.0, 100.0, 15.0));
        assert_eq!(rect.cut_left(10.0), Rect::new(10.0, 25.0, 10.0, 30.0));
        assert_eq!(rect.cut_right(30.0), Rect::new(80.0, 25.0, 30.0, 30.0));
        assert_eq!(rect, Rect::new(20.0, 25.0, 60.0, 30.0));
    }

    #[test]
    fn a_cut_takes_no_more_than_there_is() {
        let whole = Rect::new(0.0, 0.0, 100.0, 50.0);
        let mut rest = whole;
        assert_eq!(rest.cut_bottom(80.0), whole);
        assert_eq!(rest.size.y, 0.0);
    }
}
