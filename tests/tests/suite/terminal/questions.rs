//! What keeps a slip in the terminal from losing anything: the questions, and the presses that are ignored.

use huebox_client::ScreenKind;
use huebox_core::Status;
use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::Typist;
use huebox_text::text;

use super::common::{assert_shows, moves, playing};

/// Checks that the question with a Fluent key is up, and that Enter, pressed with no thought, says no to it.
#[track_caller]
fn refuse(typist: &mut Typist, fluent_key: &str) {
    assert_shows(typist, &text!(&format!("{fluent_key}-title")));
    typist.wait(1000);
    typist.key(KeyCode::Enter);
    assert!(!typist.client().is_asking());
}

#[test]
fn end_game_asks_first() {
    let mut typist = playing("kromatika story", 3);
    typist.type_text("p");
    typist.choose("end-game");
    refuse(&mut typist, "ask-end-game");
    assert!(!typist.snapshot().is_over());
    assert_eq!(typist.app.focused_id().unwrap(), "end-game");

    typist.choose("end-game");
    typist.choose("confirm");
    assert_eq!(typist.snapshot().outcomes[0].status, Status::Ended);
}

#[test]
fn restart_asks_first_and_deals_the_same_again() {
    let mut typist = playing("match3 moves", 2);
    let seed = typist.snapshot().seed;
    typist.type_text("p");
    typist.choose("restart");
    refuse(&mut typist, "ask-restart");
    assert_eq!(moves(&typist), 2);

    typist.choose("restart");
    typist.choose("confirm");
    assert!(typist.client().is_playing());
    assert_eq!(moves(&typist), 0);
    assert_eq!(typist.snapshot().seed, seed);
}

#[test]
fn a_new_game_asks_before_it_replaces_an_unfinished_one() {
    let mut typist = playing("match3 moves", 2);
    typist.key(KeyCode::Esc);
    assert_eq!(typist.app.focused_id().unwrap(), "continue");
    typist.choose("play");
    refuse(&mut typist, "ask-new-game");
    assert!(typist.has_item("continue"));

    typist.choose("play");
    typist.choose("confirm");
    assert!(typist.client().is_playing());
    assert_eq!(moves(&typist), 0);
}

#[test]
fn the_first_hint_asks_with_the_board_covered_and_its_key_confirms() {
    let mut typist = playing("match3 timed", 1);
    typist.type_text("h");
    assert!(!typist.snapshot().running);
    assert!(!typist.screen().contains('♥'));
    refuse(&mut typist, "ask-hint");
    assert!(typist.snapshot().running);
    assert!(!typist.snapshot().assisted);

    typist.type_text("hh");
    assert!(typist.snapshot().assisted);
    typist.type_text("h");
    assert!(!typist.client().is_asking());
}

#[test]
fn a_doubled_enter_on_resume_turns_no_card() {
    let mut typist = playing("kromatika duel", 0);
    typist.type_text("p");
    typist.choose("resume");
    typist.wait(100);
    typist.key(KeyCode::Enter);
    assert!(typist.client().is_playing());
    assert_eq!(moves(&typist), 0);

    typist.wait(1000);
    typist.key(KeyCode::Enter);
    assert_eq!(moves(&typist), 1);
}

#[test]
fn a_double_click_on_resume_turns_no_card() {
    let mut typist = playing("kromatika duel", 0);
    typist.type_text("p");
    let resume = typist.app.place_of("resume").unwrap();
    let place = [resume.x, resume.y];
    typist.stroke(&[place]);
    typist.wait(100);
    typist.stroke(&[place]);
    assert!(typist.client().is_playing());
    assert_eq!(moves(&typist), 0);

    typist.wait(1000);
    typist.stroke(&[place]);
    assert_eq!(moves(&typist), 1);
}

#[test]
fn tapping_space_as_time_runs_out_does_not_skip_the_result() {
    let mut typist = playing("klink classic", 0);
    typist.wait(59_000);
    // The tapping outlasts the last second, and the answer that is shown before the result.
    for _ in 0..30 {
        typist.wait(150);
        typist.type_text(" ");
    }
    assert!(typist.client().is_on(ScreenKind::Result));

    typist.wait(1000);
    typist.type_text(" ");
    assert!(typist.client().is_on(ScreenKind::CountIn));
}
