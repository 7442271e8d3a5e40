//! The real window among what a system does to it: signals, keyboard layouts, small screens and being stopped.

use std::fs;
use std::time::{Duration, Instant};

use huebox_api_grpc::proto::match_service_client::MatchServiceClient as Matches;
use huebox_api_grpc::{Wire, proto as pb};
use huebox_core::games::switch;
use huebox_core::log::{self, Assist, Step};
use huebox_core::ports::input::Key;
use huebox_core::ports::{SaveId, Store};
use huebox_core::{Action, Dir, GameId, Seat};
use huebox_tests::online::eventually;
use huebox_tests::{Device, Gesture, Player, setup};
use tempfile::TempDir;

use crate::desktop::{Desktop, SMALL, WIDE};
use crate::real_window::RealWindow;
use crate::served::{Served, call};

/// Makes a move in a window that was given `--log`, ends the program in some way, and asserts that the log is whole.
fn assert_log_is_written(way_out: &str, end_program: impl FnOnce(&mut Desktop)) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("last.jsonl");
    let arguments = format!("play switch --seed 7 --log {}", path.display());
    let mut window = RealWindow::new(GameId::Switch, &arguments, WIDE);
    window.twin.start(setup("switch classic"), 7);
    window.make_a_good_move(Device::Keyboard);

    end_program(&mut window.desktop);
    let logged = log::replay(&fs::read(path).unwrap()).expect(way_out);
    assert_eq!(logged.entries(), window.stored().entries(), "{way_out}");
}

#[test]
fn every_signal_to_end_writes_the_log() {
    for signal in ["TERM", "INT", "HUP"] {
        assert_log_is_written(signal, |desktop| {
            desktop.signal(signal);
            assert!(desktop.wait_for_exit().success(), "{signal}");
        });
    }
}

#[test]
fn a_window_that_is_destroyed_or_cut_off_writes_the_log() {
    for verb in ["windowclose", "windowkill"] {
        assert_log_is_written(verb, |desktop| {
            desktop.run_x_program(&format!("xdotool {verb} WINDOW"));
            // A program that has lost its window may well end with an error.
            desktop.wait_for_exit();
        });
    }
}

#[test]
fn a_signal_to_end_writes_the_log_of_a_play_on_a_server() {
    let served = Served::new("");
    let mut desktop = Desktop::new();
    let path = desktop.home().join("last.jsonl");
    let words = format!("play klink --mode zen --seed 7 --server {} --log {}", served.address, path.display());
    desktop.launch_at_own_size(&words);
    let store = served.store();
    eventually("a skip", || {
        desktop.key("s");
        let stored = store.load(SaveId(1)).ok()?;
        (stored.lines.len() > 2).then_some(())
    });
    desktop.signal("TERM");
    assert!(desktop.wait_for_exit().success());
    assert!(fs::read_to_string(path).unwrap().contains("skip"));
}

#[test]
fn a_signal_to_end_leaves_the_match() {
    let served = Served::new("--max-absence 1000");
    let mut desktop = Desktop::new();
    let host = served.register("Ann");
    let create = pb::CreateMatchRequest { setup: Some(setup("switch versus").encode()), is_open: false };
    let code = call!(host, Matches.create_match(create)).unwrap().r#match.unwrap().code;
    let entrants = || {
        let reply = call!(host, Matches.get_match(pb::GetMatchRequest {})).unwrap();
        reply.r#match.unwrap().entrants.len()
    };

    // A twin is the same screens in this process, and so can say where each control is drawn.
    let mut twin = Player::online(SMALL.pixels, &served.address, "Twin");
    let field = twin.control("invitation");
    twin.go_home();
    desktop.launch(&format!("--server {}", served.address), SMALL);
    eventually("a token", || desktop.home().join("tokens.json").exists().then_some(()));
    for place in [twin.control("online"), field] {
        desktop.perform(&Gesture::Stroke(vec![place]));
    }
    desktop.type_text(&code.to_lowercase());
    desktop.key("Return");
    eventually("the guest", || (entrants() == 2).then_some(()));
    desktop.signal("TERM");
    assert!(desktop.wait_for_exit().success());
    assert_eq!(entrants(), 1);
}

/// X's numbers for the keys that have these letters in the US layout.
const KEY_W: u8 = 25;
const KEY_A: u8 = 38;
const KEY_S: u8 = 39;
const KEY_D: u8 = 40;
const KEY_H: u8 = 43;
const KEY_V: u8 = 55;
const KEY_P: u8 = 33;
const KEY_CONTROL: u8 = 37;

