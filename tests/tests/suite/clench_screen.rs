//! Checks that Color Clench's board in the window is exact in time, whatever the frame rate, and takes several fingers.

use std::ops::Range;

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::games::clench::Action::Toggle;
use huebox_core::games::clench::View;
use huebox_core::log::Step;
use huebox_core::ports::Clock;
use huebox_core::ports::frame::{Form, Item, Point};
use huebox_core::ports::input::{Input, Phase, Pointer};
use huebox_core::{Action, Cell, Millis, Play, Seat, Seed, Skill, autoplay, log};
use huebox_tests::{Device, Player, setup};

use crate::window::{LONG_FRAME, PHONE, WIDE, start};

const SEED: u64 = 1;
const FIRST_FINGER: u64 = 0;
const SECOND_FINGER: u64 = 1;

// These are the milliseconds between frames.
const FRAME_AT_30_HZ: u64 = 33;
const FRAME_AT_60_HZ: u64 = 17;
const FRAME_AT_144_HZ: u64 = 7;

fn view(player: &Player) -> View {
    let huebox_core::View::Clench(view) = &player.snapshot().view else { panic!("not Color Clench") };
    View::clone(view)
}

fn locate(player: &Player, cell: Cell) -> Point {
    player.app.locate(Seat::FIRST, cell).unwrap()
}

/// Gives the app a touch, but does not update it.
fn touch(player: &mut Player, finger: u64, phase: Phase, cell: Cell) {
    let at = locate(player, cell);
    player.app.input(Input::Pointer { pointer: Pointer::Finger(finger), phase, at });
}

fn distance([from_x, from_y]: Point, [to_x, to_y]: Point) -> f32 {
    (to_x - from_x).hypot(to_y - from_y)
}

fn midpoint([from_x, from_y]: Point, [to_x, to_y]: Point) -> Point {
    [from_x.midpoint(to_x), from_y.midpoint(to_y)]
}

fn items(player: &mut Player) -> Vec<Item> {
    player.app.frame().layers.into_iter().flat_map(|layer| layer.items).collect()
}

/// Returns the place among a frame's items of the last part of the only train, and where its middle is drawn.
fn find_train(player: &mut Player) -> (usize, Point) {
    let engine = huebox_core::art::picture("pieces/engine").unwrap();
    let last_part = engine.parts.last().unwrap();
    let [middle_x, middle_y] = engine.size.map(|fine| fine as f32 / huebox_core::art::FINE as f32 / 2.0);
    for (index, item) in items(player).into_iter().enumerate() {
        if let Item::Drawing(placed) = item
            && placed.drawing.paths.len() == last_part.strokes.len()
        {
            let [across, down, origin] = placed.transform;
            return (index, [0, 1].map(|axis| across[axis] * middle_x + down[axis] * middle_y + origin[axis]));
        }
    }
    panic!("no train");
}

fn drawn_train(player: &mut Player) -> Point {
    find_train(player).1
}

/// Returns whether a junction's arrowhead is drawn over the only train.
fn has_arrow_over_train(player: &mut Player, reach: f32) -> bool {
    let (index, train) = find_train(player);
    let is_arrow = |item: &Item| match item {
        Item::Shape(shape) => {
            matches!(shape.form, Form::Star { points: 3, .. }) && distance(shape.centre, train) < reach
        }
        _ => false,
    };
    // An arrowhead is two triangles, of which one is its edge.
    items(player)[index..].iter().filter(|item| is_arrow(item)).count() >= 2
}

/// Lets time pass up to a time on the clock. During the stall the clock runs, but the app is neither updated nor drawn.
fn wait_through_stall(player: &mut Player, until: Millis, stall: &Range<Millis>) {
    // A difference of `Millis` stops at zero, so a stretch that has already passed takes no time.
    let before_stall = until.min(stall.start) - player.clock.now();
    player.wait(before_stall.0);
    let stalled = until.min(stall.end) - player.clock.now();
    player.clock.pass(stalled);
    if !stall.contains(&until) {
        let after_stall = until - player.clock.now();
        player.wait(after_stall.0);
    }
}

/// Touches each junction of a recorded play at its time, and checks that the log comes out the same.
fn assert_touches_give_the_log(recorded: &Play, frame_time: u64, stall: Range<Millis>) {
    let mut player = Player::new(WIDE);
    player.start(recorded.setup().clone(), recorded.seed().0);
    player.frame_time = frame_time;
    let began = player.clock.now();
    let stall = began + stall.start..began + stall.end;
    for entry in recorded.entries() {
        let Step::Do(Action::Clench(Toggle(cell))) = entry.step else { panic!("a bot only toggles") };
        wait_through_stall(&mut player, began + entry.at, &stall);
        touch(&mut player, FIRST_FINGER, Phase::Down, cell);
    }
    player.wait_for(ScreenKind::Result);
    player.press_each(&["more", "save-log"]);
    let expected = HostRequest::SaveLog { name: "clench-classic".to_owned(), log: log::export(recorded) };
    assert_eq!(player.host_requests(), [expected]);
}

