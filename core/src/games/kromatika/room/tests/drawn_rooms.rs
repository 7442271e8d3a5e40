//! The rooms of rules 2: their table against their art, their lists, and how well each thing shows.

use std::collections::{BTreeMap, BTreeSet};

use super::helpers::*;
use crate::games::kromatika::Land;
use crate::games::kromatika::room::inventory::PoolKind;
use crate::games::kromatika::room::kinds::KINDS;
use crate::games::kromatika::room::list::name_of;
use crate::games::kromatika::room::piece::PieceKind;
use crate::games::kromatika::room::set::Set;
use crate::games::kromatika::room::*;
use crate::games::kromatika::version::Version;
use crate::model::{Status, art};

fn in_table(land: Land, number: u8, kinds: &[PoolKind]) -> BTreeSet<&'static str> {
    let pools = inventory::of_room(land, number).pools.iter().filter(|pool| kinds.contains(&pool.kind));
    pools.flat_map(|pool| pool.names.iter().copied()).collect()
}

fn in_art(land: Land, number: u8, is_sought: fn(PieceKind) -> bool) -> BTreeSet<&'static str> {
    let pieces = Set::of_room(land, number).pieces.iter().filter(|piece| is_sought(piece.kind));
    pieces.map(|piece| name_of(piece.object)).collect()
}

#[test]
fn each_room_draws_what_its_table_holds() {
    for (land, number) in every_room() {
        let which = land.room(number).name;
        let parts = &art::picture(&format!("rooms-2/{which}")).unwrap().parts;
        let pieces_in_file = parts.iter().filter(|part| part.piece.is_some()).count();
        assert_eq!(Set::of_room(land, number).pieces.len(), pieces_in_file, "{which} has an id that means nothing");

        let table = |kinds: &[PoolKind]| in_table(land, number, kinds);
        let drawn = |is_sought| in_art(land, number, is_sought);
        assert_eq!(drawn(|kind| kind == PieceKind::Own), table(&[PoolKind::Named, PoolKind::Trios]), "{which}");
        assert_eq!(drawn(|kind| matches!(kind, PieceKind::Behind(_))), table(&[PoolKind::Covered]), "{which}");
        assert_eq!(drawn(|kind| kind == PieceKind::Loose), table(&[PoolKind::Loose]), "{which}");
        assert!(table(&[PoolKind::Riddles, PoolKind::Silhouettes]).is_subset(&table(&[PoolKind::Named])), "{which}");
        assert!(table(&[PoolKind::Named]).len() >= 12, "{which}");

        let inventory = inventory::of_room(land, number);
        let covers = BTreeSet::from_iter(inventory.covers.iter().copied());
        let toys = BTreeSet::from_iter(inventory.toys.iter().copied());
        assert_eq!(drawn(|kind| kind == PieceKind::Shut), covers, "{which}");
        assert_eq!(drawn(|kind| kind == PieceKind::Open), covers, "{which}");
        assert_eq!(drawn(|kind| kind == PieceKind::Still), toys, "{which}");
        assert_eq!(drawn(|kind| matches!(kind, PieceKind::Stirred(_))), toys, "{which}");
        assert!(covers.len() >= 3 && toys.len() >= 3, "{which}");
    }
}

