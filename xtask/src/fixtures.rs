//! Runs the replay snapshots, and records new ones.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use xshell::{Shell, cmd};

/// The variable that the snapshot test takes its filter from.
pub(crate) const FILTER: &str = "HUEBOX_REPLAY";

#[derive(Args)]
#[command(after_help = "Examples:
  cargo xtask record cascade play match3 --mode moves     play it yourself, and close the window
  cargo xtask record greedy bot match3 --mode timed --seed 7
  cargo xtask record reported saved.jsonl")]
pub(crate) struct Recording {
    /// The fixture's name, in lower-case letters, digits and hyphens
    name: String,
    /// A log file, or the arguments of `huebox play` or `huebox bot`
    #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    source: Vec<String>,
}

pub(crate) fn replay(shell: &Shell, filter: &str, accept: bool) -> Result<()> {
    let tests = cmd!(shell, "cargo test --quiet --workspace --test suite -- replays:: --nocapture").quiet();
    let run = tests.env(FILTER, filter).env("INSTA_UPDATE", if accept { "always" } else { "no" }).run();
    run.context("the replays failed; if a new board is right, accept it with `cargo xtask replay FILTER --accept`")
}

impl Recording {
    pub(crate) fn record(self, shell: &Shell, started_in: &Path) -> Result<()> {
        let Self { name, source } = self;
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
        ensure!(
            !name.is_empty() && name.chars().all(is_plain),
            "a name is lower-case letters, digits and hyphens, not {name:?}"
        );
        let huebox = crate::built(shell, "huebox")?;
        // Kept where it can be found again, should anything below fail.
        let scratch = shell.create_dir("target/record")?;
        let mut log: PathBuf = scratch.join(format!("{name}.jsonl"));
        shell.remove_path(&log)?;
        match source[0].as_str() {
            "bot" => shell.write_file(&log, cmd!(shell, "{huebox} {source...}").read()? + "\n")?,
            "play" => cmd!(shell, "{huebox} {source...} --log {log}").env("HUEBOX_HOME", &scratch).run()?,
            file => log = started_in.join(file),
        }
        let report: serde_json::Value = cmd!(shell, "{huebox} replay --json {log}").read()?.parse()?;
        let field = |name: &str| report[name].as_str().context("the report names no game or mode");
        let fixture = format!("{}/{}/{name}", field("game")?, field("mode")?);
        let path = format!("fixtures/replays/{fixture}.jsonl");
        ensure!(!shell.path_exists(&path), "{path} exists already; the new log is {}", log.display());
        shell.write_file(&path, shell.read_binary_file(&log)?)?;

        let test = cmd!(shell, "cargo test --quiet --workspace --test suite -- replays::each_log_matches_its_snapshot")
            .quiet();
        test.env(FILTER, format!("{fixture}.jsonl")).env("INSTA_UPDATE", "always").ignore_stdout().run()?;
        let snapshot = format!("tests/snapshots/{}.snap", fixture.replace('/', "."));
        println!(
            "{}\nAdded {path} and {snapshot}. Read the boards above before you commit them.",
            shell.read_file(&snapshot)?
        );
        Ok(())
    }
}
