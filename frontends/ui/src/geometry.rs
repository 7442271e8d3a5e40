//! Rectangles and grids, for laying things out.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::Area;
use huebox_core::{Cell, Dir};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub size: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), size: vec2(width, height).max(Vec2::ZERO) }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, size }
    }

    pub fn square(centre: Vec2, side: f32) -> Self {
        Self::around(centre, Vec2::splat(side))
    }

    pub fn max(self) -> Vec2 {
        self.min + self.size
    }

    pub fn centre(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// The point at shares of the width and the height.
    pub fn at(self, x: f32, y: f32) -> Vec2 {
        self.min + self.size * vec2(x, y)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max()).all()
    }

    /// Returns the part that two rectangles share, which has no size if they do not meet.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        let max = self.max().min(other.max());
        Self { min, size: (max - min).max(Vec2::ZERO) }
    }

    pub fn is_wide(self) -> bool {
        self.size.x > self.size.y * 1.15
    }

    pub fn inset(self, by: f32) -> Self {
        self.inset_xy(by, by)
    }

    pub fn inset_xy(self, x: f32, y: f32) -> Self {
        Self::around(self.centre(), (self.size - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, ..self }
    }

    /// No bigger than a size, about the same centre.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.centre(), self.size.min(vec2(width, height)))
    }

    /// The biggest rectangle inside this one with a ratio of width to height.
    pub fn fit(self, aspect: f32) -> Self {
        self.at_most(self.size.y * aspect, self.size.x / aspect)
    }

    /// Cuts a strip off the top, and gives it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { size: self.size.with_y(height.min(self.size.y)), ..*self };
        (self.min.y, self.size.y) = (strip.max().y, self.size.y - strip.size.y);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        let kept = self.cut_top((self.size.y - height).max(0.0));
        std::mem::replace(self, kept)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { size: self.size.with_x(width.min(self.size.x)), ..*self };
        (self.min.x, self.size.x) = (strip.max().x, self.size.x - strip.size.x);
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        let kept = self.cut_left((self.size.x - width).max(0.0));
        std::mem::replace(self, kept)
    }

    /// Equal parts in reading order, with gaps between them.
    pub fn split(self, columns: usize, rows: usize, gap: f32) -> impl Iterator<Item = Self> {
        let pitch = (self.size + gap) / vec2(columns as f32, rows as f32);
        (0..columns * rows).map(move |index| Self {
            min: self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32),
            size: (pitch - gap).max(Vec2::ZERO),
        })
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { min: rect.min.into(), max: rect.max().into() }
    }
}

/// A square board's cells on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub rect: Rect,
    pub size: u8,
}

impl Grid {
    /// The side of a cell.
    pub fn pitch(self) -> f32 {
        self.rect.size.x / f32::from(self.size)
    }

    /// The point for a place counted in cells, where whole numbers are the centres of cells.
    pub fn point(self, place: Vec2) -> Vec2 {
        self.rect.min + (place + 0.5) * self.pitch()
    }

    pub fn centre(self, cell: Cell) -> Vec2 {
        self.point(place(cell))
    }

    pub fn cell(self, cell: Cell) -> Rect {
        Rect::square(self.centre(cell), self.pitch())
    }

    pub fn cell_at(self, point: Vec2) -> Option<Cell> {
        let place = (point - self.rect.min) / self.pitch();
        Some(Cell::new(place.y as u8, place.x as u8))
            .filter(|cell| self.rect.contains(point) && cell.is_within(self.size))
    }
}

/// A cell as x and y.
pub fn place(cell: Cell) -> Vec2 {
    vec2(cell.col.into(), cell.row.into())
}

pub fn heading(dir: Dir) -> Vec2 {
    let (down, right) = dir.offset();
    vec2(right.into(), down.into())
}

/// The direction along a gesture's longer axis.
pub fn swipe(gesture: Vec2) -> Dir {
    match gesture.x.abs() > gesture.y.abs() {
        true if gesture.x > 0.0 => Dir::Right,
        true => Dir::Left,
        false if gesture.y > 0.0 => Dir::Down,
        false => Dir::Up,
    }
}
