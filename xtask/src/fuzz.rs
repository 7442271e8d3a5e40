//! Runs the fuzz targets with cargo-fuzz, which it installs under `target` if need be.

use anyhow::Result;
use clap::Args;
use xshell::{Shell, cmd};

const TARGETS: [&str; 3] = ["log", "code", "grpc"];

#[derive(Args)]
pub(crate) struct Fuzzing {
    /// All of them unless given
    #[arg(value_parser = TARGETS)]
    target: Option<String>,
    /// For each target
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

impl Fuzzing {
    /// What it has found so far is kept in `target/fuzz`, and so is any input that fails.
    pub(crate) fn run(self, shell: &Shell) -> Result<()> {
        let tool = format!("target/tools/bin/cargo-fuzz{}", std::env::consts::EXE_SUFFIX);
        if !shell.path_exists(&tool) {
            cmd!(shell, "cargo install --locked --debug --root target/tools cargo-fuzz").run()?;
        }
        let (tool, seconds) = (shell.current_dir().join(tool), self.seconds.to_string());
        for target in TARGETS.into_iter().filter(|target| self.target.as_ref().is_none_or(|only| only == target)) {
            shell.create_dir(format!("target/fuzz/{target}"))?;
            // What is fuzzed has no unsafe code for a sanitiser to watch, and one would need a nightly compiler.
            cmd!(
                shell,
                "{tool} run --sanitizer none --features libfuzzer --codegen-units 16 fuzzer target/fuzz/{target} --"
            )
            .args([format!("-max_total_time={seconds}"), format!("-artifact_prefix=target/fuzz/{target}-")])
            .args(["-timeout=10", "-print_final_stats=1"])
            .env("HUEBOX_FUZZ", target)
            .run()?;
        }
        Ok(())
    }
}
