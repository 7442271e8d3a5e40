//! Plays in the real window, with real pointer and key events.

use std::fs;
use std::time::Duration;

use huebox_core::games::klink;
use huebox_core::games::switch::{self, SwitchBot};
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::input::Key;
use huebox_core::{Action, Bot, Events, GameId, Play, Rng, Seat, Seed, Skill, Status, View, autoplay};
use huebox_tests::{Device, Gesture, Player, setup};

use crate::desktop::{Desktop, eventually};
use crate::sitting::Sitting;

#[test]
fn match3_is_played_from_home_and_its_saved_log_replays_to_the_same_score() {
    let mut sitting = Sitting::new(GameId::Match3, "", [1280, 800], 1.0);
    ["game-match3", "mode-moves", "play", "lesson-skip"].into_iter().for_each(|label| sitting.press(label));
    for device in [Device::Pointer, Device::Pointer, Device::Keyboard, Device::Keyboard] {
        sitting.rest();
        sitting.follow_hint(device);
    }
    ["pause", "end-game", "confirm"].into_iter().for_each(|label| sitting.press(label));
    sitting.rest();
    sitting.press("save-log");
    let path = sitting.desktop.home().join("logs/match3-moves-1.jsonl");
    let saved = eventually("the saved log", || fs::read_to_string(&path).ok().filter(|text| text.ends_with('\n')));

    let live = sitting.stored().outcome(Seat::FIRST);
    assert!(live.moves == 4 && live.score >= 12);
    assert!(saved.ends_with(&format!("\"end\":{{\"status\":\"ended\",\"score\":{}}}}}\n", live.score)), "{saved}");
    assert_eq!(log::replay(saved.as_bytes()).unwrap().outcome(Seat::FIRST), live);
    let report = crate::huebox().arg("replay").arg(&path).output().unwrap();
    assert!(String::from_utf8(report.stdout).unwrap().contains(&format!("ended, score {}", live.score)));
}

#[test]
fn klink_is_played_by_drag_and_by_keyboard() {
    for words in ["klink classic length=5", "klink stew length=9 size=4", "klink zen size=7"] {
        let mut sitting = Sitting::playing(words, 4, [1280, 800], 1.0);
        [Device::Pointer, Device::Keyboard].into_iter().for_each(|device| sitting.follow_hint(device));
        sitting.act(Seat::FIRST, &Action::Klink(klink::Action::Skip), Device::Keyboard);
        assert!(sitting.stored().outcome(Seat::FIRST).score >= 65, "{words}");
    }
}

#[test]
fn switch_is_won_by_swipes_and_keys() {
    for (words, moves) in
        [("switch classic", 31), ("switch elements", 4), ("switch dice", 4), ("switch trial size=4", 4)]
    {
        let mut sitting = Sitting::playing(words, 7, [1280, 800], 1.0);
        for device in [Device::Pointer, Device::Keyboard].into_iter().cycle().take(moves) {
            if !sitting.stored().is_over() {
                sitting.follow_hint(device);
            }
        }
        assert_eq!(sitting.stored().outcome(Seat::FIRST).status == Status::Won, moves == 31, "{words}");
    }
}

#[test]
fn two_players_share_one_keyboard_in_versus() {
    let mut sitting = Sitting::playing("switch versus", 7, [1280, 800], 1.0);
    for (seat, device) in [(0, Device::Keyboard), (1, Device::Keyboard), (1, Device::Pointer), (0, Device::Pointer)] {
        sitting.act(Seat(seat), &sitting.stored().legal(Seat(seat))[0], device);
    }
}

#[test]
fn clench_is_played_wide_and_upright_by_pointer_and_by_keyboard() {
    for (words, size) in [("clench classic size=14", [1280, 800]), ("clench survival size=4 speed=1", [400, 720])] {
        let mut sitting = Sitting::playing(words, 4, size, 1.0);
        let junctions = sitting.stored().legal(Seat::FIRST);
        for device in [Device::Pointer, Device::Keyboard] {
            [&junctions[0], &junctions[junctions.len() - 1]]
                .into_iter()
                .for_each(|toggle| sitting.act(Seat::FIRST, toggle, device));
        }
    }
}

