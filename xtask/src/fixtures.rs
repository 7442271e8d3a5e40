//! Runs the replay snapshots, and records new ones.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use xshell::{Shell, cmd};

use crate::binaries;

/// The variable that the snapshot test takes its filter from.
pub(crate) const FILTER_VARIABLE: &str = "HUEBOX_REPLAY";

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

/// What to do with a snapshot that differs from its replay.
pub(crate) enum Snapshots {
    Compare,
    Rewrite,
}

/// Runs the replay tests on the fixtures whose names hold `filter`.
pub(crate) fn replay(shell: &Shell, filter: &str, snapshots: Snapshots) -> Result<()> {
    let update = match snapshots {
        Snapshots::Compare => "no",
        Snapshots::Rewrite => "always",
    };
    cmd!(shell, "cargo test --quiet --workspace --test suite -- replays:: --nocapture")
        .quiet()
        .env(FILTER_VARIABLE, filter)
        .env("INSTA_UPDATE", update)
        .run()
        .context("the replays failed; if a new board is right, accept it with `cargo xtask replay FILTER --accept`")
}

impl Recording {
    /// Adds the log to the fixtures, and takes its snapshot. A log file's path is relative to `started_in`.
    pub(crate) fn record(self, shell: &Shell, started_in: &Path) -> Result<()> {
        let name = &self.name;
        ensure!(is_plain_name(name), "a name is lower-case letters, digits and hyphens, not {name:?}");
        let huebox = binaries::build_debug(shell, "huebox")?;
        let log = self.make_log(shell, &huebox, started_in)?;

        let report = cmd!(shell, "{huebox} replay --json {log}").read()?;
        let report: serde_json::Value = report.parse()?;
        let game = report["game"].as_str().context("the report names no game")?;
        let mode = report["mode"].as_str().context("the report names no mode")?;
        let fixture = format!("{game}/{mode}/{name}.jsonl");
        let path = format!("fixtures/replays/{fixture}");
        ensure!(!shell.path_exists(&path), "{path} exists already; the new log is {}", log.display());
        let bytes = shell.read_binary_file(&log)?;
        shell.write_file(&path, bytes)?;

        cmd!(shell, "cargo test --quiet --workspace --test suite -- replays::each_log_matches_its_snapshot")
            .quiet()
            .env(FILTER_VARIABLE, fixture)
            .env("INSTA_UPDATE", "always")
            .ignore_stdout()
            .run()?;
        let snapshot = format!("tests/snapshots/{game}.{mode}.{name}.snap");
        println!("{}", shell.read_file(&snapshot)?);
        println!("Added {path} and {snapshot}. Read the boards above before you commit them.");
        Ok(())
    }

    /// Lets a bot or a person play, unless the source is a log already. Returns the log's path.
    fn make_log(&self, shell: &Shell, huebox: &Path, started_in: &Path) -> Result<PathBuf> {
        // A new log is kept where it can be found again, should a later step fail.
        let scratch = shell.create_dir("target/record")?;
        let log = scratch.join(format!("{}.jsonl", self.name));
        shell.remove_path(&log)?;

        let arguments = &self.source;
        match arguments[0].as_str() {
            "bot" => {
                let text = cmd!(shell, "{huebox} {arguments...}").read()?;
                shell.write_file(&log, text + "\n")?;
                Ok(log)
            }
            "play" => {
                cmd!(shell, "{huebox} {arguments...} --log {log}").env("HUEBOX_HOME", &scratch).run()?;
                Ok(log)
            }
            file => Ok(started_in.join(file)),
        }
    }
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '-';
    !name.is_empty() && name.chars().all(is_plain)
}
