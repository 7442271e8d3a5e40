//! Checks that the program compiles for macOS and Windows, from any machine.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-gnu"];
/// The checks have a folder of their own, since what is in it cannot be linked.
const TARGET_FOLDER: &str = "target/cross";

/// Runs clippy, with warnings denied, on the binary and on every crate of ours that is in it.
pub(crate) fn check(shell: &Shell) -> Result<()> {
    for target in TARGETS {
        cmd!(shell, "rustup target add {target}").run().context("rustup cannot fetch the target's standard library")?;
        // SQLite and ring have C in them. A check never links it, so `true` stands in for the target's C tools.
        cmd!(shell, "cargo clippy --locked --package huebox --target {target} --target-dir {TARGET_FOLDER}")
            .args(["--", "--deny", "warnings"])
            .env(format!("CC_{target}"), "true")
            .env(format!("AR_{target}"), "true")
            .run()?;
    }
    Ok(())
}
