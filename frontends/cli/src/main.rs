//! The `huebox` command: parses arguments, and plugs adapters into ports.

mod admin;
mod arguments;
mod frontends;
mod online;
mod reports;
mod scores;
mod serve;
mod system;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{CommandFactory, Parser, ValueEnum};
use huebox_core::ports::Entropy;
use huebox_core::{Millis, Play, autoplay, log};

use self::arguments::{Arguments, Command, Moment, Usage};
use self::frontends::Window;
use self::system::SystemEntropy;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match &arguments.command {
        Some(Command::Serve(serve)) => system::start_server_log(serve.log_json),
        _ => system::start_logging(),
    }
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With no standard error there is nobody left to tell.
            let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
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
                // Found out now, not after the play.
                File::options()
                    .append(true)
                    .create(true)
                    .open(path)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            Window { opening, log, server: start.server, replay: None }.open()
        }
        Some(Command::Watch { file }) => {
            Window { replay: Some(replay(&Moment { file, at: None })?), ..Window::default() }.open()
        }
        Some(Command::Scores { game, json }) => print(&scores::report(game, json)?),
        Some(Command::Games { json }) => print(&if json { reports::games_json()? } else { reports::games() }),
        Some(Command::Replay { moment, json }) => {
            let play = replay(&moment)?;
            print(&if json { reports::play_json(&play)? } else { format!("{play}") })
        }
        Some(Command::Shot { moment, out, size, dark }) => {
            let png = Window::shot(&replay(&moment)?, size, dark)?;
            fs::write(&out, png).with_context(|| format!("cannot write {}", out.display()))
        }
        Some(Command::Bot { game, options, skill }) => {
            let (setup, seed) = options.applied_to(game)?;
            print(&log::export(&autoplay(setup, seed.unwrap_or_else(|| SystemEntropy.seed()), skill)))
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

/// The whole log is checked, even when an earlier moment is asked for.
fn replay(Moment { file, at }: &Moment) -> Result<Play> {
    let is_piped = file == Path::new("-");
    let name = if is_piped { "standard input".to_owned() } else { file.display().to_string() };
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> =
        if is_piped { Ok(Box::new(io::stdin())) } else { File::open(file).map(|file| Box::new(file) as _) };
    // One byte past the limit is enough for the reader to refuse it.
    source
        .and_then(|source| source.take(log::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}"))?;
    let play = log::replay(&bytes).map_err(|error| anyhow!("{name}: {error}"))?;
    match at {
        Some(at) => Ok(play.at(Millis(*at))?),
        None => Ok(play),
    }
}

fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // The reader, such as `head`, has had all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// A message may quote a log or a file name, whose control characters must not reach the terminal.
fn printable(message: &str) -> String {
    message
        .chars()
        .map(|letter| if letter.is_control() { letter.escape_default().to_string() } else { letter.to_string() })
        .collect()
}
