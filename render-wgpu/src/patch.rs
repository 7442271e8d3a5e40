//! Rectangles of whole pixels.

use glam::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub(crate) min: IVec2,
    pub(crate) max: IVec2,
}

/// Further than any target reaches, and near enough that an area cannot overflow.
const FAR: f32 = 1e6;

impl Patch {
    pub(crate) const EVERYWHERE: Self = Self { min: IVec2::splat(-FAR as i32), max: IVec2::splat(FAR as i32) };

    pub(crate) fn of_size(size: [u32; 2]) -> Self {
        Self { min: IVec2::ZERO, max: glam::UVec2::from(size).as_ivec2() }
    }

    /// The pixels that a rectangle touches.
    pub(crate) fn around(min: Vec2, max: Vec2) -> Self {
        Self::rounded(min.floor(), max.ceil())
    }

    /// The pixels that a rectangle covers.
    pub(crate) fn within(min: Vec2, max: Vec2) -> Self {
        Self::rounded(min.ceil(), max.floor())
    }

    pub(crate) fn rounded(min: Vec2, max: Vec2) -> Self {
        let [min, max] =
            [min, max].map(|corner| corner.round().max(Vec2::splat(-FAR)).min(Vec2::splat(FAR)).as_ivec2());
        Self { min, max }
    }

    pub(crate) fn size(self) -> IVec2 {
        (self.max - self.min).max(IVec2::ZERO)
    }

    pub(crate) fn area(self) -> i64 {
        self.size().as_i64vec2().element_product()
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.overlap(other).area() > 0
    }

    pub(crate) fn overlap(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub(crate) fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub(crate) fn grown(self, by: IVec2) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub(crate) fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// What is left of it around a hole.
    pub(crate) fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let Self { min, max } = self;
        let hole = if self.meets(hole) { self.overlap(hole) } else { Self { min: max, max } };
        let part = |left, top, right, bottom| Self { min: IVec2::new(left, top), max: IVec2::new(right, bottom) };
        let parts = [
            part(min.x, min.y, max.x, hole.min.y),
            part(min.x, hole.min.y, hole.min.x, hole.max.y),
            part(hole.max.x, hole.min.y, max.x, hole.max.y),
            part(min.x, hole.max.y, max.x, max.y),
        ];
        parts.into_iter().filter(|part| part.area() > 0)
    }
}
