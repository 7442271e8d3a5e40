//! The real program in a real pseudo-terminal. Items are found by the words that their ids have in the Fluent files.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use huebox_client::Settings;
use huebox_files::{Host, Launch};
use huebox_tests::online::eventually;
use huebox_tests::pty::Pty;
use huebox_text::text;
use tempfile::TempDir;

use crate::process::huebox;
use crate::served::{Served, home_with_certificate};

/// What the arrow keys send, in the order of `Dir`'s variants, so that a direction is an index.
pub(crate) const ARROWS: [&str; 4] = [UP, DOWN, LEFT, RIGHT];
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const ENTER: &str = "\r";
const CTRL_C: &str = "\x03";
const CTRL_U: &str = "\x15";

/// What the program sends to take the terminal's other screen, and to give it back.
const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

fn command(home: &TempDir, words: &str) -> Command {
    let mut command = huebox();
    command.args(words.split_whitespace()).env("HUEBOX_HOME", home.path()).env("TERM", "xterm-256color");
    command
}

/// Waits until a board takes keys, which is when it can be paused.
#[track_caller]
fn wait_for_board(pty: &Pty) {
    pty.shows(&format!("p {}", text!("pause").to_lowercase()));
}

/// Returns the words on the item that continues a mode, given the Fluent key of the mode's title.
fn continue_label(mode_key: &str) -> String {
    text!("continue-mode", mode = text!(mode_key))
}

#[track_caller]
fn quit(mut pty: Pty) {
    pty.send(CTRL_C);
    assert_eq!(pty.ends_restored(), 0);
}

/// Reads the settings in the way that the window does.
fn settings_in(home: &TempDir) -> Settings {
    Host::start(Launch { home: home.path().to_owned(), ..Launch::default() }).unwrap().settings_at_start()
}

#[test]
fn a_move_is_made_in_each_game_and_is_there_to_continue() {
    let home = TempDir::new().unwrap();
    for (words, keys, shown) in [
        ("klink --mode zen --seed 3", format!(" {UP}{LEFT}"), "score 30"),
        ("switch --seed 118", LEFT.to_owned(), "moves 1"),
        ("clench --mode survival --seed 2 --set size=3", "a".to_owned(), "A"),
        ("kromatika --mode duel --seed 4", format!(" {UP}{UP} "), "1 pair"),
        ("match3 --seed 1 --set size=6 --set colours=5", format!("{DOWN}{RIGHT} {DOWN}"), "moves 1"),
    ] {
        let mut pty = Pty::new(&command(&home, &format!("tui {words}")));
        wait_for_board(&pty);
        pty.send(&keys);
        pty.shows(shown);
        quit(pty);
    }

    // With a terminal and no display, that is where a bare `huebox` plays.
    let mut pty = Pty::new(&command(&home, ""));
    for mode in ["switch-mode-classic", "clench-mode-survival", "kromatika-mode-duel", "match3-mode-endless"] {
        pty.shows(&continue_label(mode));
    }
    pty.click(&continue_label("klink-mode-zen"));
    pty.click(&text!("end-game"));
    pty.shows(&text!("ask-end-game-title"));
    pty.send(&format!("{UP}{ENTER}"));
    pty.shows(&text!("play-again"));
    pty.send("q");
    assert_eq!(pty.ends_restored(), 0);

    let scores = String::from_utf8(command(&home, "scores").output().unwrap().stdout).unwrap();
    assert!(scores.starts_with("Klink It · Zen\n   1          30"), "{scores}");
}

#[test]
fn settings_are_saved_for_the_window_with_all_that_it_had() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.json"), include_bytes!("../../../../fixtures/data/settings.json")).unwrap();
    let mut expected = settings_in(&home);
    expected.name.push_str(" Li");
    expected.high_contrast = false;

    let mut pty = Pty::new(&command(&home, "tui"));
    pty.click(&text!("settings"));
    pty.shows(&text!("your-name"));
    // A terminal brackets what is pasted like this.
    pty.send(" \x1b[200~Li\n\x1b[201~");
    pty.send(&format!("{DOWN}{DOWN}{DOWN}{DOWN}{ENTER}"));
    assert!(pty.bytes().contains("\x1b[?2004h"), "it asks for pastes to be bracketed");
    quit(pty);
    assert_eq!(settings_in(&home), expected);
}

#[test]
fn damaged_settings_are_kept_and_the_player_is_told() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.json"), "{").unwrap();
    let pty = Pty::new(&command(&home, "tui"));
    pty.shows(&text!("terminal-home-title"));
    pty.shows("settings.damaged.json");
    assert_eq!(fs::read_to_string(home.path().join("settings.damaged.json")).unwrap(), "{");
}

#[test]
fn a_log_is_saved_and_a_code_is_copied_through_the_terminal() {
    let home = TempDir::new().unwrap();
    let mut pty = Pty::new(&command(&home, "tui switch --seed 118"));
    wait_for_board(&pty);
    pty.send(&format!("{LEFT}p"));
    pty.click(&text!("save-log"));
    pty.shows("switch-classic-1.jsonl");
    let log = fs::read(home.path().join("logs/switch-classic-1.jsonl")).unwrap();
    assert_eq!(huebox_core::log::replay(&log).unwrap().entries().len(), 1);

    // Share is the item above. What follows this sequence goes on the clipboard.
    pty.send(&format!("{UP}{ENTER}"));
    eventually("the copy", || pty.bytes().contains("\x1b]52;c;").then_some(()));
}

