//! Builds a release from its commit, and runs its clients against today's server.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::python;

/// The commit of the first release, whose clients say nothing of what they know.
pub(crate) const FIRST_RELEASE: &str = "27769b2";

pub(crate) fn check(shell: &Shell, commit: &str) -> Result<()> {
    let commit = cmd!(shell, "git rev-parse --verify --short --end-of-options {commit}")
        .read()
        .context("this checkout lacks the release's commit: fetch its history")?;
    let folder = shell.create_dir("target/released")?;
    let source = folder.join(&commit);
    if !shell.path_exists(source.join("Cargo.toml")) {
        let archive = folder.join("source.tar");
        shell.create_dir(&source)?;
        cmd!(shell, "git archive --output {archive} {commit}").run()?;
        cmd!(shell, "tar -xf {archive} -C {source}").run()?;
        shell.remove_path(archive)?;
    }
    // Its window has the same client as its terminal, and would take three times as long to build.
    let manifest = source.join("Cargo.toml");
    let built = source.join("target");
    cmd!(shell, "cargo build --locked --no-default-features --manifest-path {manifest} --target-dir {built}").run()?;
    let released = built.join("debug/huebox");

    python::prepare(shell)?;
    let generated = built.join("python");
    python::generate(shell, &source.join("api-grpc/proto"), &generated)?;
    let python = python::tool(shell, "python");
    let bot = source.join("examples/python/bot.py");

    let current = crate::built(shell, "huebox")?;
    let checker = crate::built(shell, "compat")?;
    Ok(cmd!(shell, "{checker} {released} {current} {python} {bot}").env("PYTHONPATH", generated).run()?)
}
