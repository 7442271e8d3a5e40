//! The `huebox` command: parses arguments, and plugs adapters into ports.

mod admin;
mod arguments;
mod awake_clock;
mod frontends;
mod logs;
mod online;
mod output;
mod reports;
mod scores;
mod serve;
mod system;

use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, ValueEnum};
use huebox_core::ports::Entropy;
use huebox_core::{autoplay, log};

use self::arguments::{Arguments, Command, Usage};
use self::frontends::Window;
use self::logs::Moment;
use self::output::print;
use self::system::SystemEntropy;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match &arguments.command {
        Some(Command::Serve(serve)) => system::start_server_log(serve.log_json),
        _ => system::start_logging(),
    }
    if matches!(arguments.command, None | Some(Command::Play { .. } | Command::Watch { .. } | Command::Shot { .. })) {
        system::silence_gpu_chooser();
    }
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            output::say("error", &format!("{error:#}"));
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn run(Arguments { command, server }: Arguments) -> Result<()> {
    match command {
        None if frontends::prefers_terminal() => frontends::terminal(None, server),
        None => Window { server, ..Window::default() }.open(),
        Some(Command::Tui { start }) => frontends::terminal(start.command()?, start.server),
        Some(Command::Manuals { folder }) => {
            write_manuals(&folder).with_context(|| format!("cannot write in {}", folder.display()))
        }
        Some(Command::Serve(serve)) => serve.run(),
        Some(Command::Admin(admin)) => admin.run(),
        Some(Command::Play { start, log }) => {
            let opening = start.command()?;
            if let Some(path) = &log {
                output::check_room_for_log(path)?;
            }
            Window { opening, log, server: start.server, replay: None }.open()
        }
        Some(Command::Watch { file }) => {
            Window { replay: Some(Moment::end_of(file).replay()?), ..Window::default() }.open()
        }
        Some(Command::Scores { game, json }) => print(scores::report(game, json)?),
        Some(Command::Games { json }) => print(if json { reports::games_json()? } else { reports::games() }),
        Some(Command::Replay { moment, json }) => {
            let play = moment.replay()?;
            print(if json { reports::play_json(&play)? } else { format!("{play}") })
        }
        Some(Command::Shot { moment, out, size, dark }) => {
            output::check_room_for_picture(&out)?;
            output::write_picture(&out, &Window::shot(&moment.replay()?, size, dark)?)
        }
        Some(Command::Bot { game, options, skill }) => {
            let (setup, seed) = options.applied_to(game)?;
            print(log::export(&autoplay(setup, seed.unwrap_or_else(|| SystemEntropy.seed()), skill)))
        }
    }
}

/// Writes the man pages and the shells' completions.
fn write_manuals(folder: &Path) -> io::Result<()> {
    let (pages, completions) = (folder.join("man/man1"), folder.join("completions"));
    [&pages, &completions].into_iter().try_for_each(fs::create_dir_all)?;
    clap_mangen::generate_to(Arguments::command(), pages)?;
    for shell in clap_complete::Shell::value_variants() {
        clap_complete::generate_to(*shell, &mut Arguments::command(), "huebox", &completions)?;
    }
    Ok(())
}
