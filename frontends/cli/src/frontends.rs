//! Plugs an arcade into the window or the terminal.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use huebox_client::Opening;
use huebox_core::Play;
use huebox_core::ports::Command;
use huebox_files::{Connector, Launch};
use huebox_terminal::Colours;

use crate::awake_clock::AwakeClock;
use crate::{online, system};

/// Whether a bare `huebox` should use the terminal: there is one, and there is no window to be had.
pub(crate) fn prefers_terminal() -> bool {
    let has_display = match env::consts::OS {
        "macos" | "windows" => !is_set("SSH_CONNECTION"),
        _ => is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"),
    };
    !cfg!(feature = "window") || (!has_display && io::stdin().is_terminal() && io::stdout().is_terminal())
}

/// Plays in the terminal. `opening` is a command that opens a play at once.
pub(crate) fn terminal(opening: Option<Command>, server: Option<String>) -> Result<()> {
    let clock = AwakeClock::start()?;
    let home = system::home()?;
    let (arcade, notice) = system::local_arcade(clock.clone(), &home);
    let launch = Launch {
        opening: opening.map(Opening::Play),
        log_keeper: None,
        notice,
        connector: Some(connector(home.clone())),
        server,
        home,
    };
    let colours = if is_set("NO_COLOR") { Colours::Unused } else { Colours::Used };
    Ok(huebox_terminal::run(arcade, clock, launch, colours)?)
}

/// Returns the means to connect to a server as the player whose tokens are in a data folder.
fn connector(home: PathBuf) -> Connector {
    Box::new(move |server, name| match online::connect(&home, server, name) {
        Ok(arcade) => Ok(Box::new(arcade)),
        Err(error) => Err(format!("{error:#}")),
    })
}

/// Returns whether an environment variable is set, and not empty.
fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

/// What the window is asked to do. A build without one reads none of it.
#[derive(Default)]
#[cfg_attr(not(feature = "window"), expect(dead_code))]
pub(crate) struct Window {
    pub(crate) opening: Option<Command>,
    pub(crate) replay: Option<Play>,
    /// A file for each play's log.
    pub(crate) log: Option<PathBuf>,
    pub(crate) server: Option<String>,
}

#[cfg(feature = "window")]
impl Window {
    pub(crate) fn open(self) -> Result<()> {
        use huebox_desktop::{Launch, Opening};

        let (clock, home, mut launch) = (AwakeClock::start()?, system::home()?, Launch::default());
        let (arcade, notice) = system::local_arcade(clock.clone(), &home);
        launch.opening = self.opening.map(Opening::Play).or(self.replay.map(|play| Opening::Replay(Box::new(play))));
        launch.home = home.clone();
        launch.notice = notice;
        launch.server = self.server;
        launch.log_keeper = self.log.map(|path| Box::new(LastLog { path, log: String::new() }) as _);
        let watched_clock = clock.clone();
        launch.on_start = Some(Box::new(move |remote| watched_clock.on_waking(move || remote.wake())));
        launch.connector = Some(Box::new(move |server, name| match online::connect(&home, server, name) {
            Ok(client) => Ok(Box::new(client)),
            Err(error) => Err(error.to_string()),
        }));
        Ok(huebox_desktop::run(arcade, clock, launch)?)
    }

    pub(crate) fn shot(play: &Play, size: [u32; 2], dark: bool) -> Result<Vec<u8>> {
        Ok(huebox_desktop::shot(play, size, dark)?)
    }
}

/// Writes each log over the one before. Standard output cannot take one back, so it gets only the last.
#[cfg(feature = "window")]
struct LastLog {
    path: PathBuf,
    log: String,
}

#[cfg(feature = "window")]
impl huebox_desktop::LogKeeper for LastLog {
    fn keep(&mut self, log: String) -> io::Result<()> {
        if crate::output::is_stream(&self.path) {
            self.log = log;
            return Ok(());
        }
        huebox_files::replace_and_sync(&self.path, log.as_bytes())
    }

    fn finish(&mut self) {
        if let Err(error) = crate::output::print(&self.log) {
            crate::output::warn(&format!("{error:#}"));
        }
    }
}

#[cfg(not(feature = "window"))]
impl Window {
    const LACKING: &str =
        "this Huebox was built without the window: use `huebox tui`, or build it with its default features";

    pub(crate) fn open(self) -> Result<()> {
        anyhow::bail!(Self::LACKING)
    }

    pub(crate) fn shot(_: &Play, _: [u32; 2], _: bool) -> Result<Vec<u8>> {
        anyhow::bail!(Self::LACKING)
    }
}
