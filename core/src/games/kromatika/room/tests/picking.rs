//! The hit test, on shapes whose outline is known.

use super::helpers::*;
use crate::games::kromatika::room::hit_test::thing_meant;
use crate::games::kromatika::room::*;
use crate::model::art::{self, FINE, Part, Picture};

#[test]
fn a_live_pick_is_what_the_hit_test_says_and_its_grace_is_capped() {
    for version in VERSIONS {
        let room = parlour(version);
        let name = room.entries.iter().find(|entry| !entry.covered).unwrap().name;
        let thing = &room.scene().things[index_of(room.scene(), name)];
        let handle = thing.handle.unwrap();
        // Each pick claims to be on the thing.
        let hit = |point, radius| room.hit_test(&Pick { point, object: Some(name.to_owned()), radius }).object;
        assert_eq!(hit(handle, 0).as_deref(), Some(name));
        assert_eq!(hit([-5, -5], 0), None);
        assert_eq!(hit([i32::MAX, i32::MIN], u32::MAX), None);

        let past_the_most_grace = [handle[0], thing.at[1] - 17 * FINE];
        assert_ne!(hit(past_the_most_grace, u32::MAX).as_deref(), Some(name));
    }
}

/// Returns a scene with no scenery, and these things from back to front, all with their corners at one point.
fn bare_scene(pictures: &[&str], scale: i32) -> Scene {
    let nothing = Box::leak(Box::new(Picture { size: [9000, 9000], parts: vec![Part::default()] }));
    let thing_of = |name: &&str| Thing::unnamed(art::picture(name).unwrap(), 0, [1000, 2000], scale);
    Scene { picture: nothing, things: pictures.iter().map(thing_of).collect() }
}

/// Returns the point that is at some percentages of a thing's width and height.
fn point_of(thing: &Thing, [x, y]: [i32; 2]) -> Point {
    let [width, height] = thing.size();
    [thing.at[0] + width * x / 100, thing.at[1] + height * y / 100]
}

/// Returns whether a click with no grace finds a wanted thing that stands alone.
fn finds(picture: &str, scale: i32, percents: [i32; 2]) -> bool {
    let scene = bare_scene(&[picture], scale);
    thing_meant(&scene, point_of(&scene.things[0], percents), 0, |_| true).is_some()
}

#[test]
fn a_click_through_the_bow_of_the_key_finds_it_and_one_beside_its_shaft_does_not() {
    for scale in [50, 100, 230] {
        // The bow is on the left, and the teeth hang down on the right.
        let key = &bare_scene(&["things/common/key"], scale).things[0];
        assert!(!key.has(point_of(key, [21, 50])));
        for on_it in [[5, 50], [60, 50], [21, 50]] {
            assert!(finds("things/common/key", scale, on_it), "{on_it:?}");
        }
        for beside_it in [[60, 8], [60, 92], [1, 2]] {
            assert!(!finds("things/common/key", scale, beside_it), "{beside_it:?}");
        }
    }
}

#[test]
fn a_click_between_two_rungs_finds_the_ladder_and_one_past_its_last_rung_does_not() {
    for scale in [50, 100, 230] {
        for between_rungs in [17, 32, 47, 63, 78] {
            assert!(finds("things/common/ladder", scale, [50, between_rungs]), "{between_rungs} at {scale}");
        }
        for beside_it in [[50, 3], [50, 95], [2, 10]] {
            assert!(!finds("things/common/ladder", scale, beside_it), "{beside_it:?} at {scale}");
        }
    }
}

#[test]
fn a_hole_counts_only_in_a_wanted_thing_and_only_where_nothing_is_in_front() {
    let ladder = art::picture("things/common/ladder").unwrap();
    let is_the_ladder = |thing: &Thing| std::ptr::eq(thing.picture, ladder);
    let ladder_in_front = bare_scene(&["things/common/barrel", "things/common/ladder"], 100);
    let hole = point_of(&ladder_in_front.things[1], [50, 32]);
    assert!(is_the_ladder(thing_meant(&ladder_in_front, hole, 0, is_the_ladder).unwrap()));
    assert!(!is_the_ladder(thing_meant(&ladder_in_front, hole, 0, |_| false).unwrap()));

    let ladder_behind = bare_scene(&["things/common/ladder", "things/common/barrel"], 100);
    assert!(!is_the_ladder(thing_meant(&ladder_behind, hole, 0, is_the_ladder).unwrap()));
}

#[test]
fn grace_reaches_a_wanted_thing_and_no_other() {
    let scene = bare_scene(&["things/common/key"], 100);
    let [x, y] = point_of(&scene.things[0], [21, 0]);
    let just_above = [x, y - 2 * FINE];
    assert!(thing_meant(&scene, just_above, 0, |_| true).is_none());
    assert!(thing_meant(&scene, just_above, 8 * FINE, |_| true).is_some());
    assert!(thing_meant(&scene, just_above, 8 * FINE, |_| false).is_none());
}
