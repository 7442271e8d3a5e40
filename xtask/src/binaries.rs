//! Builds the workspace's programs for the other chores to run.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// Builds a program, and returns its path.
///
/// The test suite is built too, since without it cargo would choose other features and compile wgpu again.
pub(crate) fn build_debug(shell: &Shell, name: &str) -> Result<PathBuf> {
    cmd!(shell, "cargo build --quiet --workspace --bin {name} --test suite").quiet().run()?;
    // This program was built into the same folder.
    Ok(env::current_exe()?.with_file_name(name))
}

/// Builds the program of the package `name` for release, and returns its path.
pub(crate) fn build_release(shell: &Shell, name: &str) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked --package {name}").run()?;
    release_path(name)
}

/// Returns where a release build puts a program.
pub(crate) fn release_path(name: &str) -> Result<PathBuf> {
    let this_program = env::current_exe()?;
    // This program is `target/PROFILE/xtask`.
    let target_folder = this_program.ancestors().nth(2).context("xtask is not in a target folder")?;
    Ok(target_folder.join("release").join(name).with_extension(env::consts::EXE_EXTENSION))
}
