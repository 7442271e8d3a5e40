//! Klink It in the terminal: going back along a trace, and the answer after a skip.

use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::Typist;

use super::common::{assert_shows, moves, playing};

/// Counts the cells of the trace, each of which has a double frame.
fn traced_cells(typist: &Typist) -> usize {
    typist.screen().matches('╔').count()
}

#[test]
fn a_trace_goes_back_one_step_at_a_time() {
    let mut typist = playing("klink zen length=5", 0);
    typist.type_text(" ");
    for arrow in [KeyCode::Up, KeyCode::Left, KeyCode::Down] {
        typist.key(arrow);
    }
    assert_eq!(traced_cells(&typist), 4);

    // The first cell is to the right of the last, and the one before the last is above it.
    typist.key(KeyCode::Right);
    assert_eq!(traced_cells(&typist), 4);
    typist.key(KeyCode::Up);
    assert_eq!(traced_cells(&typist), 3);
}

#[test]
fn a_skip_shows_the_answer_and_a_second_one_only_puts_it_away() {
    let mut typist = playing("klink zen", 0);
    typist.type_text("s");
    assert_shows(&typist, "It was here");
    assert_eq!(traced_cells(&typist), 3);

    typist.type_text("s");
    assert_eq!(traced_cells(&typist), 0);
    assert_eq!(moves(&typist), 1);
}
