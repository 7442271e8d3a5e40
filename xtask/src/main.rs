//! Huebox's chores. It depends on none of the game, so that it builds in seconds and can set a machine up.

mod compat;
mod dist;
mod fixtures;
mod fuzz;
mod packages;
mod protos;
mod python;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Huebox's chores")]
enum Task {
    /// Install what the tests need, and then check the format, the lints and every test
    Test,
    /// Only install what the tests need, so that plain `cargo test` works
    Setup,
    /// Replay the logs under fixtures/replays, and compare their boards with their snapshots
    Replay {
        /// Only the logs whose GAME/MODE/NAME holds this
        #[arg(default_value = "")]
        filter: String,
        /// Rewrite the snapshots that differ; read the diff before you commit it
        #[arg(long)]
        accept: bool,
    },
    /// Add a log to the fixtures, with its snapshot
    Record(fixtures::Recording),
    /// Draw every screen to target/shots, light and dark, wide and upright
    Shots {
        /// Only the modes whose GAME-MODE holds this
        #[arg(default_value = "")]
        filter: String,
    },
    /// Lint the .proto files, and fail if they break a client of the release
    Protos,
    /// Build a release from its commit, and run its clients against today's server
    Compat {
        #[arg(default_value = compat::FIRST_RELEASE)]
        commit: String,
    },
    /// Pack a release into target/dist
    Dist,
    /// Measure how often bots win Kromatika's duels, and fail if that is outside their bands
    Balance,
    /// Run the benchmarks
    Bench {
        /// Only those whose name holds this
        filter: Option<String>,
    },
    /// Run the services under simulated faults, and fail if a promise is broken
    Sim {
        /// Stop when this many plays have been checked
        #[arg(long, default_value_t = 1_000_000)]
        plays: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Fuzz what Huebox reads from strangers
    Fuzz(fuzz::Fuzzing),
}

/// `cargo run` describes this package in the environment. A cargo that inherited that would rebuild ring, whose build
/// script watches those variables, and all that depends on it. So the chore is done by a copy that lacks them.
fn main() -> Result<ExitCode> {
    let is_ours = |name: &OsString| {
        ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|start| name.to_string_lossy().starts_with(start))
    };
    let ours: Vec<_> = env::vars_os().map(|(name, _)| name).filter(is_ours).collect();
    if ours.is_empty() {
        return run().map(|()| ExitCode::SUCCESS);
    }
    let mut copy = Command::new(env::current_exe()?);
    ours.iter().for_each(|name| _ = copy.env_remove(name));
    Ok(ExitCode::from(copy.args(env::args_os().skip(1)).status()?.code().unwrap_or(1) as u8))
}

fn run() -> Result<()> {
    let (task, started_in, shell) = (Task::parse(), env::current_dir()?, Shell::new()?);
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(""));
    match task {
        Task::Test => {
            packages::install(&shell)?;
            python::prepare_and_lint(&shell)?;
            protos::check(&shell)?;
            cmd!(shell, "cargo fmt --all --check").run()?;
            cmd!(shell, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
            cmd!(shell, "cargo clippy --package huebox --no-default-features --locked -- --deny warnings").run()?;
            cmd!(shell, "cargo test --workspace --locked --no-fail-fast")
                .env_remove(fixtures::FILTER)
                .env("INSTA_UPDATE", "no")
                .run()?;
        }
        Task::Setup => packages::install(&shell).and_then(|()| python::prepare_and_lint(&shell))?,
        Task::Replay { filter, accept } => fixtures::replay(&shell, &filter, accept)?,
        Task::Record(recording) => recording.record(&shell, &started_in)?,
        Task::Shots { filter } => {
            let shots = built(&shell, "shots")?;
            if filter.is_empty() && fs::exists(shell.current_dir().join("target/shots"))? {
                shell.remove_path("target/shots")?;
            }
            cmd!(shell, "{shots} target/shots {filter}").run()?;
        }
        Task::Protos => {
            python::prepare(&shell)?;
            protos::check(&shell)?;
        }
        Task::Compat { commit } => compat::check(&shell, &commit)?,
        Task::Dist => dist::pack(&shell)?,
        Task::Balance => cmd!(shell, "cargo run --quiet --package huebox-core --example balance").run()?,
        Task::Bench { filter } => {
            cmd!(shell, "cargo bench --workspace --bench games --bench program -- {filter...}").run()?
        }
        Task::Sim { plays, seed } => {
            let (sim, numbers) = (built(&shell, "sim")?, [plays, seed].map(|number| number.to_string()));
            cmd!(shell, "{sim} {numbers...}").run()?;
        }
        Task::Fuzz(fuzzing) => fuzzing.run(&shell)?,
    }
    Ok(())
}

/// Builds one of a package's own binaries for release.
fn released(shell: &Shell, name: &str) -> Result<PathBuf> {
    cmd!(shell, "cargo build --release --locked --package {name}").run()?;
    let built = env::current_exe()?.with_file_name("").with_file_name("release").join(name);
    Ok(built.with_extension(env::consts::EXE_EXTENSION))
}

/// Builds a binary along with the tests, since any other set of features would compile wgpu again.
fn built(shell: &Shell, name: &str) -> Result<PathBuf> {
    cmd!(shell, "cargo build --quiet --workspace --bin {name} --test suite").quiet().run()?;
    Ok(env::current_exe()?.with_file_name(name))
}
