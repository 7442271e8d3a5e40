//! The `huebox` command: parses arguments, and plugs adapters into ports.

mod arguments;
mod online;
mod reports;
mod scores;
mod serve;
mod system;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use huebox_core::ports::Entropy;
use huebox_core::{Millis, Play, autoplay, log};
use huebox_desktop::{Launch, Opening};

use self::arguments::{Arguments, Command, Moment, Usage};
use self::system::{SystemClock, SystemEntropy};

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
        None => window(None, None, server),
        Some(Command::Serve(serve)) => serve.run(),
        Some(Command::Play { start, log }) => {
            let opening = start.command()?.map(Opening::Play);
            if let Some(path) = &log {
                // Found out now, not after the play.
                File::options()
                    .append(true)
                    .create(true)
                    .open(path)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            window(opening, log, start.server)
        }
        Some(Command::Watch { file }) => {
            window(Some(Opening::Replay(Box::new(replay(&Moment { file, at: None })?))), None, None)
        }
        Some(Command::Scores { game, json }) => print(&scores::report(game, json)?),
        Some(Command::Games { json }) => print(&if json { reports::games_json()? } else { reports::games() }),
        Some(Command::Replay { moment, json }) => {
            let play = replay(&moment)?;
            print(&if json { reports::play_json(&play)? } else { format!("{play}") })
        }
        Some(Command::Shot { moment, out, size, dark }) => {
            let png = huebox_desktop::shot(&replay(&moment)?, size, dark)?;
            fs::write(&out, png).with_context(|| format!("cannot write {}", out.display()))
        }
        Some(Command::Bot { game, options, skill }) => {
            let (setup, seed) = options.applied_to(game)?;
            print(&log::export(&autoplay(setup, seed.unwrap_or_else(|| SystemEntropy.seed()), skill)))
        }
    }
}

fn window(opening: Option<Opening>, log: Option<PathBuf>, server: Option<String>) -> Result<()> {
    let (clock, home) = (SystemClock::start(), system::home()?);
    let (arcade, notice) = system::local_arcade(clock, &home);
    let mut launch = Launch::default();
    (launch.home, launch.opening, launch.log, launch.notice) = (home.clone(), opening, log, notice);
    launch.server = server;
    launch.connector = Some(Box::new(move |server, name| match online::connect(&home, server, name) {
        Ok(client) => Ok(Box::new(client)),
        Err(error) => Err(error.to_string()),
    }));
    Ok(huebox_desktop::run(arcade, clock, launch)?)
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
