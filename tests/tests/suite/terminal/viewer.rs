//! The replay viewer in the terminal.

use huebox_client::{HostRequest, Opening, ScreenKind};
use huebox_core::{Seat, Seed, Setup, Skill, autoplay, log};
use huebox_terminal::ratatui::crossterm::event::KeyCode;
use huebox_tests::Typist;

use super::common::{SEED, SMALL, end_game, moves, playing};

/// Ends a play after three moves, and opens its replay from the result.
fn watching() -> Typist {
    let mut typist = playing("match3 moves", 3);
    typist.wait(1000);
    end_game(&mut typist);
    typist.choose("watch");
    assert!(typist.client().is_on(ScreenKind::Watch));
    typist
}

#[test]
fn a_replay_is_paused_stepped_and_wound_by_its_keys() {
    let mut typist = watching();
    typist.type_text(" ");
    assert!(!typist.client().replay().unwrap().is_playing());
    typist.key(KeyCode::Right);
    typist.key(KeyCode::Right);
    assert_eq!(moves(&typist), 2);
    typist.key(KeyCode::Left);
    assert_eq!(moves(&typist), 1);
    typist.type_text("0");
    assert_eq!(moves(&typist), 0);

    typist.key(KeyCode::Up);
    typist.type_text(" ");
    let length = typist.client().replay().unwrap().length();
    typist.wait(length.0 / 2 + 1);
    assert!(typist.snapshot().is_over(), "at twice the speed, it ends in half the time");
    typist.key(KeyCode::Esc);
    assert!(typist.client().is_on(ScreenKind::Result));
}

#[test]
fn a_click_on_the_bar_winds_the_replay() {
    let mut typist = watching();
    typist.click("play-or-pause");
    let bar = typist.app.place_of("seek").unwrap();
    let screen = typist.screen();
    let bars_line = screen.lines().nth(bar.y.into()).unwrap();
    let bar_length = bars_line.matches(['━', '┄']).count() as u16;
    let last_column = bar.x + bar_length - 1;
    typist.stroke(&[[last_column, bar.y]]);
    assert_eq!(moves(&typist), 3);
    typist.click("seek");
    assert_eq!(moves(&typist), 0);
}

#[test]
fn a_replay_is_saved_and_taken_over() {
    let mut typist = watching();
    typist.click("step-on");
    typist.type_text("s");
    let Some(HostRequest::SaveLog { log, .. }) = typist.app.client_mut().take_host_requests().pop() else {
        panic!("no log is to be saved")
    };
    assert_eq!(log::replay(log.as_bytes()).unwrap().outcome(Seat::FIRST).moves, 3);

    typist.type_text("t");
    assert!(typist.client().replay().is_none());
    assert!(!typist.snapshot().is_watched);
    assert_eq!(moves(&typist), 1);
}

#[test]
fn a_score_opens_its_replay() {
    let mut typist = playing("match3 endless", 3);
    end_game(&mut typist);
    for id in ["home", "scores", "watch-1"] {
        typist.choose(id);
    }
    assert!(typist.client().is_on(ScreenKind::Watch));
    typist.key(KeyCode::Esc);
    assert_eq!(typist.app.focused_id().unwrap(), "watch-1");
}

#[test]
fn every_mode_is_watched_to_its_end() {
    for setup in Setup::every_mode() {
        let recorded = autoplay(setup.clone(), Seed(SEED), Skill::Good);
        let mut typist = Typist::new(SMALL);
        typist.app.client_mut().open(Opening::Replay(Box::new(recorded.clone())));
        for _ in 0..=20 {
            typist.wait(recorded.now().0 / 20 + 1);
        }
        assert_eq!(typist.snapshot().outcomes[0], recorded.outcome(Seat::FIRST), "{setup}");
    }
}
