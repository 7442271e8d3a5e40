//! Runs every check that a change must pass.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{fixtures, packages, protos, python, web};

/// Installs what the tests need, generates the Python bot's modules, lints the bot, and builds the site.
pub(crate) fn set_up(shell: &Shell) -> Result<()> {
    packages::install(shell)?;
    python::prepare_and_lint(shell)?;
    web::set_up(shell)
}

/// Sets the machine up, checks the `.proto` files, the format and the lints, and runs every test and every doctest.
pub(crate) fn run_all(shell: &Shell) -> Result<()> {
    set_up(shell)?;
    protos::check(shell)?;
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
    Ok(())
}
