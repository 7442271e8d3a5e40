//! A room with its things in place, and the hit test.

use std::fmt;

use super::cover::covers;
use crate::model::art::Picture;

/// In room units, from the top left.
pub type Point = [i32; 2];

pub struct Scene {
    pub picture: &'static Picture,
    /// From back to front.
    pub things: Vec<Thing>,
}

#[derive(Clone)]
#[non_exhaustive]
pub struct Thing {
    pub(super) name: &'static str,
    pub picture: &'static Picture,
    /// It is drawn just after this part of the room's picture.
    pub part: usize,
    /// Its top left corner.
    pub at: Point,
    /// In percent.
    pub scale: i32,
    /// For a listed thing, a point well inside the part of it that shows.
    pub(super) handle: Option<Point>,
}

impl Thing {
    /// A thing with no name, as a server tells of one.
    pub fn unnamed(picture: &'static Picture, part: usize, at: Point, scale: i32) -> Self {
        Self { name: "", picture, part, at, scale, handle: None }
    }
    pub fn size(&self) -> Point {
        self.picture.size.map(|side| side * self.scale / 100)
    }

    pub(super) fn covers(&self, point: Point) -> bool {
        let (size, from_corner) = (self.size(), [0, 1].map(|axis| point[axis].saturating_sub(self.at[axis])));
        (0..2).all(|axis| (0..=size[axis]).contains(&from_corner[axis]))
            && self
                .picture
                .strokes()
                .any(|stroke| covers(stroke, from_corner.map(|distance| distance * 100 / self.scale)))
    }
}

impl Scene {
    /// The topmost thing at a point, unless scenery covers it.
    pub fn thing_at(&self, point: Point) -> Option<usize> {
        let index = self.things.iter().rposition(|thing| thing.covers(point))?;
        let mut in_front = self.picture.parts[self.things[index].part + 1..].iter().flat_map(|part| &part.strokes);
        (!in_front.any(|stroke| covers(stroke, point))).then_some(index)
    }

    /// A listed thing's place in `things`, and a point at which it can be picked.
    pub(crate) fn find(&self, name: &str) -> Option<(usize, Point)> {
        self.things
            .iter()
            .enumerate()
            .find(|(_, thing)| thing.name == name)
            .and_then(|(index, thing)| Some((index, thing.handle?)))
    }
}

/// A point, and then rings of points round it out to a radius.
pub(super) fn near([x, y]: Point, radius: i32) -> impl Iterator<Item = Point> {
    const COMPASS: [Point; 8] = [[10, 0], [7, 7], [0, 10], [-7, 7], [-10, 0], [-7, -7], [0, -10], [7, -7]];
    let ring = move |third: i32| {
        COMPASS.map(|[dx, dy]| [x.saturating_add(dx * radius * third / 30), y.saturating_add(dy * radius * third / 30)])
    };
    [[x, y]].into_iter().chain((1..=3).filter(move |_| radius > 0).flat_map(ring))
}

/// Pictures are compiled in once, so comparing their addresses is enough.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let key = |thing: &Thing| (std::ptr::from_ref(thing.picture), thing.part, thing.at, thing.scale);
        std::ptr::eq(self.picture, other.picture) && self.things.iter().map(key).eq(other.things.iter().map(key))
    }
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.things.iter().map(|thing| thing.at)).finish()
    }
}
