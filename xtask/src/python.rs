//! Sets up the Python that the example bot is tested with, and lints the bot.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

const EXAMPLE: &str = "examples/python";

/// Returns the path of one of the programs that [`prepare`] installs.
pub(crate) fn tool(shell: &Shell, name: &str) -> PathBuf {
    tools_folder(shell).join(name)
}

fn tools_folder(shell: &Shell) -> PathBuf {
    let folder = if cfg!(windows) { "target/python/Scripts" } else { "target/python/bin" };
    shell.current_dir().join(folder)
}

/// Makes `target/python`, with the libraries of the example and the tools that check it and the `.proto` files.
pub(crate) fn prepare(shell: &Shell) -> Result<()> {
    let system_python = if cfg!(windows) { "python" } else { "python3" };
    let python = tool(shell, "python");
    let has_pip = cmd!(shell, "{python} -m pip --version").quiet().ignore_stderr().read().is_ok();
    if !has_pip {
        cmd!(shell, "{system_python} -m venv --clear target/python").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check -r {EXAMPLE}/requirements-test.txt")
        .run()?;
    Ok(())
}

/// Makes Python's modules from the `.proto` files under `include`. They replace all that is in the folder `out`.
pub(crate) fn generate(shell: &Shell, include: &Path, out: &Path) -> Result<()> {
    shell.remove_path(out)?;
    shell.create_dir(out)?;
    let python = tool(shell, "python");
    let protos = shell.read_dir(include.join("huebox/v1"))?;

    // protoc looks for its mypy plugins on the PATH.
    let mut folders = vec![tools_folder(shell)];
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

/// Prepares Python, generates its modules in `target/python/generated`, and lints the example against them.
pub(crate) fn prepare_and_lint(shell: &Shell) -> Result<()> {
    prepare(shell)?;
    let out = shell.current_dir().join("target/python/generated");
    generate(shell, &shell.current_dir().join("api-grpc/proto"), &out)?;

    let python = tool(shell, "python");
    cmd!(shell, "{python} -m ruff check --no-cache {EXAMPLE}").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check {EXAMPLE}").run()?;
    cmd!(shell, "{python} -m mypy --strict --follow-imports=silent --cache-dir=target/python/mypy {EXAMPLE}/bot.py")
        .env("MYPYPATH", out)
        .run()?;
    Ok(())
}
