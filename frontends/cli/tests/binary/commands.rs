//! The commands that need no display.

use std::io::{Cursor, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::huebox;

const DEAL: &str = r#"{"huebox":1,"game":"match3","mode":"timed","seed":"42"}"#;

/// The exit code, standard output and standard error.
fn run(mut command: Command, words: &str, input: &str) -> (i32, String, String) {
    let mut child = command
        .args(words.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early never reads it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn output(words: &str, input: &str) -> String {
    let (code, output, errors) = run(huebox(), words, input);
    assert_eq!(code, 0, "{errors}");
    output
}

#[track_caller]
fn fails(command: Command, words: &str, input: &str, expected: i32, cause: &str) {
    let (code, output, errors) = run(command, words, input);
    assert!(code == expected && output.is_empty() && errors.contains(cause), "{words}: exit {code}: {errors}");
}

#[test]
fn the_defaults_that_games_lists_make_a_valid_header() {
    let games: Vec<Value> = serde_json::from_str(&output("games --json", "")).unwrap();
    assert_eq!(games.len(), huebox_core::GameId::ALL.len());
    for game in games {
        for mode in game["modes"].as_array().unwrap() {
            let header =
                json!({"huebox": 1, "game": game["game"], "mode": mode["mode"], "seed": 1, "options": mode["options"]});
            let report: Value = output("replay - --json", &header.to_string()).parse().unwrap();
            assert_eq!((&report["mode"], &report["status"]), (&mode["mode"], &json!("playing")));
        }
    }
    assert!(output("games", "").contains("--mode target"));
}

#[test]
fn a_legal_action_from_a_report_can_be_written_into_the_log() {
    let deal: Value = output("replay - --json", DEAL).parse().unwrap();
    assert_eq!(deal["view"]["board"].as_array().unwrap().len(), 8);
    let log = format!("{DEAL}\n{}", json!({"at": 50, "do": deal["legal"][0]}));
    let at = |words| output(words, &log).parse::<Value>().unwrap();
    assert_eq!((&at("replay - --json")["view"]["moves"], &at("replay - --json")["at"]), (&json!(1), &json!(50)));
    assert_eq!(at("replay - --json --at 49")["view"]["board"], deal["view"]["board"]);
    assert_eq!(
        (&at("replay - --json --at 180000")["status"], &at("replay - --json --at 180000")["legal"]),
        (&json!("ended"), &json!([]))
    );
}

#[test]
fn a_bot_prints_the_same_log_for_the_same_seed_and_it_replays() {
    let words = "bot Match3 --mode target --seed 9 --set goal=50 --set specials=false --skill best";
    let log = output(words, "");
    assert_eq!(output(words, ""), log);
    assert!(output("replay -", &log).contains(": won, score "));
}

#[test]
fn a_shot_needs_no_display_and_prints_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = huebox();
    command.current_dir(&folder).env_remove("XDG_RUNTIME_DIR");
    assert_eq!(run(command, "shot - --out deal.png --size 360x640", DEAL), (0, String::new(), String::new()));
    let mut reader =
        png::Decoder::new(Cursor::new(std::fs::read(folder.path().join("deal.png")).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    assert_eq!(reader.next_frame(&mut pixels).map(|frame| (frame.width, frame.height)).unwrap(), (360, 640));
    let vivid = pixels
        .chunks(4)
        .filter(|pixel| pixel[..3].iter().max().unwrap() - pixel[..3].iter().min().unwrap() > 100)
        .count();
    assert!(vivid > 64 * 300, "only {vivid} pixels are a tile's");
}

#[test]
fn bad_usage_exits_2_and_lists_what_is_right() {
    fails(huebox(), "bot match4", "", 2, "match3");
    fails(huebox(), "play match3 --mode time", "", 2, "endless, timed, moves, target");
    fails(huebox(), "bot match3 --set colors=5", "", 2, "size, colours, specials, stuck, goal");
    fails(huebox(), "bot match3 --set size=5", "", 2, "from 6 to 10");
    fails(huebox(), "bot match3 --set size", "", 2, "KEY=VALUE");
    fails(huebox(), "bot match3 --skill great", "", 2, "random, good, best");
    fails(huebox(), "shot - --out x.png --size 0x0", "", 2, "WIDTHxHEIGHT");
}

#[test]
fn a_bad_log_exits_1_and_its_text_cannot_steer_the_terminal() {
    fails(huebox(), "replay missing.jsonl", "", 1, "cannot read missing.jsonl");
    fails(huebox(), "replay -", &DEAL.replace("timed", "time"), 1, "standard input: line 1: ");
    fails(
        huebox(),
        "replay -",
        &format!("{DEAL}\n{}", r#"{"at":1,"\u001b[2J":1}"#),
        1,
        r"line 2: unknown field `\u{1b}[2J`",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn no_adapter_and_no_display_each_get_advice() {
    let mut command = huebox();
    command
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "/nonexistent")
        .env("VK_DRIVER_FILES", "/nonexistent");
    fails(command, "shot - --out /nonexistent/x.png", DEAL, 1, "apt install mesa-vulkan-drivers");
    fails(huebox(), "play match3", "", 1, "DISPLAY");
}

#[test]
fn a_shot_replaces_only_a_picture_and_a_dash_is_standard_output() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = || {
        let mut command = huebox();
        command.current_dir(&folder);
        command
    };
    for name in ["a.jsonl", "b.jsonl"] {
        std::fs::write(folder.path().join(name), DEAL).unwrap();
    }
    for out in ["a.jsonl", "./a.jsonl", "b.jsonl"] {
        fails(in_folder(), &format!("shot a.jsonl --out {out}"), "", 1, "is not a PNG");
        assert_eq!(std::fs::read_to_string(folder.path().join(out)).unwrap(), DEAL);
    }
    for _ in 0..2 {
        assert_eq!(run(in_folder(), "shot a.jsonl --out a.png --size 64x64", "").0, 0);
    }
    let piped = in_folder().args("shot a.jsonl --out - --size 64x64".split(' ')).output().unwrap();
    assert!(piped.stdout == std::fs::read(folder.path().join("a.png")).unwrap() && !folder.path().join("-").exists());
    std::fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    for (log, cause) in [("a.png", "is not a log"), ("notes.txt", "is not a log"), ("a.jsonl", "DISPLAY")] {
        fails(in_folder(), &format!("play match3 --log {log}"), "", 1, cause);
    }
}

#[test]
fn the_time_that_replay_prints_can_be_asked_for() {
    let log = output("bot match3 --mode moves --seed 1", "");
    let shown = output("replay - --at 61919", &log);
    assert!(shown.starts_with("at 1:01.919: "));
    assert_eq!(output("replay - --at 1:01.919", &log), shown);
}

#[test]
fn the_board_before_a_bad_line_can_be_seen_at_that_lines_time() {
    let good: String = output("bot match3 --mode timed --seed 1", "").split_inclusive('\n').take(4).collect();
    let log = format!("{good}{}\nrubbish", json!({"at": 99_000, "do": {"swap": [[0, 0], [5, 5]]}}));
    fails(huebox(), "replay -", &log, 1, "--before-line 5");
    assert_eq!(output("replay - --before-line 5", &log), output("replay - --at 99000", &good));
    fails(huebox(), "replay - --before-line 6", &log, 1, "line 5: rejected");
}

#[test]
fn a_doubtful_pick_is_warned_of_on_standard_error_with_its_line() {
    let header = json!({"huebox": 1, "game": "kromatika", "mode": "room", "seed": 1});
    let log = format!("{header}\n{}", json!({"at": 1, "do": {"pick": {"point": [1, 2]}}}));
    let (code, report, errors) = run(huebox(), "replay - --json", &log);
    assert!(code == 0 && report.parse::<Value>().is_ok() && errors.starts_with("warning: standard input: line 2: "));
}

#[test]
fn a_game_may_be_named_by_its_title() {
    for game in huebox_core::GameId::ALL.iter().map(|game| game.info()) {
        let mut by_title = huebox();
        by_title.args(["bot", game.title]);
        let mode = game.modes.last().unwrap().name;
        let log = run(by_title, &format!("--seed 1 --mode {mode}"), "").1;
        assert_eq!(log, output(&format!("bot {} --seed 1 --mode {mode}", game.name), ""));
    }
    fails(huebox(), "bot colour-clinch", "", 2, "the games are klink, switch, clench");
}

#[test]
fn an_option_of_another_mode_is_never_ignored_in_silence() {
    let (code, log, errors) = run(huebox(), "bot match3 --set goal=50", "");
    let warning =
        "warning: the option goal has no effect in the mode endless, only in target: choose that with --mode\n";
    assert!(code == 0 && log.contains("endless") && errors == warning, "{errors}");
}

#[test]
fn the_art_is_in_the_binary_once() {
    let binary = std::fs::read(env!("CARGO_BIN_EXE_huebox")).unwrap();
    // Each copy of the table of pictures has this name, and nothing else does.
    assert_eq!(String::from_utf8_lossy(&binary).matches("rooms/wisteria/parlour").count(), 1);
}
