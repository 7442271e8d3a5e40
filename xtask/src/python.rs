//! Sets up the Python that the tests use, and lints all the Python that there is.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// The virtual environment of the tests.
const ENVIRONMENT: &str = "target/python";
/// The modules that are made from the `.proto` files.
pub(crate) const GENERATED: &str = "target/python/generated";
const REQUIREMENTS: [&str; 2] = ["examples/python/requirements-test.txt", "frontends/python/requirements-test.txt"];
/// All the Python that is no test.
const SOURCES: [&str; 4] =
    ["examples/python/bot.py", "examples/agents", "frontends/python/python/huebox_gym", "frontends/python/benches"];

/// Returns the path of one of the programs that [`prepare`] installs.
pub(crate) fn tool(shell: &Shell, name: &str) -> PathBuf {
    programs_of(shell, ENVIRONMENT).join(name)
}

fn programs_of(shell: &Shell, environment: &str) -> PathBuf {
    shell.current_dir().join(environment).join(if cfg!(windows) { "Scripts" } else { "bin" })
}

/// Makes a virtual environment unless it is there already, installs what some files require, and returns its Python.
pub(crate) fn make_environment(shell: &Shell, folder: &str, requirements: &[&str]) -> Result<PathBuf> {
    let system_python = if cfg!(windows) { "python" } else { "python3" };
    let python = programs_of(shell, folder).join("python");
    let has_pip = cmd!(shell, "{python} -m pip --version").quiet().ignore_stderr().read().is_ok();
    if !has_pip {
        cmd!(shell, "{system_python} -m venv --clear {folder}").run()?;
    }
    let files = requirements.iter().map(|file| format!("--requirement={file}"));
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check {files...}").run()?;
    Ok(python)
}

/// Makes `target/python`, with the libraries that the tests use and the tools that check Python and `.proto` files.
pub(crate) fn prepare(shell: &Shell) -> Result<()> {
    make_environment(shell, ENVIRONMENT, &REQUIREMENTS)?;
    generate(shell, &shell.current_dir().join("api-grpc/proto"), &shell.current_dir().join(GENERATED))
}

/// Makes Python's modules from the `.proto` files under `include`. They replace all that is in the folder `out`.
pub(crate) fn generate(shell: &Shell, include: &Path, out: &Path) -> Result<()> {
    shell.remove_path(out)?;
    shell.create_dir(out)?;
    let python = tool(shell, "python");
    let protos = shell.read_dir(include.join("huebox/v1"))?;

    // protoc looks for its mypy plugins on the PATH.
    let mut folders = vec![programs_of(shell, ENVIRONMENT)];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    let path = env::join_paths(folders)?;

    let outputs = ["python", "grpc_python", "mypy", "mypy_grpc"].map(|kind| format!("--{kind}_out={}", out.display()));
    cmd!(shell, "{python} -m grpc_tools.protoc -I {include} {outputs...} {protos...}")
        .env("PATH", path)
        .quiet()
        .ignore_stderr()
        .run()?;
    Ok(())
}

/// Runs ruff on all the Python, and mypy on all but the tests.
pub(crate) fn lint(shell: &Shell) -> Result<()> {
    let python = tool(shell, "python");
    cmd!(shell, "{python} -m ruff check --no-cache .").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check .").run()?;
    cmd!(shell, "{python} -m mypy {SOURCES...}").run()?;
    Ok(())
}
