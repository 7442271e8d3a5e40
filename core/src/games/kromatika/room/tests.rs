//! The rooms' rules, their placement, and the hit test on shapes whose outline is known.

use std::collections::BTreeSet;

use super::kinds::KINDS;
use super::*;
use crate::games::events::Events;
use crate::games::kromatika::{Land, Rejection};
use crate::model::art::{self, FINE};
use crate::model::{Millis, Seed, Status};

fn timed_room() -> Room {
    Room::new(Land::Wisteria, 1, Seed(1), Millis::ZERO)
}

fn relaxed_room() -> Room {
    let mut room = timed_room();
    room.remove_time_limit();
    room
}

/// Picks a thing by its name at a time, as a replay does.
fn pick(room: &mut Room, at: u64, object: Option<&str>) {
    room.advance(Millis(at), &mut Events::ignored());
    room.pick(&Pick { point: [0, 0], object: object.map(str::to_owned), radius: 0 }, &mut Events::ignored());
}

fn every_room() -> impl Iterator<Item = (Land, u8)> {
    Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |number| (land, number)))
}

#[test]
fn a_room_scores_its_finds_and_seconds_less_its_hints() {
    for (mut room, score) in [(timed_room(), 800 + 2 * 139 - 150), (relaxed_room(), 800 - 150)] {
        for _ in 0..3 {
            assert_eq!(room.hint(&mut Events::ignored()), Ok(()));
        }
        assert_eq!(room.hint(&mut Events::ignored()), Err(Rejection::NoHints));
        assert_eq!(room.score(), 0);

        for name in room.listed.clone() {
            pick(&mut room, 100_500, Some(name));
        }
        room.advance(Millis(999_000), &mut Events::ignored());
        assert_eq!(room.status, Status::Won);
        assert_eq!(room.score(), score);
        assert!(!room.is_laid_out(), "the rules never look at the art");
    }
}

#[test]
fn four_misses_within_three_seconds_cost_ten() {
    let found = timed_room().listed[0];
    let deadline_after = |times: &[u64], object| {
        let mut room = timed_room();
        pick(&mut room, 0, Some(found));
        for at in times {
            pick(&mut room, *at, object);
        }
        room.next_due().unwrap().0
    };
    assert_eq!(deadline_after(&[0, 1, 2, 3000], None), 230_000);
    assert_eq!(deadline_after(&[0, 1, 2, 3001], None), 240_000);
    assert_eq!(deadline_after(&[0; 7], Some("unlisted")), 230_000);
    assert_eq!(deadline_after(&[0; 8], None), 220_000);
    assert_eq!(deadline_after(&[0; 8], Some(found)), 240_000);
}

#[test]
fn a_room_is_lost_when_its_time_runs_out_unless_it_is_relaxed() {
    assert_eq!(relaxed_room().next_due(), None);
    let mut room = timed_room();
    assert_eq!(room.next_due(), Some(Millis(240_000)));
    for _ in 0..4 {
        pick(&mut room, 230_000, None);
    }
    assert_eq!(room.status, Status::Lost);
    assert_eq!(room.next_due(), None);
}

#[test]
fn a_live_pick_is_what_the_hit_test_says_and_its_grace_is_capped() {
    let room = timed_room();
    let name = room.listed[0];
    let (index, handle) = room.scene().find(name).unwrap();
    // Each pick claims to be on the thing.
    let hit = |point, radius| room.hit_test(&Pick { point, object: Some(name.to_owned()), radius }).object;
    assert_eq!(hit(handle, 0).as_deref(), Some(name));
    assert_eq!(hit([-5, -5], 0), None);
    assert_eq!(hit([i32::MAX, i32::MIN], u32::MAX), None);

    // Go up from the handle until the thing has been left behind for 9 units.
    let thing = &room.scene().things[index];
    let [x, mut y] = handle;
    while (0..9).any(|up| thing.covers([x, y - up])) {
        y -= 1;
    }
    let just_above = [x, y - 8];
    assert_ne!(hit(just_above, 0).as_deref(), Some(name));
    assert_eq!(hit(just_above, 64).as_deref(), Some(name));

    let past_the_most_grace = [x, thing.at[1] - 17 * FINE];
    assert_ne!(hit(past_the_most_grace, u32::MAX).as_deref(), Some(name));
}

