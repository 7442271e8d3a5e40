//! The rooms' rules, their placement, and the hit test on shapes whose outline is known.

use std::collections::BTreeSet;

use super::*;
use crate::model::art;

fn room(relaxed: bool) -> Room {
    Room::new(Land::Wisteria, 1, relaxed, Seed(1), Millis::ZERO)
}

fn pick(room: &mut Room, at: u64, object: Option<&str>) {
    room.advance(Millis(at), &mut Events::ignored());
    room.pick(&Pick { point: [0, 0], object: object.map(str::to_owned), radius: 0 }, &mut Events::ignored());
}

fn every_room() -> impl Iterator<Item = (Land, u8)> {
    Land::ALL.into_iter().flat_map(|land| (1..=Land::ROOMS).map(move |number| (land, number)))
}

#[test]
fn a_room_scores_its_finds_and_seconds_less_its_hints() {
    for (relaxed, score) in [(false, 800 + 2 * 139 - 150), (true, 800 - 150)] {
        let mut room = room(relaxed);
        assert_eq!(
            [(); 4].map(|()| room.hint(&mut Events::ignored())),
            [Ok(()), Ok(()), Ok(()), Err(Rejection::NoHints)]
        );
        assert_eq!(room.score(), 0);
        room.listed.clone().into_iter().for_each(|name| pick(&mut room, 100_500, Some(name)));
        room.advance(Millis(999_000), &mut Events::ignored());
        assert_eq!((room.status, room.score()), (Status::Won, score));
        assert!(room.scene.1.get().is_none(), "the rules never look at the art");
    }
}

#[test]
fn four_misses_within_three_seconds_cost_ten() {
    let due = |times: &[u64], object| {
        let mut room = room(false);
        let found = room.listed[0];
        pick(&mut room, 0, Some(found));
        times.iter().for_each(|at| pick(&mut room, *at, if object == Some("found") { Some(found) } else { object }));
        room.deadline.unwrap().0
    };
    assert_eq!(due(&[0, 1, 2, 3000], None), 230_000);
    assert_eq!(due(&[0, 1, 2, 3001], None), 240_000);
    assert_eq!(due(&[0; 7], Some("unlisted")), 230_000);
    assert_eq!(due(&[0; 8], None), 220_000);
    assert_eq!(due(&[0; 8], Some("found")), 240_000);
}

#[test]
fn a_room_is_lost_when_its_time_runs_out_unless_it_is_relaxed() {
    let mut timed = room(false);
    (0..4).for_each(|_| pick(&mut timed, 230_000, None));
    assert_eq!(
        (timed.status, timed.next_due(), room(false).next_due(), room(true).next_due()),
        (Status::Lost, None, Some(Millis(240_000)), None)
    );
}

#[test]
fn a_live_pick_is_what_the_hit_test_says_and_its_grace_is_capped() {
    let room = room(false);
    let name = room.listed[0];
    let (index, handle) = room.scene().find(name).unwrap();
    let object = |point, radius| room.complete(Pick { point, object: Some(name.to_owned()), radius }).object;
    assert_eq!(
        [
            object(handle, 0).as_deref(),
            object([-5, -5], 0).as_deref(),
            object([i32::MAX, i32::MIN], u32::MAX).as_deref()
        ],
        [Some(name), None, None]
    );
    let thing = &room.scene().things[index];
    let edge = (0..)
        .map(|up| [handle[0], handle[1] - up])
        .find(|point| (0..9).all(|up| !thing.covers([point[0], point[1] - up])))
        .unwrap();
    let edge = [edge[0], edge[1] - 8];
    assert!(object(edge, 0).as_deref() != Some(name) && object(edge, 64).as_deref() == Some(name));
    assert_ne!(object([handle[0], thing.at[1] - 17 * FINE], u32::MAX).as_deref(), Some(name));
}

