//! Runs every check that a change must pass.

use std::{panic, thread};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{fixtures, gym, packages, protos, python, web};

/// Installs what the tests need, and builds the site and the Python package.
pub(crate) fn set_up(shell: &Shell) -> Result<()> {
    packages::install(shell)?;
    side_by_side(shell, web::set_up, set_python_up)
}

/// Sets the machine up, checks the `.proto` files, the format and the lints, and runs every test and every doctest.
pub(crate) fn run_all(shell: &Shell) -> Result<()> {
    packages::install(shell)?;
    side_by_side(shell, build_and_lint_the_site, build_and_lint_the_rest)?;
    cmd!(shell, "cargo test --workspace --tests --locked --no-fail-fast")
        .env_remove(fixtures::FILTER_VARIABLE)
        .env("INSTA_UPDATE", "no")
        .run()?;
    // Asked for by name, they run even in a crate whose manifest leaves them out of a plain `cargo test`.
    cmd!(shell, "cargo test --workspace --doc --locked --no-fail-fast").run()?;
    gym::test(shell, None)
}

/// Does the site's work and the rest at once, since the site's build keeps only one core busy for minutes.
fn side_by_side(shell: &Shell, site: fn(&Shell) -> Result<()>, rest: fn(&Shell) -> Result<()>) -> Result<()> {
    let other_shell = shell.clone();
    let doing_the_rest = thread::spawn(move || rest(&other_shell));
    let sites_result = site(shell);
    let other_result = doing_the_rest.join().unwrap_or_else(|panic| panic::resume_unwind(panic));
    sites_result.and(other_result)
}

fn set_python_up(shell: &Shell) -> Result<()> {
    python::prepare(shell)?;
    gym::set_up(shell)
}

fn build_and_lint_the_site(shell: &Shell) -> Result<()> {
    web::set_up(shell)?;
    web::lint(shell)
}

fn build_and_lint_the_rest(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    set_python_up(shell)?;
    protos::check(shell)?;
    python::lint(shell)?;
    cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    cmd!(shell, "cargo clippy --package huebox --no-default-features --locked -- --deny warnings").run()?;
    Ok(())
}