#[test]
fn every_line_of_the_table_is_read() {
    let lines = include_str!("../../rooms-2.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    // A room has a line for its name, its covers and its toys, and one for each pool.
    let lines_read: usize = every_room().map(|(land, number)| 3 + inventory::of_room(land, number).pools.len()).sum();
    assert_eq!(lines_read, lines.count());
}

#[test]
fn no_own_thing_is_in_two_rooms_and_no_loose_thing_in_three_lands() {
    let mut taken: BTreeSet<&str> = KINDS.iter().map(|kind| kind.name).collect();
    let mut lands_of_loose: BTreeMap<&str, BTreeSet<Land>> = BTreeMap::new();
    for (land, number) in every_room() {
        for name in in_table(land, number, &[PoolKind::Named, PoolKind::Covered, PoolKind::Trios]) {
            assert!(taken.insert(name), "{name}");
        }
        for name in in_table(land, number, &[PoolKind::Loose]) {
            lands_of_loose.entry(name).or_default().insert(land);
        }
    }
    for (name, lands) in lands_of_loose {
        assert!(lands.len() <= 2, "{name} is in {lands:?}");
    }
}

#[test]
fn lists_grow_from_8_to_12_are_mostly_the_rooms_own_things_and_vary_in_every_land() {
    let mut lengths = Vec::new();
    for land in Land::ALL {
        let mut entries_of_land = Vec::new();
        for number in 1..=Land::ROOMS {
            let loose = in_table(land, number, &[PoolKind::Loose]);
            let length = inventory::of_room(land, number).pools.iter().map(|pool| pool.listed).sum();
            for seed in 0..50 {
                let names = BTreeSet::from_iter(listed(&deal(Version::Two, land, number, seed)));
                assert_eq!(names.len(), length);
                assert!(2 * names.difference(&loose).count() >= length, "{names:?}");
            }
            lengths.push(length);
            entries_of_land.extend(deal(Version::Two, land, number, 1).view(false).entries);
        }
        assert!(entries_of_land.iter().any(|entry| entry.silhouette.is_some()), "{land:?}");
        assert!(entries_of_land.iter().any(|entry| entry.clue == Clue::Riddle), "{land:?}");
        assert!(entries_of_land.iter().any(|entry| entry.count == 3), "{land:?}");
        assert!(entries_of_land.iter().any(|entry| entry.covered), "{land:?}");
    }
    assert!(lengths.is_sorted());
    assert_eq!([lengths[0], lengths[20]], [8, 12]);
}

/// Checks every thing in a room as it stands, and returns where each is.
fn assert_all_show_and_can_be_picked(room: &Room) -> Vec<(&'static str, Point)> {
    let scene = room.scene();
    let mut places = Vec::new();
    for (index, thing) in scene.things.iter().enumerate().filter(|(_, thing)| !matches!(thing.role, Role::OpenCover)) {
        let which = format!("the {} in {}", thing.name, room.land.room(room.number).name);
        let percent = percent_showing(scene, index);
        // A toy is drawn over all else while it stirs.
        let least = if matches!(thing.role, Role::Toy(_)) { 90 } else { 40 };
        assert!(percent >= least, "{percent}% of {which} shows");
        assert_eq!(scene.thing_at(thing.handle.expect(&which)), Some(index), "{which}");
        places.push((thing.name, thing.at));
    }
    places
}

#[test]
fn every_thing_shows_and_can_be_picked_in_each_of_its_places_with_the_covers_shut_and_open() {
    for (land, number) in every_room() {
        let pieces = &Set::of_room(land, number).pieces;
        let can_be_picked = |kind| !matches!(kind, PieceKind::Open | PieceKind::Stirred(_));
        let pickable = pieces.iter().filter(|piece| can_be_picked(piece.kind));
        let mut unchecked: BTreeSet<_> = pickable.map(|piece| (piece.object, piece.at)).collect();
        for seed in 0..40 {
            let mut room = deal(Version::Two, land, number, seed);
            let mut checked = assert_all_show_and_can_be_picked(&room);
            for cover in &inventory::of_room(land, number).covers {
                pick(&mut room, 0, Some(cover));
            }
            checked.extend(assert_all_show_and_can_be_picked(&room));
            unchecked.retain(|place| !checked.contains(place));
            if unchecked.is_empty() {
                break;
            }
        }
        assert_eq!(unchecked, BTreeSet::new());
    }
}

#[test]
fn picking_where_a_bot_aims_wins_every_room_without_a_miss() {
    for (land, number) in every_room() {
        for seed in 0..20 {
            let mut room = deal(Version::Two, land, number, seed);
            while room.status == Status::Playing {
                let view = room.view(false);
                let object = object_at(&room, view.aim_for(view.list[0]).unwrap());
                let events = pick(&mut room, 0, object.as_deref());
                assert!(matches!(events[0], Event::Found { .. } | Event::Opened { .. }), "{object:?}: {events:?}");
            }
        }
    }
}
