//! Reads the logs under `fixtures/replays/`.

use std::fs;
use std::path::{Path, PathBuf};

use huebox_core::{Play, log};

use crate::paths::workspace;

/// Returns each log's name, as `game/mode/name`, and its play.
pub(crate) fn fixtures() -> Vec<(String, Play)> {
    let root = workspace().join("fixtures/replays");
    let mut fixtures = Vec::new();
    for game_folder in sorted_paths_in(&root) {
        for mode_folder in sorted_paths_in(&game_folder) {
            for path in sorted_paths_in(&mode_folder) {
                let play = read_log(&path);
                let stem = path.file_stem().unwrap().display();
                let name = format!("{}/{}/{stem}", play.setup().game(), play.setup().mode().name);
                assert_eq!(path, root.join(format!("{name}.jsonl")), "a log lies under its own game and mode");
                fixtures.push((name, play));
            }
        }
    }
    fixtures
}

pub(crate) fn sorted_paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn read_log(path: &Path) -> Play {
    let bytes = fs::read(path).unwrap();
    log::replay(&bytes).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
