//! Runs every check that a change must pass.

use std::{panic, thread};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{fixtures, gym, packages, protos, python, web};

/// Installs what the tests need, and builds the site and the Python package.
pub(crate) fn set_up(shell: &Shell) -> Result<()> {
    packages::install(shell)?;
    // The site's build keeps only one core busy for minutes.
    let pythons_shell = shell.clone();
    let setting_python_up = thread::spawn(move || {
        python::prepare(&pythons_shell)?;
        gym::set_up(&pythons_shell)
    });
    let site = web::set_up(shell);
    let python = setting_python_up.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    site.and(python)
}

/// Sets the machine up, checks the `.proto` files, the format and the lints, and runs every test and every doctest.
pub(crate) fn run_all(shell: &Shell) -> Result<()> {
    set_up(shell)?;
    protos::check(shell)?;
    python::lint(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cmd!(shell, "cargo clippy --package huebox --no-default-features --locked -- --deny warnings").run()?;
    web::lint(shell)?;
    cmd!(shell, "cargo test --workspace --tests --locked --no-fail-fast")
        .env_remove(fixtures::FILTER_VARIABLE)
        .env("INSTA_UPDATE", "no")
        .run()?;
    // Asked for by name, they run even in a crate whose manifest leaves them out of a plain `cargo test`.
    cmd!(shell, "cargo test --workspace --doc --locked --no-fail-fast").run()?;
    gym::test(shell, None)
}
