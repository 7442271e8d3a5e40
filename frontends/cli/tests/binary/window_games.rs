//! Plays each game in the real window, with real pointer and key events.

use std::time::Duration;

use std::fs;

use huebox_core::games::klink;
use huebox_core::{Action, GameId, Seat, Seed, Skill, Status, View, autoplay, log};
use huebox_tests::online::eventually;
use huebox_tests::{COUNT_IN, Device, first_slide, setup};

use crate::desktop::{Viewport, WIDE};
use crate::process::huebox;
use crate::real_window::RealWindow;

const BOTH_DEVICES: [Device; 2] = [Device::Pointer, Device::Keyboard];

#[test]
fn match3_is_played_from_home_and_its_saved_log_replays_to_the_same_score() {
    // The first Tab only shows the focus, and after More the focus is back on the main button.
    const TABS_TO_MORE: usize = 4;
    const TABS_TO_SAVE_LOG: usize = 5;

    let mut window = RealWindow::new(GameId::Match3, "", WIDE);
    window.press_each(&["game-match3", "mode-moves", "play", "lesson-skip"]);
    for device in [Device::Pointer, Device::Pointer, Device::Keyboard, Device::Keyboard] {
        window.wait_until_asleep();
        window.make_a_good_move(device);
    }
    window.press_each(&["pause", "end-game", "confirm"]);
    window.wait_until_asleep();
    // The twin made no move, so its result has other words, and its buttons are elsewhere than the window's.
    for tabs in [TABS_TO_MORE, TABS_TO_SAVE_LOG] {
        for _ in 0..tabs {
            window.desktop.key("Tab");
        }
        window.desktop.key("Return");
        window.wait_until_asleep();
    }
    let path = window.desktop.home().join("logs/match3-moves-1.jsonl");
    let saved = eventually("the saved log", || fs::read_to_string(&path).ok().filter(|text| text.ends_with('\n')));

    let live = window.stored().outcome(Seat::FIRST);
    assert!(live.moves == 4 && live.score >= 12);
    assert!(saved.ends_with(&format!("\"end\":{{\"status\":\"ended\",\"score\":{}}}}}\n", live.score)), "{saved}");
    assert_eq!(log::replay(saved.as_bytes()).unwrap().outcome(Seat::FIRST), live);
    let report = huebox().arg("replay").arg(&path).output().unwrap();
    assert!(String::from_utf8(report.stdout).unwrap().contains(&format!("ended, score {}", live.score)));
}

#[test]
fn klink_is_played_by_drag_and_by_keyboard() {
    for words in ["klink classic length=5", "klink stew length=9 size=4", "klink zen size=7"] {
        let mut window = RealWindow::playing(words, 4, WIDE);
        for device in BOTH_DEVICES {
            window.make_a_good_move(device);
        }
        window.act(Seat::FIRST, &Action::Klink(klink::Action::Skip), Device::Keyboard);
        assert!(window.stored().outcome(Seat::FIRST).score >= 65, "{words}");
    }
}

#[test]
fn switch_is_won_by_swipes_and_keys() {
    let plays = [
        ("switch classic", 31, Status::Won),
        ("switch elements", 4, Status::Playing),
        ("switch dice", 4, Status::Playing),
        ("switch trial size=4", 4, Status::Playing),
    ];
    for (words, most_moves, status) in plays {
        let mut window = RealWindow::playing(words, 7, WIDE);
        for device in BOTH_DEVICES.into_iter().cycle().take(most_moves) {
            if !window.stored().is_over() {
                window.make_a_good_move(device);
            }
        }
        assert_eq!(window.stored().outcome(Seat::FIRST).status, status, "{words}");
    }
}

#[test]
fn two_players_share_one_keyboard_in_versus() {
    let mut window = RealWindow::playing("switch versus", 7, WIDE);
    assert_eq!(window.stored().legal(Seat::FIRST), [], "it counts in first");
    std::thread::sleep(Duration::from_millis(COUNT_IN.0) + Duration::from_secs(1));
    window.twin.wait(COUNT_IN.0);
    for (seat, device) in [(0, Device::Keyboard), (1, Device::Keyboard), (1, Device::Pointer), (0, Device::Pointer)] {
        let slide = first_slide(window.stored(), Seat(seat));
        window.act(Seat(seat), &slide, device);
    }
    assert_eq!(window.stored().outcome(Seat(1)).moves, 2);
}

#[test]
fn clench_is_played_wide_and_upright_by_pointer_and_by_keyboard() {
    let upright = Viewport { pixels: [400, 720], scale: 1.0 };
    for (words, viewport) in [("clench classic size=14", WIDE), ("clench survival size=4 speed=1", upright)] {
        let mut window = RealWindow::playing(words, 4, viewport);
        let toggles = window.stored().legal(Seat::FIRST);
        for device in BOTH_DEVICES {
            window.act(Seat::FIRST, toggles.first().unwrap(), device);
            window.act(Seat::FIRST, toggles.last().unwrap(), device);
        }
        assert_eq!(window.stored().entries().len(), 4);
    }
}

/// Returns a view as text, up to where a room gives its time, since the window's clock and its twin's differ.
fn without_time(view: &View) -> String {
    view.to_string().split("hints").next().unwrap().to_owned()
}

#[test]
fn kromatika_is_played_by_pointer_and_by_keyboard() {
    let plays = [
        ("kromatika story relaxed=true", 3),
        ("kromatika room land=woad", 2),
        ("kromatika duel", 3),
        ("kromatika duel-turns", 2),
    ];
    for (words, actions) in plays {
        let recorded = autoplay(setup(words), Seed(4), Skill::Best);
        for device in BOTH_DEVICES {
            let mut window = RealWindow::playing(words, 4, WIDE);
            // The play is open once it is stored.
            window.stored();
            if window.twin.has("kromatika-skip-scene") {
                window.press("kromatika-skip-scene");
            }
            for (done, entry) in recorded.entries()[..actions].chunks(1).enumerate() {
                // The twin finds the gestures, and the window is given the same.
                window.twin.made.clear();
                window.twin.follow(entry, device);
                window.desktop.wait_out_double_press();
                for gesture in &window.twin.made {
                    window.desktop.perform(gesture);
                }
                let play =
                    eventually("the action", || Some(window.stored()).filter(|play| play.entries().len() > done));
                let twins_view = &window.twin.snapshot().view;
                assert_eq!(without_time(&play.view(Seat::FIRST)), without_time(twins_view), "{words} by {device:?}");
            }
            if words.contains("room") {
                // The second find earns 25 more if the machine was quick enough.
                let score = window.stored().outcome(Seat::FIRST).score;
                assert!([200, 225].contains(&score), "{score}");
            }
        }
    }
}
