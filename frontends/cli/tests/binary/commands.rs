//! The commands that need no display.

use std::fs;
use std::io::Cursor;
use std::process::Command;

use huebox_core::GameId;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::finished::{FAILED, Finished, WRONG_USAGE, run_command};
use crate::process::huebox;

/// A log that has only its header.
const DEAL: &str = r#"{"huebox":1,"game":"match3","mode":"timed","seed":"42"}"#;

fn run(arguments: &str) -> Finished {
    run_command(huebox(), arguments, "")
}

fn run_with_input(arguments: &str, input: &str) -> Finished {
    run_command(huebox(), arguments, input)
}

fn huebox_in(folder: &TempDir) -> Command {
    let mut command = huebox();
    command.current_dir(folder);
    command
}

fn run_in(folder: &TempDir, arguments: &str) -> Finished {
    run_command(huebox_in(folder), arguments, "")
}

/// Runs a command that reads a log and prints JSON.
#[track_caller]
fn report(arguments: &str, log: &str) -> Value {
    run_with_input(arguments, log).success().parse().unwrap()
}

#[test]
fn the_defaults_that_games_lists_make_a_valid_header() {
    let games: Vec<Value> = serde_json::from_str(&run("games --json").success()).unwrap();
    assert_eq!(games.len(), GameId::ALL.len());
    for game in games {
        for mode in game["modes"].as_array().unwrap() {
            let header =
                json!({"huebox": 1, "game": game["game"], "mode": mode["mode"], "seed": 1, "options": mode["options"]});
            let dealt = report("replay - --json", &header.to_string());
            assert_eq!(dealt["mode"], mode["mode"]);
            assert_eq!(dealt["status"], "playing");
        }
    }
    assert!(run("games").success().contains("--mode target"));
}

#[test]
fn a_legal_action_from_a_report_can_be_written_into_the_log() {
    let dealt = report("replay - --json", DEAL);
    assert_eq!(dealt["view"]["board"].as_array().unwrap().len(), 8);
    let log = format!("{DEAL}\n{}", json!({"at": 50, "do": dealt["legal"][0]}));

    let after_it = report("replay - --json", &log);
    assert_eq!(after_it["view"]["moves"], 1);
    assert_eq!(after_it["at"], 50);

    let before_it = report("replay - --json --at 49", &log);
    assert_eq!(before_it["view"]["board"], dealt["view"]["board"]);

    let out_of_time = report("replay - --json --at 180000", &log);
    assert_eq!(out_of_time["status"], "ended");
    assert_eq!(out_of_time["legal"], json!([]));
}

#[test]
fn a_bot_prints_the_same_log_for_the_same_seed_and_it_replays() {
    let arguments = "bot Match3 --mode target --seed 9 --set goal=50 --set specials=false --skill best";
    let log = run(arguments).success();
    assert_eq!(run(arguments).success(), log);
    assert!(run_with_input("replay -", &log).success().contains(": won, score "));
}

#[test]
fn a_shot_needs_no_display_and_prints_nothing() {
    const TILES: usize = 64;
    const LEAST_PIXELS_IN_A_TILE: usize = 300;

    let folder = TempDir::new().unwrap();
    let mut command = huebox_in(&folder);
    command.env_remove("XDG_RUNTIME_DIR");
    let finished = run_command(command, "shot - --out deal.png --size 360x640", DEAL);
    assert_eq!(finished.stderr, "");
    assert_eq!(finished.success(), "");

    let png = fs::read(folder.path().join("deal.png")).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let picture = reader.next_frame(&mut bytes).unwrap();
    assert_eq!([picture.width, picture.height], [360, 640]);

    let (pixels, _) = bytes.as_chunks();
    let vivid = pixels.iter().filter(|pixel| is_vivid(**pixel)).count();
    assert!(vivid > TILES * LEAST_PIXELS_IN_A_TILE, "only {vivid} pixels are a tile's");
}

/// Returns whether a pixel is far from any grey.
fn is_vivid([red, green, blue, _opacity]: [u8; 4]) -> bool {
    let most = red.max(green).max(blue);
    let least = red.min(green).min(blue);
    most - least > 100
}

#[test]
fn bad_usage_exits_2_and_lists_what_is_right() {
    run("bot match4").assert_failed(WRONG_USAGE, "match3");
    run("play match3 --mode time").assert_failed(WRONG_USAGE, "endless, timed, moves, target");
    run("bot match3 --set colors=5").assert_failed(WRONG_USAGE, "size, colours, specials, stuck, goal");
    run("bot match3 --set size=5").assert_failed(WRONG_USAGE, "from 6 to 10");
    run("bot match3 --set size").assert_failed(WRONG_USAGE, "KEY=VALUE");
    run("bot match3 --skill great").assert_failed(WRONG_USAGE, "random, good, best");
    run("shot - --out x.png --size 0x0").assert_failed(WRONG_USAGE, "WIDTHxHEIGHT");
}