#[test]
fn a_click_through_the_bow_of_the_key_or_beside_its_shaft_is_not_on_it() {
    let picture = art::picture("things/common/key").unwrap();
    for scale in [50, 100, 230] {
        let key = Thing { name: "key", picture, part: 0, at: [1000, 2000], scale, handle: None };
        let [width, height] = key.size();
        // These are in percent of its bounding box. The bow is on the left, and the teeth hang down on the right.
        let covers = |x: i32, y: i32| key.covers([1000 + width * x / 100, 2000 + height * y / 100]);
        for (x, y) in [(5, 50), (60, 50)] {
            assert!(covers(x, y), "{x}, {y}");
        }
        for (x, y) in [(21, 50), (60, 8), (60, 92), (1, 2)] {
            assert!(!covers(x, y), "{x}, {y}");
        }
    }
}

#[test]
fn the_art_has_its_rooms_and_things() {
    let pictures = art::names().filter(|name| name.starts_with("things/"));
    assert_eq!(KINDS.len(), pictures.count(), "each thing has its line");
    let names: BTreeSet<&str> = KINDS.iter().map(|kind| kind.name).collect();
    assert_eq!(names.len(), KINDS.len(), "no two things have one name");
    assert!(KINDS.len() >= 150);
    for land in Land::ALL {
        assert!(KINDS.iter().filter(|kind| kind.group == land.name()).count() >= 12, "{land:?}");
    }
    for (land, number) in every_room() {
        assert!(land.room(number).name.starts_with(land.name()));
    }
}

/// Returns the share of a thing that shows, on a finer grid than the placer's and by the hit test itself.
fn percent_showing(scene: &Scene, index: usize) -> usize {
    const STEPS: i32 = 22;
    let thing = &scene.things[index];
    let [width, height] = thing.size();
    let mut on_the_thing = 0;
    let mut showing = 0;
    for down in 0..=STEPS {
        for across in 0..=STEPS {
            let point = [thing.at[0] + width * across / STEPS, thing.at[1] + height * down / STEPS];
            if thing.covers(point) {
                on_the_thing += 1;
                if scene.thing_at(point) == Some(index) {
                    showing += 1;
                }
            }
        }
    }
    showing * 100 / on_the_thing
}

fn assert_listed_things_show_and_can_be_picked(land: Land, number: u8) {
    for seed in 0..200 {
        let room = Room::new(land, number, Seed(seed), Millis::ZERO);
        let scene = room.scene();
        let which = format!("{land:?} {number}, seed {seed}");
        assert!((8..=12).contains(&room.listed.len()), "{which}");
        assert!(scene.things.len() >= 60, "{which}: {} things", scene.things.len());
        for &name in &room.listed {
            assert_eq!(scene.things.iter().filter(|thing| thing.name == name).count(), 1, "{which}: {name}");
            let (index, point) = scene.find(name).unwrap();
            let percent = percent_showing(scene, index);
            assert!(percent >= 40, "{which}: {percent}% of the {name} shows");
            let picked = room.hit_test(&Pick { point, object: None, radius: 0 });
            assert_eq!(picked.object.as_deref(), Some(name), "{which}");
        }
    }
}

// The rooms are checked in two halves, to use two cores.
#[test]
fn every_listed_thing_shows_and_can_be_picked_in_the_early_rooms() {
    for (land, number) in every_room().take(12) {
        assert_listed_things_show_and_can_be_picked(land, number);
    }
}

#[test]
fn every_listed_thing_shows_and_can_be_picked_in_the_late_rooms() {
    for (land, number) in every_room().skip(12) {
        assert_listed_things_show_and_can_be_picked(land, number);
    }
}

/// A room's means over ten seeds.
#[derive(Debug)]
struct Means {
    things: usize,
    scale: usize,
    percent_showing: usize,
}

fn measure(land: Land, number: u8) -> Means {
    let mut counts = Vec::new();
    let mut scales = Vec::new();
    let mut percents = Vec::new();
    for seed in 0..10 {
        let room = Room::new(land, number, Seed(seed), Millis::ZERO);
        let scene = room.scene();
        counts.push(scene.things.len());
        scales.extend(scene.things.iter().map(|thing| thing.scale as usize));
        for name in &room.listed {
            let (index, _) = scene.find(name).unwrap();
            percents.push(percent_showing(scene, index));
        }
    }
    let mean = |numbers: Vec<usize>| numbers.iter().sum::<usize>() / numbers.len();
    Means { things: mean(counts), scale: mean(scales), percent_showing: mean(percents) }
}

#[test]
fn the_last_room_has_more_and_smaller_things_better_hidden_than_the_first() {
    let first = measure(Land::Wisteria, 1);
    let last = measure(Land::Woad, 3);
    assert!(last.things > first.things, "{first:?} {last:?}");
    assert!(last.scale < first.scale, "{first:?} {last:?}");
    assert!(last.percent_showing < first.percent_showing, "{first:?} {last:?}");
}
