//! Sets up the Python that the example bot is tested with, and lints the bot.

use anyhow::Result;
use xshell::{Shell, cmd};

const EXAMPLE: &str = "examples/python";

/// Makes `target/python`, with the generated modules in `target/python/generated`.
pub(crate) fn prepare_and_lint(shell: &Shell) -> Result<()> {
    let (system, scripts) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let tools = shell.current_dir().join("target/python").join(scripts);
    let python = tools.join("python");
    if cmd!(shell, "{python} -m pip --version").quiet().ignore_stderr().read().is_err() {
        cmd!(shell, "{system} -m venv --clear target/python").run()?;
    }
    cmd!(shell, "{python} -m pip install --quiet --disable-pip-version-check -r {EXAMPLE}/requirements-test.txt")
        .run()?;

    let out = shell.current_dir().join("target/python/generated");
    shell.remove_path(&out)?;
    shell.create_dir(&out)?;
    let protos = shell.read_dir("api-grpc/proto/huebox/v1")?;
    let include = shell.current_dir().join("api-grpc/proto");
    let path = std::env::join_paths(
        [tools].into_iter().chain(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())),
    )?;
    let outputs = ["python", "grpc_python", "mypy", "mypy_grpc"].map(|kind| format!("--{kind}_out={}", out.display()));
    cmd!(shell, "{python} -m grpc_tools.protoc -I {include} {outputs...} {protos...}")
        .env("PATH", path)
        .quiet()
        .ignore_stderr()
        .run()?;

    cmd!(shell, "{python} -m ruff check --no-cache {EXAMPLE}").run()?;
    cmd!(shell, "{python} -m ruff format --no-cache --check {EXAMPLE}").run()?;
    let mypy = cmd!(
        shell,
        "{python} -m mypy --strict --follow-imports=silent --cache-dir=target/python/mypy {EXAMPLE}/bot.py"
    );
    Ok(mypy.env("MYPYPATH", out).run()?)
}
