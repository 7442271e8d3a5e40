//! A room with its things in place, and which of them is at a point.

use std::fmt;

use super::inside::stroke_has;
use super::noise::Noise;
use super::point::Point;
use crate::model::art::{Picture, Stroke};

/// A room's picture, with its things in place.
pub struct Scene {
    pub picture: &'static Picture,
    /// Its things, from back to front.
    pub things: Vec<Thing>,
}

/// One thing, where it stands in a room.
#[derive(Clone)]
#[non_exhaustive]
pub struct Thing {
    pub(super) name: &'static str,
    pub picture: &'static Picture,
    /// It is drawn just after this part of the room's picture.
    pub part: usize,
    /// Its top left corner.
    pub at: Point,
    /// Its size, in percent of its picture's.
    pub scale: i32,
    #[doc(hidden)]
    pub role: Role,
    /// A point well inside the part of it that shows, if it may be wanted. Hints and bots aim there.
    pub(super) handle: Option<Point>,
}

/// What a thing does when it is picked, apart from being found.
#[derive(Clone, Copy, Debug)]
pub enum Role {
    Plain,
    /// It opens or moves.
    Cover,
    /// It is a cover that has been opened, and does nothing more.
    OpenCover,
    /// It stirs.
    Toy(Stir),
}

/// How a toy looks and sounds for a moment when it is poked.
#[derive(Clone, Copy, Debug)]
pub struct Stir {
    pub picture: &'static Picture,
    /// The picture's top left corner in the room.
    pub at: Point,
    pub noise: Noise,
}

impl Thing {
    /// Makes a thing with no name, as a server tells of one.
    pub fn unnamed(picture: &'static Picture, part: usize, at: Point, scale: i32) -> Self {
        Self { name: "", picture, part, at, scale, role: Role::Plain, handle: None }
    }

    /// Returns its width and height in the room.
    pub fn size(&self) -> Point {
        self.picture.size.map(|side| side * self.scale / 100)
    }

    pub(super) fn has_in_its_box(&self, [x, y]: Point) -> bool {
        let [left, top] = self.at;
        let [width, height] = self.size();
        (0..=width).contains(&x.saturating_sub(left)) && (0..=height).contains(&y.saturating_sub(top))
    }

    /// Returns whether its drawing covers a point of the room, whatever may be in front of it.
    pub(super) fn has(&self, point: Point) -> bool {
        if !self.has_in_its_box(point) {
            return false;
        }
        let in_picture = [0, 1].map(|axis| (point[axis] - self.at[axis]) * 100 / self.scale);
        self.picture.strokes().any(|stroke| stroke_has(stroke, in_picture))
    }

    /// Returns the strokes of a room's picture that are drawn after this thing.
    pub(super) fn scenery_in_front(&self, room: &'static Picture) -> impl Iterator<Item = &'static Stroke> {
        room.parts[self.part + 1..].iter().flat_map(|part| &part.strokes)
    }

    fn looks_like(&self, other: &Self) -> bool {
        is_same_picture(self.picture, other.picture)
            && self.part == other.part
            && self.at == other.at
            && self.scale == other.scale
    }
}

impl Scene {
    /// Returns the index of the topmost thing at a point, unless scenery covers it.
    pub fn thing_at(&self, point: Point) -> Option<usize> {
        let index = self.things.iter().rposition(|thing| thing.has(point))?;
        if self.scenery_hides(index, point) { None } else { Some(index) }
    }

    /// Returns whether scenery or another thing is in front of a thing at a point.
    pub(super) fn hides(&self, index: usize, point: Point) -> bool {
        self.things[index + 1..].iter().any(|other| other.has(point)) || self.scenery_hides(index, point)
    }

    fn scenery_hides(&self, index: usize, point: Point) -> bool {
        self.things[index].scenery_in_front(self.picture).any(|stroke| stroke_has(stroke, point))
    }
}

/// Comparing addresses is nearly always enough, and far quicker. But two of a trio may be the same drawing.
fn is_same_picture(one: &Picture, other: &Picture) -> bool {
    std::ptr::eq(one, other) || one == other
}

/// Two scenes are equal if they look the same, whatever their things are named.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        is_same_picture(self.picture, other.picture)
            && self.things.len() == other.things.len()
            && self.things.iter().zip(&other.things).all(|(thing, other)| thing.looks_like(other))
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.things.iter().map(|thing| thing.at)).finish()
    }
}
