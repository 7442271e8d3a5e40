//! The window's way from home through a play to its result, in every mode, driven by input alone.

use huebox_client::{HostRequest, ScreenKind};
use huebox_core::ports::input::{Input, Key, Phase, Pointer};
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_core::{Cell, Dir, GameId, Seat, Seed, Setup, Skill, autoplay, log};
use huebox_screens::Needs;
use huebox_tests::{Device, Player, setup};

use crate::window::{LONG_FRAME, PAR_23_SEED, WIDE, moves, shapes_drawn, start};

#[test]
fn every_mode_is_played_to_its_result_by_pointer_and_by_keyboard() {
    let ways =
        [(Device::Pointer, [1920, 1200], 1.5), (Device::Pointer, [720, 1280], 2.0), (Device::Keyboard, WIDE, 1.0)];
    for setup in Setup::every_mode() {
        // The good bot guesses wildly, and over a whole story the keyboard's grace makes some of its misses no misses.
        let skill = if setup.mode().name == "story" { Skill::Best } else { Skill::Good };
        let recorded = autoplay(setup.clone(), Seed(2), skill);
        let expected = recorded.outcome(Seat::FIRST);
        for (device, size, scale) in ways {
            eprintln!("{setup} by {device:?} at {size:?}");
            let mut player = Player::new(size);
            player.frame_time = LONG_FRAME;
            player.input(Input::Resized { size, scale });
            player.start(setup.clone(), 2);
            player.follow(recorded.entries(), device);
            player.catch_up();
            player.wait_for(ScreenKind::Result);

            let played = log::replay(player.save_log().as_bytes()).unwrap().outcome(Seat::FIRST);
            assert_eq!((played.status, played.score, played.moves), (expected.status, expected.score, expected.moves));
            assert!(!player.notes.take().is_empty());
            player.wait(5000);
            let at_rest = Needs { redraw: false, update_after: None, text_caret: None };
            assert_eq!(player.app.update(), at_rest, "a result comes to rest");
        }
    }
}

#[test]
fn a_new_player_is_in_any_game_in_two_clicks_and_escape_leads_back() {
    for &game in GameId::ALL {
        let mut player = Player::new(WIDE);
        player.press_each(&[&format!("game-{game}"), "play"]);
        assert_eq!(player.screen(), ScreenKind::Play);
        assert_eq!(player.snapshot().setup.game(), game);

        player.key(Key::Letter('p'));
        for screen in [ScreenKind::Pause, ScreenKind::Play, ScreenKind::Setup, ScreenKind::Home] {
            assert_eq!(player.screen(), screen);
            player.key(Key::Escape);
        }
    }
}

#[test]
fn the_keyboard_alone_chooses_a_mode_and_an_option() {
    let mut player = Player::new(WIDE);
    player.press("game-match3");
    player.tab_to("mode-moves");
    player.key(Key::Space);
    player.choose("custom", Device::Keyboard);
    player.tab_to("option-size-previous");
    player.key(Key::Arrow(Dir::Right));
    player.key(Key::Enter);
    for _ in 0..5 {
        player.key(Key::Arrow(Dir::Down));
    }
    player.key(Key::Enter);
    assert_eq!(player.snapshot().setup, setup("match3 moves size=9"));
}

#[test]
fn losing_focus_pauses_the_clock_and_covers_the_board() {
    let mut player = start("match3 timed");
    player.wait(2000);
    let shapes_with_board = shapes_drawn(&player);

    player.input(Input::Away);
    player.wait(60_000);
    assert_eq!(player.screen(), ScreenKind::Pause);
    assert!(shapes_drawn(&player) < shapes_with_board / 3);

    player.press("resume");
    player.wait(500);
    assert!(player.shows("2:58"), "{:?}", player.texts());
}

#[test]
fn a_drag_does_not_outlive_a_pause_and_a_held_key_makes_no_move() {
    for words in ["match3 endless", "switch classic", "klink zen"] {
        let mut player = start(words);
        player.wait(1000);
        let second_row = [0, 1, 2].map(|column| player.app.locate(Seat::FIRST, Cell::new(1, column)).unwrap());
        player.pointer(Pointer::Mouse, Phase::Down, second_row[0]);
        player.key(Key::Letter('p'));
        player.key(Key::Letter('p'));
        player.notes.take();

        player.pointer(Pointer::Mouse, Phase::Move, second_row[1]);
        player.pointer(Pointer::Mouse, Phase::Move, second_row[2]);
        for dir in Dir::ALL {
            player.input(Input::Repeat(Key::Arrow(dir)));
        }
        assert_eq!(moves(&player), 0, "{words}");
        // Match 3's tile is still selected, so an arrow tries a swap that makes no match.
        assert!(words.starts_with("match3") || player.notes.take().is_empty(), "{words}");
    }
}

#[test]
fn home_offers_continue_and_the_best_score_to_a_returning_player() {
    let recorded = autoplay(setup("match3 moves"), Seed(1), Skill::Good);
    let mut player = Player::new(WIDE);
    assert!(!player.has("continue-match3") && !player.shows("Best"));
    player.start(setup("match3 moves"), 1);
    player.follow(&recorded.entries()[..2], Device::Pointer);
    player.wait(3000);
    let left_at = player.snapshot().clone();

    let mut player = Player::returning(WIDE, player.store);
    player.press("continue-match3");
    assert_eq!(player.screen(), ScreenKind::Pause);
    assert_eq!(player.snapshot().view, left_at.view);
    player.press_each(&["end-game", "confirm"]);
    player.wait(1000);
    assert!(player.shows("Bronze takes") && !player.shows("New record"), "a first result beats nothing");

    player.press("home");
    assert!(player.shows(&format!("Best {} · Moves", left_at.outcomes[0].score)), "{:?}", player.texts());
    assert!(!player.has("continue-match3"));
}

#[test]
fn a_still_screen_asks_for_no_frames_and_a_clock_for_one_a_second() {
    for (words, frames) in [("match3 endless", 0), ("match3 timed", 10)] {
        let mut player = start(words);
        // By then the one nudge that an idle player gets is over.
        player.wait(10_500);
        let frames_before = player.frames_drawn;
        player.pointer(Pointer::Mouse, Phase::Move, [3.0, 3.0]);
        player.wait(10_000);
        assert_eq!(player.frames_drawn - frames_before, frames, "{words}");
    }
}

#[test]
fn muting_silences_the_game_and_is_remembered() {
    let mut player = Player::new(WIDE);
    player.press_each(&["sound", "settings"]);
    assert_eq!(player.notes.take(), []);
    assert!(matches!(player.host_requests().pop(), Some(HostRequest::SaveSettings(settings)) if settings.muted));
}

#[test]
fn a_store_that_fails_is_owned_up_to_and_the_game_goes_on() {
    let mut player = Player::new(WIDE);
    player.store.fail_writes(Some("the disk is full"));
    player.start(setup("match3 moves"), 1);
    player.wait(300);
    assert!(player.shows("cannot be saved: the disk is full"));
    assert_eq!(player.screen(), ScreenKind::Play);
}

#[test]
fn a_play_that_was_closed_while_the_store_failed_is_stored_when_it_works_again() {
    let mut player = Player::new(WIDE);
    player.store.fail_writes(Some("the disk is full"));
    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    assert!(player.shows("cannot be saved: the disk is full"));
    player.press("home");
    player.store.fail_writes(None);
    player.start(setup("klink zen"), 1);
    assert_eq!(player.store.list(Listing::Bests { player: PlayerId::LOCAL }, 0..9).unwrap().len(), 1);
}
