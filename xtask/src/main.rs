//! Huebox's chores. It depends on none of the game, so that it builds in seconds and can set a machine up.

mod against_release;
mod binaries;
mod checks;
mod compat;
mod cross;
mod dist;
mod fixtures;
mod fuzz;
mod gym;
mod levels;
mod licences;
mod packages;
mod protos;
mod python;
mod wasm;
mod web;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

use crate::fixtures::Snapshots;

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
    /// Write each theme of the music to target/music, calm and tense, and print its levels
    Music,
    /// Lint the .proto files, and fail if they break a client of the release
    Protos,
    /// Build a release from its commit, and run its clients against today's server
    Compat {
        #[arg(default_value = compat::FIRST_RELEASE)]
        commit: String,
    },
    /// Check that the program compiles for macOS and Windows
    Cross,
    /// Build the game for browsers, as a static site in target/web
    Web(web::Web),
    /// Pack a release into target/dist
    Dist,
    /// Measure how often bots win Kromatika's duels, and fail if that is outside their bands
    Balance,
    /// Measure the bots' results with every setup, and write the medals' marks to core/medals.txt
    Medals,
    /// Have bots that model people play the journeys' levels, and fail if one is outside its bands
    Levels {
        /// Only these level files, or folders of them, with no contact sheet
        paths: Vec<PathBuf>,
    },
    /// Run the benchmarks
    Bench {
        /// Only those whose name holds this
        filter: Option<String>,
    },
    /// Measure a step of Match 3 and a cold build, beside those of the first release
    BenchRelease {
        /// Both unless given
        only: Option<against_release::Subject>,
    },
    /// Build the Python package, and run only the lints of Python and that package's tests
    Gym {
        /// Only the tests whose name holds this
        filter: Option<String>,
    },
    /// Measure the Python package's speed, beside that of its peers
    BenchGym,
    /// Print what random actions and the bots score, as baselines for agents
    Baselines,
    /// Run the services under simulated faults, and fail if a promise is broken
    Sim {
        /// Stop when this many plays have been checked
        #[arg(long, default_value_t = 1_000_000)]
        plays: u64,
        /// The first seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Run the servers on PostgreSQL, and not on SQLite
        #[arg(long)]
        postgres: bool,
    },
    /// Fuzz what Huebox reads from strangers
    Fuzz(fuzz::Fuzzing),
}

fn main() -> Result<ExitCode> {
    let names = env::vars_os().map(|(name, _)| name);
    let package_variables: Vec<OsString> = names.filter(|name| describes_this_package(name)).collect();
    if !package_variables.is_empty() {
        return run_again_without(&package_variables);
    }
    run(Task::parse())?;
    Ok(ExitCode::SUCCESS)
}

fn describes_this_package(variable: &OsStr) -> bool {
    let variable = variable.to_string_lossy();
    variable.starts_with("CARGO_PKG_") || variable.starts_with("CARGO_MANIFEST_")
}

/// Runs this same command again without some environment variables, and returns how that ended.
///
/// `cargo run` describes this package in the environment. A cargo that inherited that would rebuild ring, whose build
/// script watches those variables, and all that depends on it.
fn run_again_without(variables: &[OsString]) -> Result<ExitCode> {
    let mut copy = Command::new(env::current_exe()?);
    copy.args(env::args_os().skip(1));
    for variable in variables {
        copy.env_remove(variable);
    }
    match copy.status()?.code() {
        Some(code) => Ok(ExitCode::from(code as u8)),
        None => Ok(ExitCode::FAILURE),
    }
}

fn run(task: Task) -> Result<()> {
    let started_in = env::current_dir()?;
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("");
    let shell = Shell::new()?;
    shell.change_dir(workspace);
    match task {
        Task::Test => checks::run_all(&shell)?,
        Task::Setup => checks::set_up(&shell)?,
        Task::Replay { filter, accept } => {
            let snapshots = if accept { Snapshots::Rewrite } else { Snapshots::Compare };
            fixtures::replay(&shell, &filter, snapshots)?;
        }
        Task::Record(recording) => recording.record(&shell, &started_in)?,
        Task::Shots { filter } => {
            let shots = binaries::build_debug(&shell, "shots")?;
            if filter.is_empty() && shell.path_exists("target/shots") {
                shell.remove_path("target/shots")?;
            }
            cmd!(shell, "{shots} target/shots {filter}").run()?;
        }
        Task::Music => cmd!(shell, "cargo run --quiet --package huebox-sound --example music -- target/music").run()?,
        Task::Protos => {
            python::prepare(&shell)?;
            protos::check(&shell)?;
        }
        Task::Compat { commit } => compat::check(&shell, &commit)?,
        Task::Web(web) => web.run(&shell)?,
        Task::Cross => cross::check(&shell)?,
        Task::Dist => dist::pack(&shell)?,
        Task::Balance => cmd!(shell, "cargo run --quiet --package huebox-core --example balance").run()?,
        Task::Medals => {
            let table = cmd!(shell, "cargo run --quiet --package huebox-core --example medals").output()?.stdout;
            shell.write_file("core/medals.txt", table)?;
        }
        Task::Levels { paths } => levels::tune(&shell, &paths, &started_in)?,
        Task::Bench { filter } => {
            web::build(&shell)?;
            cmd!(shell, "cargo bench --workspace --bench games --bench program -- {filter...}").run()?;
        }
        Task::BenchRelease { only } => against_release::measure(&shell, only)?,
        Task::Gym { filter } => {
            python::prepare(&shell)?;
            python::lint(&shell)?;
            gym::set_up(&shell)?;
            gym::test(&shell, filter.as_deref())?;
        }
        Task::BenchGym => {
            python::prepare(&shell)?;
            gym::set_up(&shell)?;
            gym::bench(&shell)?;
        }
        Task::Baselines => cmd!(shell, "cargo run --quiet --package huebox-core --example baselines").run()?,
        Task::Sim { plays, seed, postgres } => {
            let sim = binaries::build_debug(&shell, "sim")?;
            shell.cmd(sim).arg(plays.to_string()).arg(seed.to_string()).args(postgres.then_some("--postgres")).run()?;
        }
        Task::Fuzz(fuzzing) => fuzzing.run(&shell)?,
    }
    Ok(())
}
