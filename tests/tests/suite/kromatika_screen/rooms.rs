//! A room: clicks at every zoom, gestures, and the hit test against the picture.

use std::ops::Range;

use glam::{Vec2, vec2};
use huebox_client::games::kromatika::{list_items, names};
use huebox_core::games::kromatika::{self, Land, room};
use huebox_core::log::{self, Entry, Step};
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::{Action, Event, Status};
use huebox_render_wgpu::{Offscreen, Picture};
use huebox_tests::{Gesture, Player, setup};

use super::common::{forgetful_bot, make_move_of, room};
use crate::spoken::{narration, spoken_node};
use crate::window::{WIDE, moves, start};

const PHONE: [u32; 2] = [360, 640];
const UPRIGHT: [u32; 2] = [720, 1280];
/// This point of a wide or an upright window is on the room.
const ON_ROOM: [f32; 2] = [600.0, 300.0];
/// This many turns of the wheel go from the whole room to the most zoom, in any window.
const ALL_TURNS: f32 = 30.0;
const MOST_ZOOM: f32 = 4.0;
/// Things are clicked at this many zooms, which are this many turns of the wheel apart.
const ZOOM_LEVELS: usize = 8;
const TURNS_BETWEEN_LEVELS: f32 = 1.1;
/// A length in the rules' units, by which the room's scale is measured.
const YARDSTICK: i32 = 10_000;

/// Zooms to some turns of the wheel closer than the zoom that a room starts at.
fn zoom(player: &mut Player, turns: f32) {
    player.input(Input::Wheel { at: ON_ROOM, turns: ALL_TURNS });
    player.input(Input::Pinch { at: ON_ROOM, factor: MOST_ZOOM.recip() });
    player.input(Input::Wheel { at: ON_ROOM, turns });
}

/// Returns the pixel at which the room's corner is drawn, which may be out of sight.
fn room_corner(player: &Player) -> Vec2 {
    player.app.locate_point([0, 0]).unwrap().into()
}

/// Returns how many pixels one of the rules' units takes.
fn room_scale(player: &Player) -> f32 {
    let [end_x, _] = player.app.locate_point([YARDSTICK, 0]).unwrap();
    (end_x - room_corner(player).x) / YARDSTICK as f32
}

#[track_caller]
fn assert_zoomed_by(player: &Player, scale_before: f32, factor: f32) {
    let zoomed_by = room_scale(player) / scale_before;
    assert!((zoomed_by - factor).abs() < 0.01, "it zoomed by {zoomed_by}");
}

fn click_everything_in(lands: &[Land]) {
    for land in lands {
        for number in 1..=Land::ROOMS {
            // Under rules 2 a thing has only one or two places, so fewer seeds reach them all.
            for (rules, seeds) in [(1, 200), (2, 48)] {
                for seed in 0..seeds {
                    click_everything(&format!("kromatika room rules={rules} land={} room={number}", land.name()), seed);
                }
            }
        }
    }
}

/// Checks that a click finds each thing on a room's list. Each lands on a whole pixel, and at another zoom.
fn click_everything(words: &str, seed: u64) {
    let mut player = Player::new(if seed.is_multiple_of(2) { WIDE } else { UPRIGHT });
    player.draws = false;
    player.start(setup(words), seed);
    let mut bot = forgetful_bot(seed);
    let mut click = 0;
    while room(&player).status == Status::Playing {
        let zoom_level = (seed as usize + click) % ZOOM_LEVELS;
        zoom(&mut player, zoom_level as f32 * TURNS_BETWEEN_LEVELS);
        let action = make_move_of(&mut bot, &mut player);
        let events = &player.snapshot().events;
        let has_hit = matches!(
            events.first(),
            Some(Event::Kromatika(kromatika::Event::Room(room::Event::Found { .. } | room::Event::Opened { .. })))
        );
        assert!(has_hit, "{words}, seed {seed}: {action:?} gave {events:?}");
        click += 1;
    }
}

// These are two tests, so that they run on two cores.
#[test]
fn every_listed_thing_can_be_clicked_at_every_zoom_in_the_early_lands() {
    click_everything_in(&Land::ALL[..4]);
}

#[test]
fn every_listed_thing_can_be_clicked_at_every_zoom_in_the_late_lands() {
    click_everything_in(&Land::ALL[4..]);
}

