//! Rectangles of whole pixels.

use glam::{IVec2, UVec2, Vec2};

/// A rectangle of whole pixels, from `min` up to but not including `max`. It is empty unless `max` is past `min`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Patch {
    pub(crate) min: IVec2,
    pub(crate) max: IVec2,
}

/// A distance that is further than any picture reaches, and near enough that an area cannot overflow.
pub(crate) const FAR: f32 = 1e6;

impl Patch {
    pub(crate) const EVERYWHERE: Self = Self { min: IVec2::splat(-FAR as i32), max: IVec2::splat(FAR as i32) };

    /// Returns the whole of a texture.
    pub(crate) fn of_texture(texture: &wgpu::Texture) -> Self {
        Self { min: IVec2::ZERO, max: UVec2::new(texture.width(), texture.height()).as_ivec2() }
    }

    /// Returns the pixels that a rectangle touches.
    pub(crate) fn around(min: Vec2, max: Vec2) -> Self {
        Self::rounded(min.floor(), max.ceil())
    }

    /// Returns the pixels that a rectangle covers whole.
    pub(crate) fn within(min: Vec2, max: Vec2) -> Self {
        Self::rounded(min.ceil(), max.floor())
    }

    /// Returns the patch whose corners are nearest to a rectangle's.
    pub(crate) fn rounded(min: Vec2, max: Vec2) -> Self {
        Self { min: nearest_pixel(min), max: nearest_pixel(max) }
    }

    pub(crate) fn size(self) -> IVec2 {
        (self.max - self.min).max(IVec2::ZERO)
    }

    pub(crate) fn area(self) -> i64 {
        self.size().as_i64vec2().element_product()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.area() == 0
    }

    /// Returns whether the two have a pixel in common.
    pub(crate) fn meets(self, other: Self) -> bool {
        !self.overlap(other).is_empty()
    }

    /// Returns the pixels that are in both.
    pub(crate) fn overlap(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Returns the least patch that holds both.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Returns the patch with a margin on every side.
    pub(crate) fn grown(self, margin: IVec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(crate) fn moved(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Returns what is left of the patch around a hole, in at most four pieces.
    pub(crate) fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let Self { min, max } = self;
        // An empty hole in the last corner leaves the whole patch as the piece above it.
        let hole = if self.meets(hole) { self.overlap(hole) } else { Self { min: max, max } };
        let above = Self { min, max: IVec2::new(max.x, hole.min.y) };
        let left = Self { min: IVec2::new(min.x, hole.min.y), max: IVec2::new(hole.min.x, hole.max.y) };
        let right = Self { min: IVec2::new(hole.max.x, hole.min.y), max: IVec2::new(max.x, hole.max.y) };
        let below = Self { min: IVec2::new(min.x, hole.max.y), max };
        [above, left, right, below].into_iter().filter(|piece| !piece.is_empty())
    }
}

fn nearest_pixel(point: Vec2) -> IVec2 {
    point.round().max(Vec2::splat(-FAR)).min(Vec2::splat(FAR)).as_ivec2()
}