#[test]
fn it_follows_a_resize_heeds_no_color_and_ends_cleanly_on_a_signal() {
    let home = TempDir::new().unwrap();
    for (no_color, is_coloured) in [("1", false), ("", true)] {
        let mut pty = Pty::new(command(&home, "tui match3").env("NO_COLOR", no_color));
        pty.shows("♥");
        pty.resize(200, 70);
        pty.shows("███");
        assert_eq!(pty.bytes().contains("38;5;"), is_coloured);
        crate::process::signal(pty.id(), "TERM");
        assert_eq!(pty.ends_restored(), 0);
    }
}

#[test]
fn it_says_that_it_needs_a_terminal() {
    let output = command(&TempDir::new().unwrap(), "tui").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains(&text!("terminal-needed")));
}

#[test]
fn it_ends_when_its_terminal_is_closed() {
    let home = TempDir::new().unwrap();
    assert!(huebox_tests::pty::ends_when_hung_up_on(&command(&home, "tui match3")));
}

#[test]
fn it_connects_from_the_online_page() {
    let home = TempDir::new().unwrap();
    let served = Served::new("");
    let mut pty = Pty::new(&command(&home, "tui"));
    pty.click(&text!("online"));
    pty.shows(&text!("your-name"));
    pty.send(&format!("Ann{UP}{UP}{UP}"));
    pty.shows(&format!("▸ {}", text!("server")));
    pty.send(&format!("{CTRL_U}{}", served.address));
    pty.shows(&served.address);
    pty.send(ENTER);
    pty.shows(&text!("online-connected", server = &served.address));
    quit(pty);
    assert_eq!(settings_in(&home).server, served.address);
}

#[test]
fn it_plays_on_a_server_over_tls_and_comes_back_as_the_same_player() {
    let home = TempDir::new().unwrap();
    let served = Served::start(home_with_certificate(), "--tls-cert cert.pem --tls-key key.pem");
    let port = served.port();
    let start = |words: &str, trusted: &Path| {
        let mut command = command(&home, &format!("{words} --server https://localhost:{port}"));
        Pty::new(command.env("SSL_CERT_FILE", trusted.join("cert.pem")).env_remove("SSL_CERT_DIR"))
    };
    let stranger = home_with_certificate();
    start("tui", stranger.path()).shows("certificate");

    let mut pty = start("tui switch --seed 118", served.home.path());
    pty.shows("moves 0");
    pty.send(LEFT);
    pty.shows("moves 1");
    quit(pty);

    let mut pty = start("tui", served.home.path());
    pty.click(&continue_label("switch-mode-classic"));
    pty.shows(&text!("pause-title"));
}

#[test]
fn the_player_is_told_of_saves_that_were_damaged_or_cannot_be_used_and_plays_on() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("huebox.sqlite");
    fs::write(&path, [7; 4096]).unwrap();
    Pty::new(&command(&home, "tui")).shows("The saved games were damaged");
    assert_eq!(fs::read(path.with_extension("damaged-1.sqlite")).unwrap(), [7; 4096]);

    let blocked = path.join("folder");
    let mut pty = Pty::new(command(&home, "tui switch --seed 118").env("HUEBOX_HOME", blocked));
    pty.shows("moves 0");
    pty.shows("Games cannot be saved");
    pty.send(LEFT);
    pty.shows("moves 1");
}

#[test]
fn tokens_that_cannot_be_read_are_kept_and_the_player_is_told() {
    let home = TempDir::new().unwrap();
    let served = Served::new("");
    let words = format!("tui --server {}", served.address);
    let path = home.path().join("tokens.json");
    let damaged = b"{\"http://elsewhere.test:50051\":\"KEY\xff\"}";
    fs::write(&path, damaged).unwrap();
    let pty = Pty::new(&command(&home, &words));
    pty.shows("tokens.json cannot be read, and is kept as");
    eventually("a new token", || path.exists().then_some(()));
    assert_eq!(fs::read(home.path().join("tokens.damaged.json")).unwrap(), damaged);
    drop(pty);

    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    let output = command(&home, &words).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Cannot read"));
}

#[test]
fn it_comes_back_from_a_stop_paused_and_drawn_afresh_with_no_time_lost() {
    // The clock starts at 3:00, and this reads its seconds once it shows 2 minutes and some.
    let seconds_left = |pty: &Pty| pty.screen().split(" 2:").nth(1).unwrap()[..2].parse::<u32>().unwrap();
    for signal in ["STOP", "TSTP"] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::new(&command(&home, "tui match3 --mode timed"));
        pty.shows("2:5");
        let before = seconds_left(&pty);
        crate::process::signal(pty.id(), signal);
        std::thread::sleep(Duration::from_secs(5));
        let can_be_caught = signal == "TSTP";
        assert_eq!(pty.bytes().contains(LEAVE_SCREEN), can_be_caught);

        crate::process::signal(pty.id(), "CONT");
        pty.shows(&text!("pause-title"));
        eventually("the screen", || (pty.bytes().matches(ENTER_SCREEN).count() == 2).then_some(()));
        pty.send("p");
        pty.shows(" 2:");
        assert!(seconds_left(&pty) + 4 > before, "{}", pty.screen());
        quit(pty);
    }
}
