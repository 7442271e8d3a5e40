//! The lessons, in the window.

use huebox_client::{ScreenKind, games};
use huebox_core::ports::input::Key;
use huebox_core::ports::{Listing, PlayerId, Store};
use huebox_core::{GameId, Setup};
use huebox_tests::{Device, Player, experienced, setup};

use crate::window::{LONG_FRAME, WIDE};

fn stored_plays(player: &Player) -> usize {
    player.store.list(Listing::Seated { player: PlayerId::LOCAL }, 0..usize::MAX).unwrap().len()
}

#[test]
fn every_lesson_comes_once_before_a_first_play_and_is_finished_by_making_its_moves() {
    let lessons_in_all: usize = GameId::ALL.iter().map(|game| games::profile(*game).lessons().len()).sum();
    for (device, size) in [(Device::Pointer, [400, 860]), (Device::Keyboard, WIDE)] {
        let mut player = Player::newcomer(size);
        player.frame_time = 100;
        let mut lessons_taken = 0;
        for (plays_before, wanted) in Setup::every_mode().filter(|setup| !setup.mode().is_journey()).enumerate() {
            let game = format!("game-{}", wanted.game());
            let mode = format!("mode-{}", wanted.mode().name);
            player.choose_each(&[&game, &mode, "play"], device);
            while player.has("lesson-skip") {
                player.wait(30_000);
                assert!(player.has("lesson-skip"), "{wanted}: waiting finishes no lesson");
                player.study(device);
                assert_eq!(stored_plays(&player), plays_before, "a lesson is not stored");
                player.choose("lesson-go-on", device);
                lessons_taken += 1;
            }
            assert_eq!(player.snapshot().setup.mode(), wanted.mode());
            assert!(player.snapshot().running);
            player.go_home();
        }
        assert_eq!(lessons_taken, lessons_in_all);
        assert_eq!(player.app.client().settings().taught, experienced().taught);
    }
}

#[test]
fn a_lesson_waits_for_a_mode_that_needs_it() {
    let mut player = Player::newcomer(WIDE);
    player.press_each(&["game-switch", "mode-dice", "play", "lesson-skip"]);
    assert_eq!(player.app.client().lesson().unwrap().lesson.name, "switch-dice");
    player.press("lesson-skip");
    assert!(!player.has("lesson-skip"));

    player.key(Key::Escape);
    player.press_each(&["mode-versus", "play"]);
    assert_eq!(player.app.client().lesson().unwrap().lesson.name, "switch-elements");
}

#[test]
fn a_lesson_can_be_skipped_and_taken_again_and_waits_for_a_slow_reader() {
    let mut player = Player::newcomer(WIDE);
    player.frame_time = LONG_FRAME;
    player.press_each(&["game-clench", "play", "lesson-skip"]);
    assert!(!player.has("lesson-skip"));
    assert_eq!(player.snapshot().setup, setup("clench classic"));
    player.key(Key::Escape);
    player.press("play");
    assert!(!player.has("lesson-skip"));

    player.press_each(&["pause", "help"]);
    assert!(player.shows(&huebox_text::text!("rule-clench-junction-about")));
    player.press("lesson-clench");
    player.wait(150_000);
    assert!(player.has("lesson-skip") && player.snapshot().running);
    player.study(Device::Pointer);
    player.press("done");
    assert_eq!(player.screen(), ScreenKind::Setup);
}
