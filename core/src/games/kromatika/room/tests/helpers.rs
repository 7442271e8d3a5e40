//! What the rooms' tests share.

use crate::games::events::{Events, Seat};
use crate::games::kromatika::Land;
use crate::games::kromatika::room::{Event, Pick, Point, Room, Scene};
use crate::games::kromatika::version::Version;
use crate::model::{Millis, Seed};

pub(super) const VERSIONS: [Version; 2] = [Version::One, Version::Two];

pub(super) fn deal(version: Version, land: Land, number: u8, seed: u64) -> Room {
    Room::new(version, land, number, Seed(seed), Millis::ZERO)
}

pub(super) fn parlour(version: Version) -> Room {
    deal(version, Land::Wisteria, 1, 1)
}

/// Picks a thing by its name at a time, as a replay does, and returns what happened.
pub(super) fn pick(room: &mut Room, at: u64, object: Option<&str>) -> Vec<Event> {
    let mut events = Events::recorded();
    room.advance(Millis(at), &mut events);
    room.pick(&Pick { point: [0, 0], object: object.map(str::to_owned), radius: 0 }, &mut events);
    events.seen_by(Seat::FIRST).cloned().collect()
}

/// Returns what a live pick with no grace lands on.
pub(super) fn object_at(room: &Room, point: Point) -> Option<String> {
    room.hit_test(&Pick { point, object: None, radius: 0 }).object
}

pub(super) fn listed(room: &Room) -> Vec<&'static str> {
    room.entries.iter().map(|entry| entry.name).collect()
}

pub(super) fn index_of(scene: &Scene, name: &str) -> usize {
    scene.things.iter().position(|thing| thing.name == name).unwrap()
}

pub(super) fn every_room() -> impl Iterator<Item = (Land, u8)> {
    Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |number| (land, number)))
}

/// Returns the share of a thing that shows, on a finer grid than the placer's and by the hit test itself.
pub(super) fn percent_showing(scene: &Scene, index: usize) -> usize {
    const STEPS: i32 = 22;
    let thing = &scene.things[index];
    let [width, height] = thing.size();
    let mut on_the_thing = 0;
    let mut showing = 0;
    for down in 0..=STEPS {
        for across in 0..=STEPS {
            let point = [thing.at[0] + width * across / STEPS, thing.at[1] + height * down / STEPS];
            if thing.has(point) {
                on_the_thing += 1;
                if scene.thing_at(point) == Some(index) {
                    showing += 1;
                }
            }
        }
    }
    showing * 100 / on_the_thing
}
