//! The `huebox` command: parses arguments, and plugs adapters into ports.

mod admin;
mod arguments;
mod awake_clock;
mod data_folder;
mod destinations;
mod diagnostics;
mod frontends;
#[cfg(target_os = "linux")]
mod gpu_chooser;
mod local_network;
mod logs;
mod online;
mod output;
mod own_server;
mod play_arguments;
mod reports;
mod scores;
mod serve;
mod server_database;
mod system;
mod tokens;
mod transfer;
mod usage;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, ValueEnum};
use huebox_client::Opening;
use huebox_core::ports::Entropy;
use huebox_core::{Skill, autoplay, log};

use self::arguments::{Arguments, Command};
use self::frontends::Window;
use self::logs::Moment;
use self::output::print;
use self::play_arguments::{ChosenDeal, StartArguments};
use self::system::SystemEntropy;
use self::usage::UsageError;

/// The exit code for a wrong command line, which is the one that clap uses too.
const WRONG_USAGE: u8 = 2;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match &arguments.command {
        Some(Command::Serve(serve)) => diagnostics::start_for_server(serve.log_json),
        _ => diagnostics::start(),
    }
    #[cfg(target_os = "linux")]
    if may_use_gpu(&arguments) {
        gpu_chooser::restart_if_noisy();
    }

    let outcome = match arguments.command {
        Some(command) => run(command),
        None => open_home(arguments.server),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&format!("{error:#}"));
            if error.is::<UsageError>() { ExitCode::from(WRONG_USAGE) } else { ExitCode::FAILURE }
        }
    }
}

#[cfg(target_os = "linux")]
fn may_use_gpu(arguments: &Arguments) -> bool {
    matches!(arguments.command, None | Some(Command::Play { .. } | Command::Watch { .. } | Command::Shot { .. }))
}

/// Opens the window on its home screen, or the terminal's where there can be no window.
fn open_home(server: Option<String>) -> Result<()> {
    if frontends::prefers_terminal() {
        frontends::terminal(None, server)
    } else {
        Window { server, ..Window::default() }.open()
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Play { start, log } => play(start, log),
        Command::Tui { start } => {
            let opening = start.opening()?;
            frontends::terminal(opening, start.server)
        }
        Command::Manuals { folder } => {
            write_manuals(&folder).with_context(|| format!("cannot write in {}", folder.display()))
        }
        Command::Games { json } => {
            let report = if json { reports::games_json()? } else { reports::games_text() };
            print(report)
        }
        Command::Replay { moment, json } => {
            let play = moment.replay()?;
            let report = if json { reports::play_json(&play)? } else { play.to_string() };
            print(report)
        }
        Command::Watch { file } => watch(file),
        Command::Scores { game, json } => {
            let report = if json { scores::json(game)? } else { scores::text(game)? };
            print(report)
        }
        Command::Export { file, force } => transfer::export(&file, force),
        Command::Import { file } => transfer::import(&file),
        Command::Shot { moment, out, size, dark } => {
            destinations::check_for_picture(&out)?;
            let play = moment.replay()?;
            let png = Window::shot(&play, size, dark)?;
            output::write_picture(&out, &png)
        }
        Command::Bot { game, options, skill } => {
            let deal = options.applied_to(game)?;
            let_bot_play(deal, skill)
        }
        Command::Serve(serve) => serve.run(),
        Command::Admin(admin) => admin.run(),
    }
}

fn play(start: StartArguments, log: Option<PathBuf>) -> Result<()> {
    let opening = start.opening()?;
    if let Some(path) = &log {
        destinations::prepare_log_file(path)?;
    }
    Window { opening, log, server: start.server }.open()
}

fn watch(file: PathBuf) -> Result<()> {
    let play = Moment::end_of(file).replay()?;
    Window { opening: Some(Opening::Replay(Box::new(play))), ..Window::default() }.open()
}

fn let_bot_play(deal: ChosenDeal, skill: Skill) -> Result<()> {
    let seed = deal.seed.unwrap_or_else(|| SystemEntropy.seed());
    let play = autoplay(deal.setup, seed, skill);
    print(log::export(&play))
}

/// Writes the man pages and the shells' completions.
fn write_manuals(folder: &Path) -> io::Result<()> {
    let pages = folder.join("man/man1");
    fs::create_dir_all(&pages)?;
    clap_mangen::generate_to(Arguments::command(), pages)?;

    let completions = folder.join("completions");
    fs::create_dir_all(&completions)?;
    for shell in clap_complete::Shell::value_variants() {
        clap_complete::generate_to(*shell, &mut Arguments::command(), "huebox", &completions)?;
    }
    Ok(())
}
