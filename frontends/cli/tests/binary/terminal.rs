//! The real program in a real pseudo-terminal.

use std::process::Command;

use huebox_tests::pty::Pty;
use tempfile::TempDir;

use crate::served::Served;

pub(crate) const ARROWS: [&str; 4] = ["\x1b[A", "\x1b[B", "\x1b[D", "\x1b[C"];

fn command(home: &TempDir, words: &str) -> Command {
    let mut command = crate::huebox();
    command.args(words.split_whitespace()).env("HUEBOX_HOME", home.path()).env("TERM", "xterm-256color");
    command
}

#[test]
fn a_move_is_made_in_each_game_and_is_there_to_continue() {
    let home = TempDir::new().unwrap();
    let [up, down, left, right] = ARROWS;
    for (words, keys, shown) in [
        ("klink --mode zen --seed 3", format!(" {up}{left}"), "score 30"),
        ("switch --seed 118", right.to_owned(), "moves 1"),
        ("clench --mode survival --seed 2 --set size=3", "a".to_owned(), "A"),
        ("kromatika --mode duel --seed 4", format!(" {up}{up} "), "1 pairs"),
        ("match3 --seed 1 --set size=6 --set colours=5", format!("{down}{right} {down}"), "moves 1"),
    ] {
        let mut pty = Pty::new(&command(&home, &format!("tui {words}")));
        pty.shows("esc back");
        pty.send(&keys);
        pty.shows(shown);
        pty.send("\x03");
        assert_eq!(pty.ends_restored(), 0);
    }
    // With a terminal and no display, that is where a bare `huebox` plays.
    let mut pty = Pty::new(&command(&home, ""));
    ["Klink It", "Switch", "Color Clench", "Kromatika", "Match 3"]
        .into_iter()
        .for_each(|game| pty.shows(&format!("Continue {game}")));
    pty.click("Continue Klink It");
    pty.click("End game");
    pty.shows("New record");
    pty.send("q");
    assert_eq!(pty.ends_restored(), 0);
    assert!(
        String::from_utf8(command(&home, "scores").output().unwrap().stdout)
            .unwrap()
            .starts_with("Klink It · Zen\n   1          30")
    );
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
    let output = command(&home, "tui").output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("needs a terminal"));
}

#[test]
fn it_ends_when_its_terminal_is_closed() {
    let home = TempDir::new().unwrap();
    assert!(huebox_tests::pty::ends_when_hung_up_on(&command(&home, "tui match3")));
}

#[test]
fn it_plays_on_a_server_over_tls_and_comes_back_as_the_same_player() {
    let (home, served) =
        (TempDir::new().unwrap(), Served::start(crate::hosting::certified(), "--tls-cert cert.pem --tls-key key.pem"));
    let start = |words: &str, trusted: &str| {
        let words = format!("{words} --server https://localhost:{}", served.address.rsplit(':').next().unwrap());
        Pty::new(command(&home, &words).env("SSL_CERT_FILE", std::path::Path::new(trusted)).env_remove("SSL_CERT_DIR"))
    };
    let stranger = crate::hosting::certified();
    start("tui", &stranger.path().join("cert.pem").to_string_lossy()).shows("certificate");
    let trusted = served.home.path().join("cert.pem").to_string_lossy().into_owned();
    let mut pty = start("tui switch --seed 118", &trusted);
    pty.shows("moves 0");
    pty.send(ARROWS[3]);
    pty.shows("moves 1");
    pty.send("\x03");
    pty.ends_restored();
    let mut pty = start("tui", &trusted);
    pty.click("Continue Switch");
    pty.shows("Paused");
}

#[test]
fn the_player_is_told_of_saves_that_were_damaged_or_cannot_be_used_and_plays_on() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("huebox.sqlite");
    std::fs::write(&path, [7; 4096]).unwrap();
    Pty::new(&command(&home, "tui")).shows("The saved games were damaged");
    assert_eq!(std::fs::read(path.with_extension("damaged-1.sqlite")).unwrap(), [7; 4096]);

    let blocked = path.join("folder");
    let mut pty = Pty::new(command(&home, "tui switch --seed 118").env("HUEBOX_HOME", blocked));
    pty.shows("Games cannot be saved");
    pty.send(ARROWS[3]);
    pty.shows("moves 1");
}

#[test]
fn tokens_that_cannot_be_read_are_kept_and_the_player_is_told() {
    let (home, served) = (TempDir::new().unwrap(), Served::new(""));
    let words = format!("tui --server {}", served.address);
    let path = home.path().join("tokens.json");
    let damaged = b"{\"http://elsewhere.test:50051\":\"KEY\xff\"}";
    std::fs::write(&path, damaged).unwrap();
    let pty = Pty::new(&command(&home, &words));
    pty.shows("tokens.json cannot be read, and is kept as");
    huebox_tests::online::eventually("a new token", || path.exists().then_some(()));
    assert_eq!(std::fs::read(home.path().join("tokens.damaged.json")).unwrap(), damaged);
    drop(pty);

    std::fs::remove_file(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    let output = command(&home, &words).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("Cannot read"));
}

#[test]
fn it_comes_back_from_a_stop_paused_and_drawn_afresh_with_no_time_lost() {
    for signal in ["STOP", "TSTP"] {
        let home = TempDir::new().unwrap();
        let mut pty = Pty::new(&command(&home, "tui match3 --mode timed"));
        pty.shows("2:5");
        let seconds_left = |pty: &Pty| pty.screen().split(" 2:").nth(1).unwrap()[..2].parse::<u32>().unwrap();
        let before = seconds_left(&pty);
        crate::process::signal(pty.id(), signal);
        std::thread::sleep(std::time::Duration::from_secs(5));
        assert_eq!(
            pty.bytes().contains("\x1b[?1049l"),
            signal == "TSTP",
            "a stop that can be caught gives the screen back"
        );
        crate::process::signal(pty.id(), "CONT");
        pty.shows("Paused");
        huebox_tests::online::eventually("the screen", || {
            (pty.bytes().matches("\x1b[?1049h").count() == 2).then_some(())
        });
        pty.send("p");
        pty.shows(" 2:");
        assert!(seconds_left(&pty) + 4 > before, "{}", pty.screen());
        pty.send("\x03");
        assert_eq!(pty.ends_restored(), 0);
    }
}
