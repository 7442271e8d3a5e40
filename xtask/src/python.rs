//! Sets up the Python that the example bot is tested with, and lints the bot.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

const EXAMPLE: &str = "examples/python";

/// Where a program of `target/python` is, once that has been prepared.
pub(crate) fn tool(shell: &Shell, name: &str) -> PathBuf {
    shell.current_dir().join("target/python").join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name)
}

/// Makes `target/python`, with the libraries of the example and the tools that check it and the `.proto` files.
pub(crate) fn prepare(shell: &Shell) -> Result<()> {
    let system = if cfg!(windows) { "python" } else { "python3" };
    let python = tool(shell, "python");
    if cmd!(shell, "{python} -m pip --version").quiet().ignore_stderr().read().is_err() {
        cmd!(shell, "{system} -m venv --clear target/python").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check -r {EXAMPLE}/requirements-test.txt")
        .run()?;
    Ok(())
}

/// Makes Python's modules, in `out`, from the `.proto` files under `include`.
pub(crate) fn generate(shell: &Shell, include: &Path, out: &Path) -> Result<()> {
    shell.remove_path(out)?;
    shell.create_dir(out)?;
    let python = tool(shell, "python");
    let protos = shell.read_dir(include.join("huebox/v1"))?;
    let usual_path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([tool(shell, "")].into_iter().chain(env::split_paths(&usual_path)))?;
    let outputs = ["python", "grpc_python", "mypy", "mypy_grpc"].map(|kind| format!("--{kind}_out={}", out.display()));
    cmd!(shell, "{python} -m grpc_tools.protoc -I {include} {outputs...} {protos...}")
        .env("PATH", path)
        .quiet()
        .ignore_stderr()
        .run()?;
    Ok(())
}

/// Also puts the generated modules in `target/python/generated`.
pub(crate) fn prepare_and_lint(shell: &Shell) -> Result<()> {
    prepare(shell)?;
    let out = shell.current_dir().join("target/python/generated");
    generate(shell, &shell.current_dir().join("api-grpc/proto"), &out)?;

    let python = tool(shell, "python");
    cmd!(shell, "{python} -m ruff check --no-cache {EXAMPLE}").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check {EXAMPLE}").run()?;
    let mypy = cmd!(
        shell,
        "{python} -m mypy --strict --follow-imports=silent --cache-dir=target/python/mypy {EXAMPLE}/bot.py"
    );
    Ok(mypy.env("MYPYPATH", out).run()?)
}
