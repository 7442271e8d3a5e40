//! Tunes the journeys' levels, and draws their curves and their contact sheets in `target/levels`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::binaries;

const OUT: &str = "target/levels";

/// Tries some level files, whose paths are from the folder that the command was started in, or else all of them.
pub(crate) fn tune(shell: &Shell, paths: &[PathBuf], started_in: &Path) -> Result<()> {
    let mut files: Vec<PathBuf> = paths.iter().map(|path| started_in.join(path)).collect();
    let is_for_all = files.is_empty();
    if is_for_all {
        files.push("core/levels".into());
    }
    // The files are tried first, since the contact sheets can be drawn only of levels that have no mistake.
    cmd!(shell, "cargo run --quiet --package huebox-core --example levels -- {OUT} {files...}").run()?;
    if is_for_all {
        let shots = binaries::build_debug(shell, "shots")?;
        cmd!(shell, "{shots} {OUT} level-sheets").run()?;
    }
    Ok(())
}
