//! Runs the fuzz targets with cargo-fuzz, which it installs under `target` if need be.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use xshell::{Shell, cmd};

const TARGETS: [&str; 8] = ["log", "code", "grpc", "level", "import", "link", "packed", "episode"];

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
    /// Fuzzes each chosen target in turn. The inputs found so far are kept in `target/fuzz`, and so is any that fails.
    pub(crate) fn run(self, shell: &Shell) -> Result<()> {
        let cargo_fuzz = install_cargo_fuzz(shell)?;
        let targets = match &self.target {
            Some(only) => vec![only.as_str()],
            None => TARGETS.to_vec(),
        };
        for target in targets {
            let corpus = format!("target/fuzz/{target}");
            shell.create_dir(&corpus)?;
            // What is fuzzed has no unsafe code for a sanitiser to watch, and one would need a nightly compiler.
            cmd!(shell, "{cargo_fuzz} run --sanitizer none --features libfuzzer --codegen-units 16 fuzzer {corpus} --")
                .arg(format!("-max_total_time={}", self.seconds))
                .arg(format!("-artifact_prefix={corpus}-"))
                .args(["-timeout=10", "-print_final_stats=1"])
                .env("HUEBOX_FUZZ", target)
                .run()?;
        }
        Ok(())
    }
}

/// Installs cargo-fuzz unless it is there already, and returns its path.
fn install_cargo_fuzz(shell: &Shell) -> Result<PathBuf> {
    let path = shell.current_dir().join("target/tools/bin/cargo-fuzz").with_extension(env::consts::EXE_EXTENSION);
    if !shell.path_exists(&path) {
        cmd!(shell, "cargo install --locked --debug --root target/tools cargo-fuzz").run()?;
    }
    Ok(path)
}