#[test]
fn the_keys_work_in_a_russian_and_a_french_layout() {
    for layout in ["ru", "fr"] {
        let mut window = RealWindow::playing("switch classic", 7, WIDE);
        // A keyboard takes its layout only once it has been used.
        window.make_a_good_move(Device::Keyboard);
        window.desktop.run_x_program(&format!("setxkbmap {layout}"));

        assert_wasd_slides(&window, layout);
        // The first press asks, and the second says yes.
        window.desktop.key(&KEY_H.to_string());
        assert_eq!(step_made_by(&window, KEY_H), Step::Assist(Assist::Hint), "{layout}");
        assert_ctrl_v_pastes_a_code(&mut window);
    }
}

/// Presses a key, and returns what that adds to the stored log.
fn step_made_by(window: &RealWindow, key: u8) -> Step {
    let entries_before = window.stored().entries().len();
    window.desktop.key(&key.to_string());
    let entry = eventually("the key's step", || window.stored().entries().get(entries_before).cloned());
    entry.step
}

/// Tries the four keys, each when the board has a block that can slide its way.
fn assert_wasd_slides(window: &RealWindow, layout: &str) {
    let mut untried = vec![(KEY_W, Dir::Up), (KEY_A, Dir::Left), (KEY_S, Dir::Down), (KEY_D, Dir::Right)];
    while !untried.is_empty() {
        let legal = window.stored().legal(Seat::FIRST);
        let possible = untried.iter().position(|(_, way)| slide_towards(*way, &legal).is_some()).unwrap();
        let (key, way) = untried.remove(possible);
        let slide = slide_towards(way, &legal).unwrap();
        assert_eq!(step_made_by(window, key), Step::Do(slide), "{layout}");
    }
}

fn slide_towards(way: Dir, actions: &[Action]) -> Option<Action> {
    let goes_that_way =
        |action: &&Action| matches!(action, Action::Switch(switch::Action::Slide { dir, .. }) if *dir == way);
    actions.iter().find(goes_that_way).cloned()
}

/// Copies the play's share code, pastes it into the field for one, and waits for its deal to begin afresh.
fn assert_ctrl_v_pastes_a_code(window: &mut RealWindow) {
    window.desktop.key(&KEY_P.to_string());
    window.twin.press("pause");
    window.press_each(&["share", "home", "code"]);
    window.desktop.run_x_program(&format!("xdotool keydown {KEY_CONTROL} key {KEY_V} keyup {KEY_CONTROL}"));
    window.wait_until_asleep();
    window.desktop.key("Return");
    window.confirm_new_game();
    window.twin.app.paste(&window.desktop.copied().unwrap());
    window.twin.key(Key::Enter);
    window.press("lesson-skip");
    eventually("the pasted deal", || window.stored().entries().is_empty().then_some(()));
}

#[test]
fn f11_turns_full_screen_on_and_off() {
    let mut desktop = Desktop::new();
    desktop.launch_at_own_size("");
    for expected in [true, false] {
        desktop.key("F11");
        eventually("the setting", || {
            let text = fs::read_to_string(desktop.home().join("settings.json")).ok()?;
            let settings: serde_json::Value = text.parse().ok()?;
            (settings["full_screen"] == expected).then_some(())
        });
    }
}

#[test]
fn the_first_window_fits_a_small_screen_and_has_an_icon() {
    let mut desktop = Desktop::with_screen([1366, 768]);
    desktop.launch_at_own_size("");
    assert_eq!(desktop.size(), "1280x672");
    // An icon begins with its width.
    let start_of_icon = desktop.run_x_program("xprop -id WINDOW -len 8 32c _NET_WM_ICON");
    assert!(start_of_icon.contains("= 128"));
}

#[test]
fn a_stopped_window_comes_back_paused_and_its_play_is_not_charged() {
    for words in ["match3 timed", "match3 moves"] {
        let began = Instant::now();
        let mut window = RealWindow::playing(words, 4, WIDE);
        window.wait_until_asleep();
        window.make_a_good_move(Device::Pointer);
        window.wait_until_asleep();
        let moved_at = window.stored().entries()[0].at;
        window.desktop.signal("STOP");
        let awake_for = began.elapsed();
        std::thread::sleep(Duration::from_secs(3));
        window.desktop.signal("CONT");
        let paused_at = eventually("the pause to be stored", || {
            let stored_time = window.stored().now();
            (stored_time > moved_at).then_some(stored_time)
        });
        assert!(Duration::from_millis(paused_at.0) < awake_for + Duration::from_secs(1), "{words}: {paused_at}");
    }
}
