//! How the terminal's screens look. None of these lists the games, so a new game changes none.

use huebox_terminal::ratatui::crossterm::event::KeyCode;

use huebox_tests::{Typist, actions_until};

use super::common::{SEED, SMALL, playing};
use crate::kromatika_moments::has_won_a_room;
use crate::paths::workspace;

#[track_caller]
fn assert_snapshot(name: &str, typist: &Typist) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(workspace().join("tests/snapshots/terminal"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, typist.screen()));
}

#[test]
fn each_page_matches_its_snapshot() {
    let mut typist = Typist::new(SMALL);
    for (id, name) in [("code", "code"), ("online", "connect"), ("settings", "settings")] {
        typist.choose(id);
        assert_snapshot(name, &typist);
        typist.key(KeyCode::Esc);
    }
    typist.choose("game-kromatika");
    assert_snapshot("setup", &typist);
    typist.choose("help");
    assert_snapshot("rules", &typist);

    let mut typist = playing("match3 moves", 1);
    typist.type_text("p");
    assert_snapshot("pause", &typist);
    typist.choose("end-game");
    assert_snapshot("question", &typist);
}

#[test]
fn each_board_matches_its_snapshot() {
    /// By then any remark has gone.
    const SETTLING_TIME: u64 = 2300;
    for (name, words, moves) in [
        ("klink", "klink classic", 2),
        ("klink-big", "klink stew size=7 length=9", 1),
        ("switch", "switch dice elements=true", 3),
        ("switch-versus", "switch versus size=4", 6),
        ("clench", "clench classic size=14", 5),
        ("kromatika-map", "kromatika story", actions_until("kromatika story", SEED, has_won_a_room) + 1),
        ("kromatika-room", "kromatika room", 0),
        ("kromatika-duel", "kromatika duel", 7),
        ("match3", "match3 moves", 9),
    ] {
        let mut typist = playing(words, moves);
        typist.wait(SETTLING_TIME);
        assert_snapshot(name, &typist);
    }
}
