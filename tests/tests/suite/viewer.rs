//! The replay viewer, in the window.

use huebox_client::{HostRequest, Opening, ScreenKind};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::input::Key;
use huebox_core::{Dir, Millis, Seat, Seed, Skill, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

use crate::fixtures::fixtures;
use crate::window::{PAR_23_SEED, WIDE, moves};

#[test]
fn the_viewer_plays_pauses_steps_scrubs_and_exports() {
    let recorded = autoplay(setup("match3 moves"), Seed(3), Skill::Good);
    let times: Vec<u64> = recorded.entries().iter().map(|entry| entry.at.0).collect();
    let view_at = |time| recorded.at(Millis(time)).unwrap().view(Seat::FIRST);
    let mut player = Player::new(WIDE);
    player.frame_time = 50;
    player.open(Opening::Replay(Box::new(recorded.clone())));

    player.wait(times[4] + 60);
    player.key(Key::Space);
    player.wait(20_000);
    assert_eq!(moves(&player), 5);
    player.press_each(&["step-on", "step-on"]);
    assert_eq!(moves(&player), 7);
    player.key(Key::Arrow(Dir::Left));
    assert_eq!(player.snapshot().view, view_at(times[5]));

    player.press_each(&["speed", "speed", "play-or-pause"]);
    player.wait((times[25] - times[5]) / 4 + 60);
    assert!(player.shows("4×"));
    assert_eq!(moves(&player), 26);

    player.make(Gesture::Stroke(vec![player.control("timeline"), player.control("save-log")]));
    assert!(player.snapshot().is_over() && !player.has("take-over"));
    player.key(Key::Letter('5'));
    assert_eq!(player.snapshot().view, view_at(times[99] / 2));

    player.press("save-log");
    let saved = HostRequest::SaveLog { name: "match3-moves".to_owned(), log: log::export(&recorded) };
    assert_eq!(player.host_requests(), [saved]);
}

#[test]
fn every_fixture_can_be_watched_to_its_end() {
    for (name, recorded) in fixtures() {
        let mut player = Player::new(WIDE);
        player.frame_time = 400;
        player.open(Opening::Replay(Box::new(recorded.clone())));
        // Three steps faster is eight times the speed.
        for _ in 0..3 {
            player.key(Key::Arrow(Dir::Up));
        }
        player.wait(recorded.now().0 / 8 + 2000);
        assert_eq!(player.snapshot().outcomes[0], recorded.outcome(Seat::FIRST), "{name}");
    }
}

#[test]
fn a_replay_that_is_taken_over_goes_on_unranked_and_leaves_the_original_alone() {
    let recorded = autoplay(setup("switch classic"), Seed(PAR_23_SEED), Skill::Best);
    let mut player = Player::new(WIDE);
    player.play_out(setup("switch classic"), PAR_23_SEED, Skill::Best);
    let original = player.snapshot().outcomes[0];

    player.press_each(&["more", "watch", "step-on", "step-on", "take-over"]);
    for entry in &recorded.entries()[2..] {
        let Step::Do(action) = &entry.step else { panic!("the bot gave up") };
        player.act(Seat::FIRST, action, Device::Keyboard);
    }
    player.wait_for(ScreenKind::Result);
    assert!(player.snapshot().outcomes[0].time < original.time);
    assert!(player.shows("not ranked"));
    let taken_over = log::replay(player.save_log().as_bytes()).unwrap();
    assert_eq!(taken_over.entries()[2].step, Step::Assist(Assist::Pause));

    player.press_each(&["home", "scores"]);
    assert!(player.has("watch-1") && !player.has("watch-2"));
}
