//! Klink It's board: backing up, tapping, the answer after a miss, and what a screen reader is told.

use huebox_client::ScreenKind;
use huebox_core::games::klink::Action::Trace;
use huebox_core::games::klink::View;
use huebox_core::log::Assist;
use huebox_core::ports::frame::Item;
use huebox_core::ports::input::{Key, Phase, Pointer};
use huebox_core::{Action, Cell, Events, Play, Seat, Seed};
use huebox_tests::{Device, Gesture, Player, setup};

use crate::spoken::{cell_id, spoken_focus, spoken_name};
use crate::window::{WIDE, moves};

const SEED: u64 = 1;

/// Starts a play, and returns its player and the path that solves its first puzzle.
fn start_with_answer(words: &str) -> (Player, Vec<Cell>) {
    let mut player = Player::new(WIDE);
    player.start(setup(words), SEED);
    let hint = Play::new(setup(words), Seed(SEED)).assist(Seat::FIRST, Assist::Hint, &mut Events::ignored());
    let Ok(Some(Action::Klink(Trace(path)))) = hint else {
        panic!("there is no hint");
    };
    (player, path)
}

fn view(player: &Player) -> &View {
    let huebox_core::View::Klink(view) = &player.snapshot().view else {
        panic!("the play is not of Klink It");
    };
    view
}

fn drag(player: &mut Player, cells: &[Cell]) {
    let points = cells.iter().map(|cell| player.app.locate(Seat::FIRST, *cell).unwrap()).collect();
    player.make(Gesture::Stroke(points));
}

#[test]
fn dragging_back_takes_a_step_back_and_each_step_sounds_higher() {
    let (mut player, path) = start_with_answer("klink zen length=4 size=7");
    let astray = Cell::all(7).find(|cell| cell.touches(path[1]) && *cell != path[0] && *cell != path[2]).unwrap();
    drag(&mut player, &[path[0], path[1], astray, path[1], path[2], path[3]]);
    assert_eq!(view(&player).solved, 1);

    let notes: Vec<i8> = player.notes.take().iter().map(|note| note.step).collect();
    assert_eq!(notes[..6], [3, 4, 5, 4, 5, 6]);
}

#[test]
fn a_short_drag_costs_nothing_and_a_path_can_be_tapped_out() {
    let (mut player, path) = start_with_answer("klink zen");
    drag(&mut player, &path[..2]);
    player.wait(200);
    assert!(player.shows("Trace all 3 shapes"));
    assert_eq!(moves(&player), 0);

    for cell in path {
        drag(&mut player, &[cell]);
    }
    assert_eq!(view(&player).solved, 1);
}

#[test]
fn a_second_finger_does_not_disturb_a_trace() {
    let (mut player, path) = start_with_answer("klink zen size=7");
    player.wait(1000);
    let points: Vec<_> = path.iter().map(|cell| player.app.locate(Seat::FIRST, *cell).unwrap()).collect();
    let far_cell = Cell::all(7).find(|cell| cell.distance(path[1]) > 2).unwrap();
    let far_point = player.app.locate(Seat::FIRST, far_cell).unwrap();

    player.pointer(Pointer::Finger(1), Phase::Down, points[0]);
    player.pointer(Pointer::Finger(1), Phase::Move, points[1]);
    player.pointer(Pointer::Finger(2), Phase::Down, far_point);
    player.pointer(Pointer::Finger(2), Phase::Up, far_point);
    player.pointer(Pointer::Finger(1), Phase::Move, points[2]);
    player.pointer(Pointer::Finger(1), Phase::Up, points[2]);
    assert_eq!(view(&player).solved, 1);
}

#[test]
fn the_answer_is_shown_after_a_skip_and_before_a_timed_out_result() {
    let (mut player, _) = start_with_answer("klink stew");
    player.key(Key::Letter('s'));
    player.wait(600);
    assert!(player.shows("It was here"));
    assert!(player.app.is_catching_up());

    player.wait_until(|player| player.snapshot().is_over());
    player.wait(1500);
    assert!(player.shows("It was here"));
    assert_eq!(player.screen(), ScreenKind::Play);

    player.wait(1500);
    assert!(player.shows("The witch is cooked"));
}

#[test]
fn a_screen_reader_is_told_the_string_the_cells_and_what_a_trace_did() {
    let (mut player, path) = start_with_answer("klink zen");
    let shape_at = |cell: &Cell| format!("{:?}", view(&player).puzzle.shape(*cell).unwrap()).to_lowercase();
    let string: Vec<String> = path.iter().map(shape_at).collect();
    assert_eq!(spoken_name(&player, "cells-0"), format!("Grid. The string to find is {}.", string.join(", ")));
    for (cell, shape) in path.iter().zip(&string) {
        assert!(spoken_name(&player, &cell_id(*cell)).starts_with(shape));
    }

    player.act(Seat::FIRST, &Action::Klink(Trace(path.clone())), Device::Keyboard);
    assert_eq!(spoken_focus(&player), cell_id(path[2]));
    assert!(spoken_name(&player, "narration-1").starts_with("Found, for 30 points. The next string is "));

    player.press("klink-skip");
    assert!(spoken_name(&player, "narration-2").starts_with("Skipped. The string was at row "));
}

#[test]
fn a_replay_draws_each_trace_from_its_first_cell_to_its_last() {
    let (mut player, path) = start_with_answer("klink zen");
    player.wait(2000);
    drag(&mut player, &path);
    player.wait(2000);
    player.end_game();
    player.wait_for(ScreenKind::Result);
    player.press_each(&["more", "watch"]);

    // A stretch of the trace is a line, whose middle lies between two cells.
    let centre = |cell: Cell| player.app.to_units(player.app.locate(Seat::FIRST, cell).unwrap());
    let middles = [0, 1].map(|step| centre(path[step]).midpoint(centre(path[step + 1])));
    let mut first_drawn_at = [None; 2];
    for frame in 0..200 {
        player.wait(16);
        for item in player.frame().layers.iter().flat_map(|layer| &layer.items) {
            let Item::Shape(shape) = item else { continue };
            if let Some(stretch) = middles.iter().position(|middle| middle.distance(shape.centre.into()) < 0.5) {
                first_drawn_at[stretch].get_or_insert(frame);
            }
        }
    }
    assert!(matches!(first_drawn_at, [Some(first), Some(second)] if first < second), "{first_drawn_at:?}");
}
