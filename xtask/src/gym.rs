//! Builds, tests and measures the Python package `huebox-gym`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{binaries, python};

const PACKAGE: &str = "frontends/python";
const WHEELS: &str = "target/python/wheels";
/// The peers that the benchmarks measure need an older NumPy than the tests have.
const BENCH_ENVIRONMENT: &str = "target/python-bench";

/// Builds the wheel just as `pip install` would, and installs it for the tests.
pub(crate) fn set_up(shell: &Shell) -> Result<()> {
    let python = python::tool(shell, "python");
    shell.remove_path(WHEELS)?;
    cmd!(shell, "{python} -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir {WHEELS} ./{PACKAGE}")
        .run()?;
    install(shell, &python)
}

/// Checks the stubs against the module that [`set_up`] has installed, and runs the package's tests.
pub(crate) fn test(shell: &Shell, filter: Option<&str>) -> Result<()> {
    let python = python::tool(shell, "python");
    cmd!(shell, "{python} -m mypy.stubtest --mypy-config-file mypy.ini huebox_gym._native").run()?;
    let filter = filter.map(|words| format!("-k={words}"));
    cmd!(shell, "{python} -m pytest --quiet -p no:cacheprovider {PACKAGE}/tests {filter...}")
        .env("HUEBOX", binaries::build_debug(shell, "huebox")?)
        .env("HUEBOX_WHEEL", wheel(shell)?)
        .env("PYTHONPATH", shell.current_dir().join(python::GENERATED))
        .env("no_proxy", no_proxy_for_loopback())
        .run()?;
    Ok(())
}

/// Measures the wheel that [`set_up`] has built, beside its peers.
pub(crate) fn bench(shell: &Shell) -> Result<()> {
    let requirements = format!("{PACKAGE}/benches/requirements.txt");
    let python = python::make_environment(shell, BENCH_ENVIRONMENT, &[&requirements])?;
    let wheel = wheel(shell)?;
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check {wheel}").run()?;
    install(shell, &python)?;

    cmd!(shell, "cargo build --release --locked --package huebox --no-default-features").run()?;
    cmd!(shell, "cargo build --quiet --release --locked --package huebox-core --example steps").run()?;
    let folders = [python::GENERATED, "examples/agents"].map(|folder| shell.current_dir().join(folder));
    cmd!(shell, "{python} {PACKAGE}/benches/speed.py")
        .arg(binaries::release_path("huebox")?)
        .env("PYTHONPATH", env::join_paths(folders)?)
        .env("no_proxy", no_proxy_for_loopback())
        .run()?;
    Ok(())
}

/// Installs the wheel over any earlier one of the same version.
fn install(shell: &Shell, python: &Path) -> Result<()> {
    let wheel = wheel(shell)?;
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check --no-deps --force-reinstall {wheel}")
        .run()?;
    Ok(())
}

fn wheel(shell: &Shell) -> Result<PathBuf> {
    shell.read_dir(WHEELS)?.pop().context("no wheel has been built")
}

/// Returns the hosts that need no proxy, with loopback among them, since gRPC would otherwise ask a proxy for it.
fn no_proxy_for_loopback() -> String {
    format!("127.0.0.1,{}", env::var("no_proxy").unwrap_or_default())
}
