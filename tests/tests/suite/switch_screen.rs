//! Switch's board: refused swipes, the ghost, rivals, and keys that run ahead of a slow arcade.

use huebox_client::ScreenKind;
use huebox_core::doubles::MemoryStore;
use huebox_core::log::Step;
use huebox_core::ports::frame::Item;
use huebox_core::{Cell, Millis, Seat, Seed, Skill, Status, View, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

const WIDE: [u32; 2] = [1280, 800];

#[test]
fn a_swipe_that_misses_the_gap_says_why_and_is_not_counted() {
    let mut player = Player::new(WIDE);
    player.start(setup("switch dice"), 1);
    let View::Switch(view) = &player.snapshot().view else { panic!("not Switch") };
    let far = Cell::all(3).find(|cell| cell.distance(view.seats[0].gap()) == 2).unwrap();
    let [x, y] = player.app.locate(Seat::FIRST, far).unwrap();
    player.make(Gesture::Stroke(vec![[x, y], [x + 90.0, y + 20.0]]));
    player.wait(200);
    assert!(player.shows("only slide into the gap") && player.snapshot().outcomes[0].moves == 0);
    let solids =
        player.frame().layers.iter().flat_map(|layer| &layer.items).filter(|item| matches!(item, Item::Solid(_)));
    assert_eq!(solids.count(), 8);
}

#[test]
fn keys_pressed_faster_than_a_slow_arcade_answers_all_land() {
    let recorded = autoplay(setup("switch classic"), Seed(1), Skill::Best);
    let mut player = Player::returning(WIDE, MemoryStore::default(), Millis(400));
    player.start(setup("switch classic"), 1);
    for entry in recorded.entries() {
        let Step::Do(action) = &entry.step else { panic!("a bot only slides") };
        player.act(Seat::FIRST, action, Device::Keyboard);
        player.wait(60);
    }
    player.wait(1000);
    assert_eq!(player.snapshot().outcomes[0].status, Status::Won);
}

#[test]
fn the_ghost_is_the_best_run_on_that_seed_and_keeps_its_time() {
    let runs = [Skill::Good, Skill::Best, Skill::Random].map(|skill| autoplay(setup("switch trial"), Seed(50), skill));
    let mut player = Player::new(WIDE);
    player.frame_time = 200;
    for run in &runs {
        player.start(setup("switch trial"), 50);
        player.follow(run.entries(), Device::Keyboard);
        player.wait_until(|player| player.screen() == ScreenKind::Result);
    }
    player.press("race-ghost");
    player.wait(9000);
    assert_eq!(player.snapshot().ghost, Some(runs[1].at(Millis(9000)).unwrap().view(Seat::FIRST)));
    assert!(player.shows("Ghost"));
    player.press("pause");
    player.press_each(&["end-game", "confirm"]);
    player.press("play-again");
    assert_eq!(player.snapshot().ghost, None);
}

#[test]
fn each_bot_beats_a_player_who_stands_still_and_is_still_there_after_continue() {
    for skill in Skill::ALL {
        let mut player = Player::new(WIDE);
        player.open(huebox_client::Opening::Play(huebox_core::ports::Command::Start {
            setup: setup("switch versus"),
            seed: Some(Seed(1)),
            rival: Some(skill),
        }));
        player.wait(3000);
        player.go_home();
        let mut player = Player::returning(WIDE, player.store, Millis::ZERO);
        player.frame_time = 200;
        player.press("continue-switch");
        player.press("resume");
        player.wait_until(|player| player.screen() == ScreenKind::Result);
        assert!(player.shows("The bot wins") && player.snapshot().rival == Some(skill));
    }
}