#[test]
fn kromatika_is_played_by_pointer_and_by_keyboard() {
    for (words, actions) in [
        ("kromatika story relaxed=true", 3),
        ("kromatika room land=woad", 2),
        ("kromatika duel", 3),
        ("kromatika duel-turns", 2),
    ] {
        for device in [Device::Pointer, Device::Keyboard] {
            let mut sitting = Sitting::playing(words, 4, [1280, 800], 1.0);
            if sitting.twin.shows("Skip") {
                sitting.stored();
                sitting.press("Skip");
            }
            for (count, entry) in autoplay(setup(words), Seed(4), Skill::Best).entries()[..actions].iter().enumerate() {
                // The twin finds the gestures, and the window is given the same.
                sitting.stored();
                sitting.twin.made.clear();
                sitting.twin.follow(std::slice::from_ref(entry), device);
                sitting.twin.made.iter().for_each(|gesture| sitting.desktop.make(gesture));
                let play =
                    eventually("the action", || Some(sitting.stored()).filter(|play| play.entries().len() > count));
                let [live, twin] =
                    [play.view(Seat::FIRST), sitting.twin.snapshot().view.clone()].map(|view| view.to_string());
                // The two clocks differ, and a room gives its time last.
                assert_eq!(live.split("hints").next(), twin.split("hints").next(), "{words} by {device:?}");
            }
            assert!(!words.contains("room") || sitting.stored().outcome(Seat::FIRST).score == 200);
        }
    }
}

#[test]
fn the_pointer_lands_true_at_scales_of_one_and_a_half_and_two() {
    for (size, scale) in [([1500, 960], 1.5), ([720, 1280], 2.0)] {
        let mut sitting = Sitting::playing("match3 moves", 4, size, scale);
        sitting.rest();
        sitting.follow_hint(Device::Pointer);
    }
}

#[test]
fn a_hidden_window_pauses_and_sleeps_and_a_killed_one_continues() {
    let mut sitting = Sitting::playing("match3 timed", 4, [1280, 800], 1.0);
    sitting.rest();
    sitting.follow_hint(Device::Pointer);
    sitting.desktop.resize([1, 1]);
    sitting.desktop.to_window("windowunmap");
    let moved = sitting.stored().entries()[0].at;
    eventually("the pause to be stored", || (sitting.stored().now() > moved).then_some(()));
    sitting.rest();

    sitting.desktop.launch("", [1280, 800], 1.0);
    sitting.rest();
    sitting.twin.follow(sitting.stored().entries(), Device::Pointer);
    sitting.twin.wait(3000);
    sitting.twin.go_home();
    sitting.press("continue-match3");
    sitting.rest();
    sitting.desktop.make(&Gesture::Key(Key::Enter));
    sitting.twin.key(Key::Enter);
    sitting.rest();
    sitting.follow_hint(Device::Keyboard);
    assert_eq!(sitting.stored().outcome(Seat::FIRST).moves, 2);
}

#[test]
fn a_display_with_no_graphics_adapter_gets_advice() {
    let desktop = Desktop::new();
    let mut command = desktop.command();
    command
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .env("VK_DRIVER_FILES", "/nonexistent");
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("apt install mesa-vulkan-drivers"));
}

#[test]
fn a_share_code_goes_through_the_clipboard_and_the_window_keeps_its_size() {
    let mut sitting = Sitting::playing("switch dice size=4", 4_000_000_000, [1000, 700], 1.0);
    let dealt = sitting.stored();
    sitting.follow_hint(Device::Keyboard);
    ["pause", "share"].into_iter().for_each(|label| sitting.press(label));
    let code = eventually("the code", || sitting.desktop.copied());
    ["home", "code"].into_iter().for_each(|label| sitting.press(label));
    sitting.desktop.key("ctrl+v");
    sitting.rest();
    sitting.desktop.key("Return");
    sitting.twin.app.paste(&code);
    sitting.twin.key(Key::Enter);
    sitting.press("lesson-skip");
    let is_dealt_again = |sitting: &Sitting| {
        Some(sitting.stored())
            .filter(|play| play.entries().is_empty() && (play.setup(), play.seed()) == (dealt.setup(), dealt.seed()))
    };
    eventually("the same deal", || is_dealt_again(&sitting));

    sitting.follow_hint(Device::Keyboard);
    sitting.desktop.launch(&format!("play {}", code.to_lowercase().replace('-', " ")), [0, 0], 1.0);
    eventually("the same deal", || is_dealt_again(&sitting));
    assert_eq!(sitting.desktop.size(), "1000x700");
}

#[test]
fn a_watched_log_is_taken_over_and_its_score_is_printed_only_if_it_was_unaided() {
    let mut sitting = Sitting::playing("match3 target goal=1", 3, [1280, 800], 1.0);
    sitting.follow_hint(Device::Pointer);
    let scores = |sitting: &Sitting, words: &str| {
        String::from_utf8(sitting.desktop.command().args(words.split(' ')).output().unwrap().stdout).unwrap()
    };
    let printed = scores(&sitting, "scores");
    assert!(
        printed.starts_with("Match 3 · Target · Goal 1\n   1      1 move")
            && scores(&sitting, "scores klink") == "No scores yet.\n",
        "{printed}"
    );
    let json: serde_json::Value = scores(&sitting, "scores match3 --json").parse().unwrap();
    assert_eq!(
        (&json[0]["options"]["goal"], &json[0]["scores"][0]["score"]),
        (&1.into(), &sitting.stored().outcome(Seat::FIRST).score.into())
    );

    let (path, recorded) =
        (sitting.desktop.home().join("watched.jsonl"), autoplay(setup("match3 moves"), Seed(3), Skill::Good));
    fs::write(&path, log::export(&recorded)).unwrap();
    sitting.desktop.launch(&format!("watch {}", path.display()), [1280, 800], 1.0);
    sitting.twin.open(huebox_client::Opening::Replay(Box::new(recorded.clone())));
    ["space", "0", "Right", "Right", "Right"].into_iter().for_each(|key| sitting.desktop.key(key));
    sitting.press("take-over");
    let taken = eventually("the play", || Some(sitting.stored()).filter(Play::is_assisted));
    assert_eq!((&taken.entries()[..3], taken.entries().len()), (&recorded.entries()[..3], 4));
}

