//! Builds a release from its commit, and runs its clients against today's server.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{binaries, python};

/// The commit of the first release, whose clients say nothing of what they know.
pub(crate) const FIRST_RELEASE: &str = "27769b2";

/// Fails if the program or the Python bot of the release at `commit` cannot play on today's server.
pub(crate) fn check(shell: &Shell, commit: &str) -> Result<()> {
    let source = check_out(shell, commit)?;
    let manifest = source.join("Cargo.toml");
    let target = source.join("target");
    // Its window has the same client as its terminal, and would take three times as long to build.
    cmd!(shell, "cargo build --locked --no-default-features --manifest-path {manifest} --target-dir {target}").run()?;
    let released = target.join("debug/huebox");

    python::prepare(shell)?;
    let generated = target.join("python");
    python::generate(shell, &source.join("api-grpc/proto"), &generated)?;
    let python = python::tool(shell, "python");
    let bot = source.join("examples/python/bot.py");

    let current = binaries::build_debug(shell, "huebox")?;
    let checker = binaries::build_debug(shell, "compat")?;
    cmd!(shell, "{checker} {released} {current} {python} {bot}").env("PYTHONPATH", generated).run()?;
    Ok(())
}

/// Unpacks a commit under `target/released`, unless it is there already, and returns its folder.
pub(crate) fn check_out(shell: &Shell, commit: &str) -> Result<PathBuf> {
    let commit = cmd!(shell, "git rev-parse --verify --short --end-of-options {commit}")
        .read()
        .context("this checkout lacks the release's commit: fetch its history")?;
    let releases = shell.create_dir("target/released")?;
    let source = releases.join(&commit);
    if !shell.path_exists(source.join("Cargo.toml")) {
        let archive = releases.join("source.tar");
        shell.create_dir(&source)?;
        cmd!(shell, "git archive --output {archive} {commit}").run()?;
        cmd!(shell, "tar -xf {archive} -C {source}").run()?;
        shell.remove_path(archive)?;
    }
    Ok(source)
}
