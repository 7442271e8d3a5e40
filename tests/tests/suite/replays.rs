//! Replays each log under `fixtures/replays/`, and compares its boards with its snapshot.

use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use huebox_core::{Events, Millis, Play, Seat, Seed, Setup, Skill, Status, autoplay, log};

/// Set by `cargo xtask replay FILTER`.
const FILTER: &str = "HUEBOX_REPLAY";

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Each log's name, as `game/mode/name`, and its play.
pub(crate) fn fixtures() -> Vec<(String, Play)> {
    let root = crate::workspace().join("fixtures/replays");
    let files = children(&root).into_iter().flat_map(|game| children(&game)).flat_map(|mode| children(&mode));
    let read = |path: PathBuf| {
        let play = log::replay(&fs::read(&path).unwrap()).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let name =
            format!("{}/{}/{}", play.setup().game(), play.setup().mode().name, path.file_stem().unwrap().display());
        assert_eq!(path, root.join(format!("{name}.jsonl")), "a log lies under its own game and mode");
        (name, play)
    };
    files.map(read).collect()
}

/// The deal, the first move, each quarter of the moves, and the end.
fn checkpoints(play: &Play) -> String {
    let (entries, unheard) = (play.entries(), &mut Events::ignored());
    let mut shown = Play::new(play.setup().clone(), play.seed());
    let mut text = format!("{}, seed {}\n\nthe deal\n{shown}", play.setup(), play.seed());
    let lines: Vec<String> = log::export(play).lines().skip(1).map(str::to_owned).collect();
    for ((count, entry), line) in (1..).zip(entries).zip(lines) {
        shown.advance(entry.at, unheard).unwrap();
        shown.take(entry.seat, entry.step.clone(), unheard).unwrap();
        if count == 1 || count == entries.len() || count % entries.len().div_ceil(4) == 0 {
            text += &format!("\nafter entry {count}: {line}\n{shown}");
        }
    }
    if play.now() > entries.last().map_or(Millis::ZERO, |entry| entry.at) {
        text += &format!("\nthe end of the log\n{play}");
    }
    text
}

#[test]
fn each_log_matches_its_snapshot() {
    let filter = env::var(FILTER).unwrap_or_default();
    let chosen: Vec<_> = fixtures().into_iter().filter(|(name, _)| format!("{name}.jsonl").contains(&filter)).collect();
    assert!(!chosen.is_empty(), "no fixture's name holds {filter:?}");
    let differs = |(name, play): &&(String, Play)| {
        let text = checkpoints(play);
        let compare = || {
            insta::with_settings!({snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
                insta::assert_snapshot!(name.replace('/', "."), text);
            });
        };
        let differs = panic::catch_unwind(compare).is_err();
        println!("{} {name}", if differs { "DIFFERS" } else { "ok     " });
        differs
    };
    let differing: Vec<&String> = chosen.iter().filter(differs).map(|(name, _)| name).collect();
    assert!(differing.is_empty(), "these replays differ from their snapshots: {differing:?}");
}

#[test]
fn a_mode_that_bots_can_both_win_and_lose_has_a_fixture_of_each() {
    let fixtures = fixtures();
    for setup in Setup::every_mode() {
        let recorded = |status| {
            fixtures
                .iter()
                .any(|(_, play)| play.setup().mode() == setup.mode() && play.outcome(Seat::FIRST).status == status)
        };
        for status in Skill::ALL.map(|skill| autoplay(setup.clone(), Seed(1), skill).outcome(Seat::FIRST).status) {
            assert!(status == Status::Ended || recorded(status), "{setup} has no fixture that is {status}");
        }
    }
}

#[test]
fn every_mode_has_a_fixture_and_every_snapshot_has_its_log() {
    let names: Vec<String> = fixtures().into_iter().map(|(name, _)| name).collect();
    for setup in Setup::every_mode() {
        let folder = format!("{}/{}/", setup.game(), setup.mode().name);
        assert!(
            names.iter().any(|name| name.starts_with(&folder)),
            "{folder} has no fixture: add one with `cargo xtask record`"
        );
    }
    for snapshot in children(&crate::workspace().join("tests/snapshots"))
        .iter()
        .filter(|path| path.extension() == Some("snap".as_ref()))
    {
        let name = snapshot.file_stem().unwrap().to_str().unwrap().replacen('.', "/", 2);
        assert!(names.contains(&name), "{} has no log", snapshot.display());
    }
}