#[test]
fn a_drag_or_a_pinch_picks_nothing() {
    let mut player = start("kromatika room");
    let scale_before = room_scale(&player);
    player.make(Gesture::Stroke(vec![[600.0, 300.0], [500.0, 300.0]]));

    player.pointer(Pointer::Finger(1), Phase::Down, [500.0, 300.0]);
    player.pointer(Pointer::Finger(2), Phase::Down, [600.0, 300.0]);
    player.pointer(Pointer::Finger(2), Phase::Move, [700.0, 300.0]);
    player.pointer(Pointer::Finger(2), Phase::Up, [700.0, 300.0]);
    player.pointer(Pointer::Finger(1), Phase::Up, [500.0, 300.0]);
    assert_zoomed_by(&player, scale_before, 2.0);
    assert_eq!(moves(&player), 0);
}

#[test]
fn only_a_finger_gets_grace() {
    let mut player = start("kromatika room");
    player.make(Gesture::Stroke(vec![ON_ROOM]));
    player.pointer(Pointer::Finger(1), Phase::Down, ON_ROOM);
    player.pointer(Pointer::Finger(1), Phase::Up, ON_ROOM);
    player.press("pause");

    let recorded = log::replay(player.save_log().as_bytes()).unwrap();
    let had_grace: Vec<bool> = recorded.entries().iter().map(is_pick_with_grace).collect();
    assert_eq!(had_grace, [false, true]);
}

fn is_pick_with_grace(entry: &Entry) -> bool {
    matches!(&entry.step, Step::Do(Action::Kromatika(kromatika::Action::Pick(pick))) if pick.radius > 0)
}

#[test]
fn a_pinch_on_a_trackpad_zooms_a_room_by_its_factor() {
    let mut player = start("kromatika room");
    let scale_before = room_scale(&player);
    player.input(Input::Pinch { at: ON_ROOM, factor: 1.5 });
    assert_zoomed_by(&player, scale_before, 1.5);
}

#[test]
fn the_buttons_zoom_in_and_back_out() {
    let mut player = start("kromatika room");
    let scale_before = room_scale(&player);
    player.press("kromatika-zoom-in");
    assert_zoomed_by(&player, scale_before, 1.6);
    player.press("kromatika-zoom-out");
    assert_zoomed_by(&player, scale_before, 1.0);
    assert_eq!(moves(&player), 0);
}

#[test]
fn a_screen_reader_gets_the_list_and_is_told_of_a_find() {
    let mut player = start("kromatika room");
    let tree = player.app.accessibility_tree();
    for item in list_items(&room(&player)) {
        let id = format!("kromatika-thing-{}", item.entry.name);
        assert!(spoken_node(&tree, &id).value().unwrap().starts_with(&names::thing(item.entry.name)));
    }

    let mut bot = forgetful_bot(1);
    while room(&player).found.is_empty() {
        make_move_of(&mut bot, &mut player);
    }
    let found = names::thing(room(&player).found[0]);
    assert_eq!(narration(&player), format!("Found: {found}. 7 left."));
}

#[test]
fn a_phone_can_zoom_out_until_it_has_the_whole_room() {
    let mut player = Player::new(PHONE);
    player.start(setup("kromatika room land=woad room=3"), 1);
    while player.has("kromatika-zoom-out") {
        player.press("kromatika-zoom-out");
    }
    let far_corner = player.app.locate_point(room(&player).scene.picture.size).unwrap();
    assert!(room_corner(&player).min_element() >= 0.0);
    assert!((340.0..=360.0).contains(&far_corner[0]), "{far_corner:?}");
}

#[test]
fn the_view_follows_a_hint_from_anywhere() {
    for seed in 0..10 {
        let mut player = Player::new(PHONE);
        player.start(setup("kromatika room"), seed);
        player.press("hint");
        player.wait(1000);
        let [x, _] = player.app.locate_point(room(&player).hinted.unwrap()).unwrap();
        assert!((10.0..350.0).contains(&x), "seed {seed}: {x}");
    }
}

/// Returns the middle of each item of the list, by its place among the room's entries.
fn places_on_list(player: &Player) -> Vec<(f64, f64)> {
    let tree = player.app.accessibility_tree();
    let middle_of = |entry: &room::Entry| {
        let bounds = spoken_node(&tree, &format!("kromatika-thing-{}", entry.name)).bounds().unwrap();
        (bounds.x0.midpoint(bounds.x1), bounds.y0.midpoint(bounds.y1))
    };
    room(player).entries.iter().map(middle_of).collect()
}