#[test]
fn the_drawing_agrees_with_a_toggle_just_before_at_and_just_after_the_junction() {
    for (millis_late, is_diverted) in [(-1, true), (0, false), (1, false)] {
        let mut player = start("clench classic speed=5 traffic=1");
        let dealt = view(&player);
        // The track is one line as far as its first junction, so that tile's index is its distance from the root.
        let tiles_from_root = dealt.tiles.iter().position(|tile| tile.is_junction()).unwrap();
        let junction = &dealt.tiles[tiles_from_root];
        let reached_at = dealt.next_train.unwrap().eta.0 + tiles_from_root as u64 * dealt.tile_time.0;
        let toggled_at = reached_at.checked_add_signed(millis_late).unwrap();
        let halfway_on_at = reached_at + dealt.tile_time.0 / 2;

        let open_branch = junction.onward().unwrap();
        let closed_branch = *junction.next().iter().find(|branch| **branch != open_branch).unwrap();
        let taken_branch = if is_diverted { closed_branch } else { open_branch };
        let centre = locate(&player, junction.cell);
        let onward = locate(&player, taken_branch);
        let pitch = distance(centre, onward);
        let slack = pitch * 0.02;

        player.wait(toggled_at);
        assert!(distance(drawn_train(&mut player), centre) < slack, "{millis_late}");
        assert!(has_arrow_over_train(&mut player, pitch / 2.0), "the train hides how its junction is set");
        player.act(Seat::FIRST, &Action::Clench(Toggle(junction.cell)), Device::Pointer);
        player.wait(halfway_on_at - toggled_at);
        assert!(distance(drawn_train(&mut player), midpoint(centre, onward)) < slack, "{millis_late}");
        assert_eq!(view(&player).trains[0].to, taken_branch);
    }
}

#[test]
fn the_same_toggles_give_the_same_log_at_any_frame_rate_and_across_a_stall() {
    let recorded = autoplay(setup("clench classic size=8 speed=4 traffic=4"), Seed(SEED), Skill::Good);
    for frame_time in [FRAME_AT_30_HZ, FRAME_AT_60_HZ, FRAME_AT_144_HZ] {
        let no_stall = Millis::ZERO..Millis::ZERO;
        assert_touches_give_the_log(&recorded, frame_time, no_stall);
    }

    let stall = Millis::seconds(20)..Millis::seconds(22);
    assert!(recorded.entries().iter().any(|entry| stall.contains(&entry.at)));
    assert_touches_give_the_log(&recorded, FRAME_AT_60_HZ, stall);
}

#[test]
fn two_fingers_at_once_toggle_two_junctions() {
    for size in [WIDE, PHONE] {
        let mut player = Player::new(size);
        player.start(setup("clench classic size=14"), SEED);
        let before = view(&player);
        let junctions: Vec<Cell> = before.junctions().collect();
        let touched = [junctions[0], *junctions.last().unwrap()];
        for phase in [Phase::Down, Phase::Up] {
            touch(&mut player, FIRST_FINGER, phase, touched[0]);
            touch(&mut player, SECOND_FINGER, phase, touched[1]);
        }
        player.wait(0);

        let after = view(&player);
        let toggled: Vec<Cell> = after.junctions().filter(|cell| after.tile(*cell) != before.tile(*cell)).collect();
        assert_eq!(toggled, touched);
    }
}

#[test]
fn a_preset_sets_all_three_options_and_the_result_suggests_the_next() {
    let mut player = Player::new(WIDE);
    player.frame_time = LONG_FRAME;
    player.press_each(&["game-clench", "preset-hard", "play"]);
    assert_eq!(player.snapshot().setup, setup("clench classic size=9 speed=3 traffic=3"));
    player.wait_for(ScreenKind::Result);
    assert!(player.shows("Try Normal"));
    player.press("suggestion");
    assert_eq!(player.snapshot().setup, setup("clench classic"));
}

#[test]
fn a_screen_reader_is_told_where_a_train_ended() {
    let mut player = start("clench classic");
    player.frame_time = LONG_FRAME;
    let colour_name = huebox_text::catalogue::mark(view(&player).next_train.unwrap().colour);
    player.wait_until(|player| view(player).right + view(player).missed > 0);

    let ending = if view(&player).right > 0 { "is home" } else { "has gone astray" };
    let expected = format!("The {colour_name} train {ending}.");
    let tree = player.app.accessibility_tree();
    assert!(tree.nodes.iter().any(|(_, node)| node.live().is_some() && node.label() == Some(&expected)));
}