#[test]
fn a_click_through_the_bow_of_the_key_or_beside_its_shaft_is_not_on_it() {
    let picture = art::picture("things/common/key").unwrap();
    for scale in [50, 100, 230] {
        let key = Thing { name: "key", picture, part: 0, at: [1000, 2000], scale, handle: None };
        // In percent of its bounding box. The bow is on the left, and the teeth hang down on the right.
        let covers = |x: i32, y: i32| key.covers([1000 + key.size()[0] * x / 100, 2000 + key.size()[1] * y / 100]);
        assert_eq!([covers(5, 50), covers(60, 50)], [true; 2]);
        assert_eq!([covers(21, 50), covers(60, 8), covers(60, 92), covers(1, 2)], [false; 4]);
    }
}

#[test]
fn the_art_has_its_rooms_and_things() {
    assert_eq!(
        place::KINDS.len(),
        art::names().filter(|name| name.starts_with("things/")).count(),
        "each thing has its line"
    );
    assert_eq!(place::KINDS.iter().map(|kind| kind.name).collect::<BTreeSet<_>>().len(), place::KINDS.len());
    assert!(place::KINDS.len() >= 150);
    assert!(Land::ALL.iter().all(|land| place::KINDS.iter().filter(|kind| kind.group == land.name()).count() >= 12));
    assert!(every_room().all(|(land, number)| land.room(number).name.starts_with(land.name())));
}

/// The share of a thing that shows, in percent, on a finer grid than the placer's and by the hit test itself.
fn showing(scene: &Scene, index: usize) -> usize {
    let thing = &scene.things[index];
    let points = (0..23 * 23)
        .map(|at| [thing.at[0] + thing.size()[0] * (at % 23) / 22, thing.at[1] + thing.size()[1] * (at / 23) / 22]);
    let on: Vec<Point> = points.filter(|point| thing.covers(*point)).collect();
    on.iter().filter(|point| scene.thing_at(**point) == Some(index)).count() * 100 / on.len()
}

/// Gives the mean number of things, their mean scale, and how much of a listed one shows on average.
fn check_room(land: Land, number: u8, seeds: u64) -> [usize; 3] {
    let mut sums = [0; 3];
    for seed in 0..seeds {
        let room = Room::new(land, number, false, Seed(seed), Millis::ZERO);
        let (scene, place) = (room.scene(), format!("{land:?} {number}, seed {seed}"));
        assert!(
            (8..=12).contains(&room.listed.len()) && scene.things.len() >= 60,
            "{place}: {} things",
            scene.things.len()
        );
        for name in &room.listed {
            assert_eq!(scene.things.iter().filter(|thing| thing.name == *name).count(), 1, "{place}: {name}");
            let (index, point) = scene.find(name).unwrap();
            let shows = showing(scene, index);
            assert!(shows >= 40, "{place}: {shows}% of the {name} shows");
            assert_eq!(
                room.complete(Pick { point, object: None, radius: 0 }).object.as_deref(),
                Some(*name),
                "{place}"
            );
            sums[2] += shows * 100 / room.listed.len();
        }
        sums[0] += scene.things.len();
        sums[1] += scene.things.iter().map(|thing| thing.scale as usize).sum::<usize>() / scene.things.len();
    }
    [sums[0], sums[1], sums[2] / 100].map(|sum| sum / seeds as usize)
}

// In two halves, to use two cores.
#[test]
fn every_listed_thing_shows_and_can_be_picked_in_the_early_rooms() {
    every_room().take(12).for_each(|(land, number)| _ = check_room(land, number, 200));
}

#[test]
fn every_listed_thing_shows_and_can_be_picked_in_the_late_rooms() {
    every_room().skip(12).for_each(|(land, number)| _ = check_room(land, number, 200));
}

#[test]
fn the_last_room_has_more_and_smaller_things_better_hidden_than_the_first() {
    let (first, last) = (check_room(Land::Wisteria, 1, 10), check_room(Land::Woad, 3, 10));
    assert!(first[0] < last[0] && first[1] > last[1] && first[2] > last[2], "{first:?} {last:?}");
}
