//! Covers, toys and trios, and what a view tells of them.

use super::helpers::*;
use crate::games::events::Events;
use crate::games::kromatika::Land;
use crate::games::kromatika::room::set::Set;
use crate::games::kromatika::room::*;
use crate::games::kromatika::version::Version;
use crate::model::Status;

fn covered_name(room: &Room) -> &'static str {
    room.entries.iter().find(|entry| entry.covered).unwrap().name
}

#[test]
fn what_a_cover_hides_is_in_no_view_until_that_is_opened() {
    let mut room = parlour(Version::Two);
    let name = covered_name(&room);
    let cover = Set::of_room(Land::Wisteria, 1).cover_of(name).unwrap();
    assert!(!room.view(true).names.contains(&Some(name)));

    assert_eq!(pick(&mut room, 0, Some(cover)), [Event::Opened { name: cover, point: [0, 0] }]);
    assert!(room.view(true).names.contains(&Some(name)));
    assert_eq!(pick(&mut room, 0, Some(cover)), []);
}

#[test]
fn opening_a_cover_moves_nothing_else() {
    let mut room = parlour(Version::Two);
    let places = |room: &Room| -> Vec<(&str, Point)> {
        let plain = room.scene().things.iter().filter(|thing| matches!(thing.role, Role::Plain));
        plain.map(|thing| (thing.name, thing.at)).collect()
    };
    let before = places(&room);
    pick(&mut room, 0, Some(inventory::of_room(Land::Wisteria, 1).covers[0]));
    let after = places(&room);
    assert_eq!(after.len(), before.len() + 1);
    assert!(before.iter().all(|place| after.contains(place)));
}

#[test]
fn a_hint_points_to_a_shut_cover_and_then_to_what_was_behind_it() {
    let mut room = parlour(Version::Two);
    let name = covered_name(&room);
    for other in listed(&room).into_iter().filter(|other| *other != name) {
        pick(&mut room, 0, Some(other));
    }
    room.hint(&mut Events::ignored()).unwrap();
    for _ in ["the cover", "the thing"] {
        assert_eq!(room.status, Status::Playing);
        let object = object_at(&room, room.view(false).hinted.unwrap());
        pick(&mut room, 0, object.as_deref());
    }
    assert_eq!(room.status, Status::Won);
    assert_eq!(room.misses, 0);
}

#[test]
fn waking_the_dragon_costs_nothing_however_often_but_is_a_miss_under_rules_1() {
    let mut room = deal(Version::Two, Land::Cinnabar, 3, 1);
    let deadline = room.next_due();
    for _ in 0..10 {
        assert_eq!(pick(&mut room, 0, Some("dragon")), [Event::Poked { name: "dragon", point: [0, 0] }]);
    }
    assert_eq!(room.next_due(), deadline);
    assert_eq!(room.misses, 0);

    let mut old_room = deal(Version::One, Land::Cinnabar, 3, 1);
    assert_eq!(pick(&mut old_room, 0, Some("dragon")), [Event::Missed { point: [0, 0] }]);
}

#[test]
fn a_trio_is_done_after_three_different_finds_and_the_list_keeps_its_order() {
    let mut room = deal(Version::Two, Land::Wisteria, 3, 1);
    let order = listed(&room);
    let name = room.entries.iter().find(|entry| entry.count == 3).unwrap().name;
    for (ending, is_wanted_after) in [("-2", true), ("-2", true), ("-3", true), ("-1", false)] {
        pick(&mut room, 0, Some(&format!("{name}{ending}")));
        assert_eq!(room.view(false).list.contains(&name), is_wanted_after, "{ending}");
    }
    let view = room.view(false);
    assert_eq!(view.found, [name]);
    assert_eq!(view.coloured.len(), 3);
    assert_eq!(view.misses, 0);
    assert_eq!(view.entries.iter().map(|entry| entry.name).collect::<Vec<_>>(), order);
}

#[test]
fn a_ranked_view_names_only_covers_and_toys() {
    for version in VERSIONS {
        let view = parlour(version).view(false);
        for (thing, name) in view.scene.things.iter().zip(&view.names) {
            assert_eq!(name.is_none(), matches!(thing.role, Role::Plain), "{name:?}");
        }
        assert!(parlour(version).view(true).names.iter().all(Option::is_some));
    }
}

#[test]
fn a_double_click_on_any_cover_is_no_miss() {
    for (land, number) in every_room() {
        let mut room = deal(Version::Two, land, number, 1);
        for cover in &inventory::of_room(land, number).covers {
            let point = room.scene().things[index_of(room.scene(), cover)].handle.unwrap();
            for _ in 0..2 {
                let object = object_at(&room, point);
                pick(&mut room, 0, object.as_deref());
            }
            assert_eq!(room.misses, 0, "{cover}");
        }
    }
}

#[test]
fn a_double_click_between_the_ladders_rungs_is_one_find_and_no_miss() {
    let mut rooms = (0..).map(|seed| deal(Version::One, Land::Wisteria, 2, seed));
    let mut room = rooms.find(|room| listed(room).contains(&"ladder")).unwrap();
    let ladder = &room.scene().things[index_of(room.scene(), "ladder")];
    let [width, height] = ladder.size();
    let between_rungs = [ladder.at[0] + width / 2, ladder.at[1] + height * 32 / 100];
    for _ in 0..2 {
        let object = object_at(&room, between_rungs);
        pick(&mut room, 0, object.as_deref());
    }
    assert_eq!(room.found, ["ladder"]);
    assert_eq!(room.misses, 0);
}

#[test]
fn a_scene_that_is_laid_out_for_a_copy_serves_the_room_itself_until_a_cover_opens() {
    let mut room = parlour(Version::Two);
    let copy = room.clone();
    copy.scene();
    assert!(room.scene.is_laid_out());

    let cover = Set::of_room(Land::Wisteria, 1).cover_of(covered_name(&room)).unwrap();
    pick(&mut room, 1, Some(cover));
    assert!(!room.scene.is_laid_out());
    assert!(copy.scene.is_laid_out());
}
