//! A room with its things in place, and the hit test.

use std::fmt;

use super::cover::covers;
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
    /// For a listed thing, a point well inside the part of it that shows. Hints and bots aim there.
    pub(super) handle: Option<Point>,
}

impl Thing {
    /// Makes a thing with no name, as a server tells of one.
    pub fn unnamed(picture: &'static Picture, part: usize, at: Point, scale: i32) -> Self {
        Self { name: "", picture, part, at, scale, handle: None }
    }

    /// Returns its width and height in the room.
    pub fn size(&self) -> Point {
        self.picture.size.map(|side| side * self.scale / 100)
    }

    /// Returns whether its drawing covers a point of the room, whatever may be in front of it.
    pub(super) fn covers(&self, point: Point) -> bool {
        let [width, height] = self.size();
        let x = point[0].saturating_sub(self.at[0]);
        let y = point[1].saturating_sub(self.at[1]);
        if !(0..=width).contains(&x) || !(0..=height).contains(&y) {
            return false;
        }
        let in_picture = [x * 100 / self.scale, y * 100 / self.scale];
        self.picture.strokes().any(|stroke| covers(stroke, in_picture))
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
        let index = self.things.iter().rposition(|thing| thing.covers(point))?;
        let is_hidden = self.things[index].scenery_in_front(self.picture).any(|stroke| covers(stroke, point));
        if is_hidden { None } else { Some(index) }
    }

    /// Returns a listed thing's index in `things`, and a point at which it can be picked.
    pub(crate) fn find(&self, name: &str) -> Option<(usize, Point)> {
        let index = self.things.iter().position(|thing| thing.name == name)?;
        let handle = self.things[index].handle?;
        Some((index, handle))
    }
}

/// Pictures are compiled in once, so comparing their addresses is enough.
fn is_same_picture(one: &Picture, other: &Picture) -> bool {
    std::ptr::eq(one, other)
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
