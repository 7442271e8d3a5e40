//! `huebox export` and `huebox import`, between real data folders.

use std::fs;

use tempfile::TempDir;

use crate::finished::{FAILED, Finished, run_command};
use crate::process::huebox;

const SEVEN_PLAYS: &str = include_str!("../../../../fixtures/data/plays-1.json");

/// Runs a command in a folder, with a data folder of the given name inside that.
fn run(folder: &TempDir, data_folder: &str, arguments: &str, input: &str) -> Finished {
    let mut command = huebox();
    command.current_dir(folder).env("HUEBOX_HOME", folder.path().join(data_folder));
    run_command(command, arguments, input)
}

#[test]
fn plays_move_from_one_data_folder_to_another_once() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(&folder, "old", "import -", SEVEN_PLAYS).success(), "Added 7 plays\n");
    assert_eq!(run(&folder, "old", "export plays.json", "").success(), "Wrote 7 plays to plays.json\n");

    assert_eq!(run(&folder, "new", "import plays.json", "").success(), "Added 7 plays\n");
    assert_eq!(run(&folder, "new", "import plays.json", "").success(), "Added 0 plays; 7 were here already\n");

    let scores = run(&folder, "new", "scores", "").success();
    assert!(scores.contains("Zoë"), "{scores}");
    assert_eq!(scores, run(&folder, "old", "scores", "").success());
    assert_eq!(run(&folder, "new", "export -", "").success(), SEVEN_PLAYS);
}

#[test]
fn an_export_replaces_a_file_only_when_told_to() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("plays.json");
    fs::write(&file, SEVEN_PLAYS).unwrap();

    run(&folder, "empty", "export plays.json", "").assert_failed(FAILED, "--force");
    assert_eq!(fs::read_to_string(&file).unwrap(), SEVEN_PLAYS);

    assert_eq!(run(&folder, "empty", "export plays.json --force", "").success(), "Wrote 0 plays to plays.json\n");
}

#[test]
fn a_bad_file_is_named_with_its_fault_and_leaves_no_database() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cut.json"), &SEVEN_PLAYS.as_bytes()[..SEVEN_PLAYS.len() - 9]).unwrap();

    run(&folder, "new", "import cut.json", "").assert_failed(FAILED, "from cut.json: it stops short");
    run(&folder, "new", "import missing.json", "").assert_failed(FAILED, "missing.json");
    run(&folder, "new", "import .", "").assert_failed(FAILED, "not a plain file");
    assert!(!folder.path().join("new/huebox.sqlite").exists());
}