#[test]
fn a_bad_log_exits_1_and_its_text_cannot_steer_the_terminal() {
    run("replay missing.jsonl").assert_failed(FAILED, "cannot read missing.jsonl");

    let unknown_mode = DEAL.replace("timed", "time");
    run_with_input("replay -", &unknown_mode).assert_failed(FAILED, "standard input: line 1: ");

    let clears_the_screen = format!("{DEAL}\n{}", r#"{"at":1,"\u001b[2J":1}"#);
    run_with_input("replay -", &clears_the_screen).assert_failed(FAILED, r"line 2: unknown field `\u{1b}[2J`");
}

#[cfg(target_os = "linux")]
#[test]
fn no_adapter_and_no_display_each_get_advice() {
    let mut without_drivers = huebox();
    without_drivers.env("WGPU_BACKEND", "vulkan");
    without_drivers.env("VK_ICD_FILENAMES", "/nonexistent");
    without_drivers.env("VK_DRIVER_FILES", "/nonexistent");
    let shot = run_command(without_drivers, "shot - --out /nonexistent/x.png", DEAL);
    shot.assert_failed(FAILED, "apt install mesa-vulkan-drivers");

    run("play match3").assert_failed(FAILED, "DISPLAY");
}

/// Returns a folder with the logs `a.jsonl` and `b.jsonl`.
fn folder_of_logs() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.jsonl"), DEAL).unwrap();
    fs::write(folder.path().join("b.jsonl"), DEAL).unwrap();
    folder
}

#[test]
fn a_shot_replaces_only_a_picture_and_a_dash_is_standard_output() {
    let folder = folder_of_logs();
    for out in ["a.jsonl", "./a.jsonl", "b.jsonl"] {
        run_in(&folder, &format!("shot a.jsonl --out {out}")).assert_failed(FAILED, "is not a PNG");
        assert_eq!(fs::read_to_string(folder.path().join(out)).unwrap(), DEAL);
    }

    // The second picture replaces the first.
    run_in(&folder, "shot a.jsonl --out a.png --size 64x64").success();
    run_in(&folder, "shot a.jsonl --out a.png --size 64x64").success();

    let piped = huebox_in(&folder).args(["shot", "a.jsonl", "--out", "-", "--size", "64x64"]).output().unwrap();
    assert!(piped.stdout == fs::read(folder.path().join("a.png")).unwrap());
    assert!(!folder.path().join("-").exists());
}

#[test]
fn a_log_replaces_only_a_log() {
    let folder = folder_of_logs();
    run_in(&folder, "shot a.jsonl --out a.png --size 64x64").success();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    run_in(&folder, "play match3 --log a.png").assert_failed(FAILED, "is not a log");
    run_in(&folder, "play match3 --log notes.txt").assert_failed(FAILED, "is not a log");
    // This one gets as far as opening the window.
    run_in(&folder, "play match3 --log a.jsonl").assert_failed(FAILED, "DISPLAY");
}

#[test]
fn the_time_that_replay_prints_can_be_asked_for() {
    let log = run("bot match3 --mode moves --seed 1").success();
    let shown = run_with_input("replay - --at 61919", &log).success();
    assert!(shown.starts_with("at 1:01.919: "));
    assert_eq!(run_with_input("replay - --at 1:01.919", &log).success(), shown);
}

#[test]
fn the_board_before_a_bad_line_can_be_seen_at_that_lines_time() {
    let whole_log = run("bot match3 --mode timed --seed 1").success();
    let four_good_lines: String = whole_log.split_inclusive('\n').take(4).collect();
    let illegal_swap = json!({"at": 99_000, "do": {"swap": [[0, 0], [5, 5]]}});
    let log = format!("{four_good_lines}{illegal_swap}\nrubbish");

    run_with_input("replay -", &log).assert_failed(FAILED, "--before-line 5");
    let before_the_swap = run_with_input("replay - --before-line 5", &log).success();
    assert_eq!(before_the_swap, run_with_input("replay - --at 99000", &four_good_lines).success());
    run_with_input("replay - --before-line 6", &log).assert_failed(FAILED, "line 5: rejected");
}

#[test]
fn a_doubtful_pick_is_warned_of_on_standard_error_with_its_line() {
    let header = json!({"huebox": 1, "game": "kromatika", "mode": "room", "seed": 1});
    let pick = json!({"at": 1, "do": {"pick": {"point": [1, 2]}}});
    let finished = run_with_input("replay - --json", &format!("{header}\n{pick}"));
    assert!(finished.stderr.starts_with("warning: standard input: line 2: "), "{}", finished.stderr);
    assert!(finished.success().parse::<Value>().is_ok());
}

#[test]
fn a_game_may_be_named_by_its_title() {
    for game in GameId::ALL.iter().map(|game| game.info()) {
        let flags = format!("--seed 1 --mode {}", game.modes.last().unwrap().name);
        // A title may have a space in it, and is still one argument.
        let mut bot_with_title = huebox();
        bot_with_title.args(["bot", game.title]);
        let by_title = run_command(bot_with_title, &flags, "").success();
        let by_name = run(&format!("bot {} {flags}", game.name)).success();
        assert_eq!(by_title, by_name);
    }
    run("bot colour-clinch").assert_failed(WRONG_USAGE, "the games are klink, switch, clench");
}

#[test]
fn an_option_of_another_mode_is_never_ignored_in_silence() {
    let finished = run("bot match3 --set goal=50");
    assert_eq!(
        finished.stderr,
        "warning: the option goal has no effect in the mode endless, only in target: choose that with --mode\n"
    );
    assert!(finished.success().contains("endless"));
}

#[test]
fn the_art_is_in_the_binary_once() {
    let binary = fs::read(env!("CARGO_BIN_EXE_huebox")).unwrap();
    // Each copy of the table of pictures has this name, and nothing else does.
    assert_eq!(String::from_utf8_lossy(&binary).matches("rooms/wisteria/parlour").count(), 1);
}
