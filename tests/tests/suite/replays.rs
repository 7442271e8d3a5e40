//! Replays each log under `fixtures/replays/`, and compares its boards with its snapshot.

use std::{env, panic};

use huebox_core::{Play, Seat, Seed, Setup, Skill, Status, autoplay};
use huebox_in_browser::snapshot_text;

use crate::fixtures::{fixtures, sorted_paths_in};
use crate::paths::workspace;

/// The variable that `cargo xtask replay FILTER` sets.
const FILTER: &str = "HUEBOX_REPLAY";

/// Compares a play with its snapshot. insta prints any difference and panics, and the panic is caught here so that the
/// other fixtures are still compared.
fn matches_snapshot(name: &str, play: &Play) -> bool {
    let text = snapshot_text(play);
    let comparison = panic::catch_unwind(|| {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path("../../snapshots");
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.bind(|| insta::assert_snapshot!(name.replace('/', "."), text));
    });
    comparison.is_ok()
}

#[test]
fn each_log_matches_its_snapshot() {
    let filter = env::var(FILTER).unwrap_or_default();
    let mut chosen = fixtures();
    chosen.retain(|(name, _)| format!("{name}.jsonl").contains(&filter));
    assert!(!chosen.is_empty(), "no fixture's name holds {filter:?}");

    let mut differing = Vec::new();
    for (name, play) in chosen {
        if matches_snapshot(&name, &play) {
            println!("ok      {name}");
        } else {
            println!("DIFFERS {name}");
            differing.push(name);
        }
    }
    assert!(differing.is_empty(), "these replays differ from their snapshots: {differing:?}");
}

#[test]
fn a_mode_that_bots_can_both_win_and_lose_has_a_fixture_of_each() {
    let fixtures = fixtures();
    for setup in Setup::every_mode() {
        let plays = fixtures.iter().map(|(_, play)| play).filter(|play| play.setup().mode() == setup.mode());
        let recorded: Vec<Status> = plays.map(|play| play.outcome(Seat::FIRST).status).collect();
        for skill in Skill::ALL {
            let status = autoplay(setup.clone(), Seed(1), skill).outcome(Seat::FIRST).status;
            assert!(status == Status::Ended || recorded.contains(&status), "{setup} has no fixture that is {status}");
        }
    }
}

#[test]
fn every_mode_has_a_fixture_and_every_snapshot_has_its_log() {
    let names: Vec<String> = fixtures().into_iter().map(|(name, _)| name).collect();
    for setup in Setup::every_mode() {
        let folder = format!("{}/{}/", setup.game(), setup.mode().name);
        let has_fixture = names.iter().any(|name| name.starts_with(&folder));
        assert!(has_fixture, "{folder} has no fixture: add one with `cargo xtask record`");
    }
    for path in sorted_paths_in(&workspace().join("tests/snapshots")) {
        let file_name = path.file_name().unwrap().to_str().unwrap();
        if let Some(snapshot) = file_name.strip_suffix(".snap") {
            let name = snapshot.replacen('.', "/", 2);
            assert!(names.contains(&name), "{} has no log", path.display());
        }
    }
}
