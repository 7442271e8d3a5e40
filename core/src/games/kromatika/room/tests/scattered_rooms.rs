//! The rooms of rules 1, whose things are scattered over their spots.

use std::collections::BTreeSet;

use super::helpers::*;
use crate::games::kromatika::Land;
use crate::games::kromatika::room::kinds::KINDS;
use crate::games::kromatika::version::Version;
use crate::model::art;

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

fn assert_listed_things_show_and_can_be_picked(land: Land, number: u8) {
    for seed in 0..200 {
        let room = deal(Version::One, land, number, seed);
        let scene = room.scene();
        let which = format!("{land:?} {number}, seed {seed}");
        assert!((8..=12).contains(&room.entries.len()), "{which}");
        assert!(scene.things.len() >= 60, "{which}: {} things", scene.things.len());
        for name in listed(&room) {
            assert_eq!(scene.things.iter().filter(|thing| thing.name == name).count(), 1, "{which}: {name}");
            let index = index_of(scene, name);
            let percent = percent_showing(scene, index);
            assert!(percent >= 40, "{which}: {percent}% of the {name} shows");
            assert_eq!(object_at(&room, scene.things[index].handle.unwrap()).as_deref(), Some(name), "{which}");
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
        let room = deal(Version::One, land, number, seed);
        let scene = room.scene();
        counts.push(scene.things.len());
        scales.extend(scene.things.iter().map(|thing| thing.scale as usize));
        for name in listed(&room) {
            percents.push(percent_showing(scene, index_of(scene, name)));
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