#[test]
fn two_real_windows_finish_a_versus_match() {
    let served = crate::served::Served::new("");
    let mut first = Desktop::new();
    let mut second = first.second();
    // A twin, on a server of its own, knows where everything is drawn.
    let rehearsal = huebox_tests::online::server();
    let mut twin = Player::online([1000, 700], rehearsal.address(), "Twin");
    let online: Vec<_> = ["game-next", "mode-previous", "host", "invitation"]
        .map(|label| Gesture::Stroke(vec![twin.control(label)]))
        .into();
    twin.press("host");
    twin.live_until(|twin| twin.has("ready"));
    let [copy, ready] = ["copy-code", "ready"].map(|label| Gesture::Stroke(vec![twin.control(label)]));
    twin.go_home();
    for desktop in [&mut first, &mut second] {
        desktop.launch(&format!("--server {}", served.address), [1000, 700], 1.0);
        eventually("a token", || desktop.home().join("tokens.json").exists().then_some(()));
        desktop.make(&Gesture::Stroke(vec![twin.control("online")]));
    }
    online[..3].iter().for_each(|gesture| first.make(gesture));
    let code = eventually("the code", || {
        first.make(&copy);
        first.copied()
    });
    second.make(&online[3]);
    second.write(&code.to_lowercase());
    second.key("Return");
    // Each press turns readiness on or off, so the guest's lobby must be there first.
    eventually("the guest's lobby", || {
        second.make(&copy);
        second.copied()
    });
    [&first, &second].into_iter().for_each(|desktop| desktop.make(&ready));
    let store = served.store();
    eventually("the match", || huebox_core::ports::Store::load(&store, huebox_core::ports::SaveId(1)).ok());

    let mut bots = [0, 1].map(|seat| SwitchBot::new(Skill::Best, Seat(seat), Rng::new(Seed(1))));
    // The guest makes two moves to the host's one.
    for seat in [0, 1, 1].into_iter().cycle().take(900) {
        let before = served.stored(1);
        let View::Switch(view) = before.view(Seat::FIRST) else { panic!("not Switch") };
        let Some(switch::Action::Slide { dir, .. }) = bots[seat].choose(&view).filter(|_| !before.is_over()) else {
            break;
        };
        let has_moved = || (served.stored(1).entries().len() > before.entries().len()).then_some(());
        [&first, &second][seat].make(&Gesture::Key(Key::Arrow(dir)));
        // A window's first key may come before its play has opened.
        if before.outcome(Seat(seat as u8)).moves == 0 {
            std::thread::sleep(Duration::from_millis(700));
        } else {
            eventually("the slide", has_moved);
        }
    }
    let played = served.stored(1);
    let outcomes = [0, 1].map(|seat| played.outcome(Seat(seat)));
    assert!(
        played.is_over()
            && outcomes[0].status != outcomes[1].status
            && outcomes.iter().all(|outcome| outcome.moves >= 3),
        "{played}"
    );
    assert!(played.entries().iter().all(|entry| entry.step != Step::Leave));
}

#[test]
fn a_play_that_was_begun_in_the_window_is_finished_in_the_terminal() {
    let mut sitting = Sitting::playing("switch classic", 118, [1280, 800], 1.0);
    (0..4).for_each(|_| sitting.follow_hint(Device::Pointer));
    let mut pty = huebox_tests::pty::Pty::new(sitting.desktop.command().arg("tui"));
    ["Continue Classic", "Resume"].into_iter().for_each(|label| pty.click(label));
    for moves in 4..11 {
        pty.shows(&format!("moves {moves}"));
        let before = eventually("the slide", || Some(sitting.stored()).filter(|play| play.entries().len() == moves));
        let Ok(Some(Action::Switch(switch::Action::Slide { dir, .. }))) =
            before.clone().assist(Seat::FIRST, Assist::Hint, &mut Events::ignored())
        else {
            panic!("no hint")
        };
        pty.send(crate::terminal::ARROWS[dir as usize]);
    }
    pty.shows("New record");
    assert!(pty.screen().contains("11 moves") && sitting.stored().outcome(Seat::FIRST).status == Status::Won);
}