#[test]
fn no_find_moves_anything_on_the_list() {
    for size in [WIDE, PHONE] {
        let mut player = Player::new(size);
        player.start(setup("kromatika room land=woad room=3 relaxed=true"), 1);
        player.wait(1000);
        let before = places_on_list(&player);
        let mut bot = forgetful_bot(1);
        while room(&player).list.len() > 1 {
            make_move_of(&mut bot, &mut player);
        }
        for ((x, y), (x_before, y_before)) in places_on_list(&player).into_iter().zip(before) {
            assert!((x - x_before).abs() <= 1.0 && (y - y_before).abs() <= 1.0, "{x}, {y}");
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shade {
    Paper,
    Colour,
}

/// Returns whether a pixel is blank paper or is in colour, or `None` if it is neither, as on a line.
fn shade_at(picture: &Picture, x: u32, y: u32) -> Option<Shade> {
    let [red, green, blue, _] = picture.pixel(x, y).unwrap();
    let saturation = red.max(green).max(blue) - red.min(green).min(blue);
    if red >= 250 && green >= 250 && blue >= 245 {
        Some(Shade::Paper)
    } else if saturation > 100 {
        Some(Shade::Colour)
    } else {
        None
    }
}

/// Returns a pixel's shade if its four neighbours have the same, so that it is on no edge.
fn solid_shade_at(picture: &Picture, x: u32, y: u32) -> Option<Shade> {
    let shade = shade_at(picture, x, y)?;
    let neighbours = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
    neighbours.into_iter().all(|(x, y)| shade_at(picture, x, y) == Some(shade)).then_some(shade)
}

/// Returns a player in a land's second room, who has found all of its things but one.
fn player_with_one_thing_left(rules: u32, land: Land, wheel_turns: f32, pixel_scale: f32) -> Player {
    let mut player = Player::new(WIDE);
    player.input(Input::Resized { size: WIDE.map(|side| (side as f32 * pixel_scale) as u32), scale: pixel_scale });
    player.start(setup(&format!("kromatika room rules={rules} land={} room=2 relaxed=true", land.name())), 1);
    zoom(&mut player, wheel_turns);
    let mut bot = forgetful_bot(1);
    while room(&player).list.len() > 1 {
        make_move_of(&mut bot, &mut player);
    }
    // The sparks of the last find must have gone.
    player.wait(3000);
    player
}

/// A found thing is drawn in colour, so every coloured pixel must be a hit on one, and no blank pixel may be.
#[test]
fn the_hit_test_agrees_with_the_picture_except_along_edges() {
    /// This part of a wide window shows nothing but the room.
    const ROOM_COLUMNS: Range<f32> = 20.0..1200.0;
    const ROOM_ROWS: Range<f32> = 86.0..620.0;

    let mut offscreen = Offscreen::new().unwrap();
    let views = [(Land::Wisteria, 0.0, 1.0), (Land::Cinnabar, 3.0, 1.5), (Land::Woad, 8.0, 1.0)];
    for (rules, (land, turns, pixel_scale)) in [1, 2].into_iter().flat_map(|rules| views.map(|view| (rules, view))) {
        let player = player_with_one_thing_left(rules, land, turns, pixel_scale);
        let picture = offscreen.picture(player.frame()).unwrap();
        let room = room(&player);
        let corner = room_corner(&player);
        let scale = room_scale(&player);
        let in_pixels = |units: Range<f32>| (units.start * pixel_scale) as u32..(units.end * pixel_scale) as u32;

        let mut paper_pixels = 0;
        let mut coloured_pixels = 0;
        for x in in_pixels(ROOM_COLUMNS) {
            for y in in_pixels(ROOM_ROWS) {
                let Some(shade) = solid_shade_at(&picture, x, y) else {
                    continue;
                };
                let pixel_centre = vec2(x as f32, y as f32) + 0.5;
                let point = ((pixel_centre - corner) / scale).round().as_ivec2();
                let hits_found_thing =
                    room.scene.thing_at(point.into()).is_some_and(|thing| room.coloured.contains(&thing));
                assert_eq!(hits_found_thing, shade == Shade::Colour, "{land:?} at {x},{y}");
                match shade {
                    Shade::Paper => paper_pixels += 1,
                    Shade::Colour => coloured_pixels += 1,
                }
            }
        }
        assert!(paper_pixels > 100_000, "{land:?} has {paper_pixels}");
        assert!(coloured_pixels > 500, "{land:?} has {coloured_pixels}");
    }
}
