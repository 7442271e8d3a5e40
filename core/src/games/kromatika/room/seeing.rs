//! All of a room that depends on its art: its scene, what a live pick lands on, and its view.

use std::sync::Arc;

use super::list::{Clue, Entry, name_of};
use super::pick::Pick;
use super::point::Point;
use super::rules::{Room, time_limit};
use super::scene::{Role, Scene, Thing};
use super::set::Set;
use super::view::View;
use super::{hit_test, place};
use crate::games::kromatika::version::Version;
use crate::model::art::FINE;

/// A pick reaches at least this far, in room units, since shapes that seem to touch may have a seam too thin to see.
const LEAST_RADIUS: u32 = 3;
/// A pick reaches at most this far, whatever radius it asks for.
const MOST_RADIUS: u32 = 16 * FINE as u32;

impl Room {
    /// Returns the pick with the name of what is really there, and with its radius capped.
    pub(crate) fn hit_test(&self, pick: &Pick) -> Pick {
        let radius = pick.radius.min(MOST_RADIUS);
        let reach = radius.max(LEAST_RADIUS) as i32;
        let thing = hit_test::thing_meant(self.scene(), pick.point, reach, |thing| self.wants(thing));
        let mut object = thing.map(|thing| thing.name);
        if thing.is_none_or(|thing| matches!(thing.role, Role::Plain) && !self.wants(thing)) {
            object = self.already_picked_at(pick.point).or(object);
        }
        Pick { point: pick.point, radius, object: object.map(str::to_owned) }
    }

    /// Returns what an earlier pick at a point would have found through a hole, or opened, though it is not at the
    /// point now. The second half of a double click goes to that, and so is no miss.
    fn already_picked_at(&self, point: Point) -> Option<&'static str> {
        if let Some(thing) = hit_test::thing_round(self.scene(), point, |thing| self.has_found(thing.name)) {
            return Some(thing.name);
        }
        self.opened.iter().copied().find(|cover| self.set().shut_cover_has(cover, point))
    }

    /// Returns the view. With `names_all`, it says what every thing is called, and not only the covers and the toys.
    pub(crate) fn view(&self, names_all: bool) -> View {
        let scene = self.scene();
        let mut coloured = Vec::new();
        let mut names = Vec::new();
        for (index, thing) in scene.things.iter().enumerate() {
            if self.has_found(thing.name) {
                coloured.push(index);
            }
            let is_secret = !names_all && matches!(thing.role, Role::Plain);
            names.push(if is_secret { None } else { Some(name_of(thing.name)) });
        }
        View {
            land: self.land,
            room: self.number,
            list: self.wanted().collect(),
            found: self.done_in_order(),
            entries: self.entries.iter().map(|entry| self.with_silhouette(entry)).collect(),
            hints: self.hints_left,
            hinted: self.hinted.and_then(|name| self.hint_point(name)),
            misses: self.misses,
            time_left: self.time_left(),
            time_limit: time_limit(self.version, self.land),
            status: self.status,
            score: self.score(),
            stars: self.stars(),
            scene: Arc::clone(scene),
            is_painted: self.version == Version::Two,
            coloured,
            names,
        }
    }

    /// Returns the scene. The first call lays it out, which is slow.
    pub(super) fn scene(&self) -> &Arc<Scene> {
        self.scene.get(|rng| match self.version {
            Version::One => {
                let listed: Vec<&str> = self.entries.iter().map(|entry| entry.name).collect();
                place::lay_out(self.land, self.number, &listed, rng)
            }
            Version::Two => self.set().scene(&self.opened, rng),
        })
    }

    fn set(&self) -> &'static Set {
        Set::of_room(self.land, self.number)
    }

    fn wants(&self, thing: &Thing) -> bool {
        self.entries.iter().any(|entry| entry.asks_for(thing.name)) && !self.has_found(thing.name)
    }

    /// Returns the names of the entries that are done, in the order that they were finished.
    fn done_in_order(&self) -> Vec<&'static str> {
        let mut done: Vec<&Entry> = self.entries.iter().filter(|entry| entry.is_done()).collect();
        done.sort_by_key(|entry| self.found.iter().rposition(|object| entry.asks_for(object)));
        done.into_iter().map(|entry| entry.name).collect()
    }

    fn with_silhouette(&self, entry: &Entry) -> Entry {
        let silhouette = if entry.clue == Clue::Silhouette { self.set().silhouette(entry.name) } else { None };
        Entry { silhouette, ..entry.clone() }
    }

    /// Returns a point on a wanted thing, or on its cover while that is shut.
    fn hint_point(&self, name: &str) -> Option<Point> {
        let things = &self.scene().things;
        if let Some(thing) = things.iter().find(|thing| name_of(thing.name) == name && self.wants(thing)) {
            return thing.handle;
        }
        let cover = match self.version {
            Version::One => None,
            Version::Two => self.set().cover_of(name),
        };
        things.iter().find(|thing| Some(thing.name) == cover)?.handle
    }
}
