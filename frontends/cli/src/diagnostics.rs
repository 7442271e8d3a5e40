//! Sends what the program and its libraries log with `tracing` to standard error.

use std::{env, io};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Sends our own warnings and the libraries' errors to standard error. `HUEBOX_LOG=debug` shows more.
pub(crate) fn start() {
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).without_time().with_target(false);
    tracing_subscriber::registry().with(output).with(filter(Level::WARN)).init();
}

/// Starts a server's log, which also has its ordinary news, and the time of each line.
pub(crate) fn start_for_server(is_json: bool) {
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let output = if is_json { output.json().flatten_event(true).boxed() } else { output.boxed() };
    tracing_subscriber::registry().with(output).with(filter(Level::INFO)).init();
}

/// Returns the filter that `HUEBOX_LOG` gives, or else one that lets through our own crates' lines up to a level.
fn filter(our_level: Level) -> Targets {
    if let Ok(text) = env::var("HUEBOX_LOG")
        && let Ok(chosen) = text.parse()
    {
        return chosen;
    }
    Targets::new().with_default(Level::ERROR).with_target("huebox", our_level)
}
