//! Plugs an arcade into the window or the terminal.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use huebox_core::Play;
use huebox_core::ports::{Arcade, Command};
use serde::Deserialize;

use crate::awake_clock::AwakeClock;
use crate::{online, system};

/// Whether a bare `huebox` should use the terminal: there is one, and there is no window to be had.
pub(crate) fn prefers_terminal() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = match env::consts::OS {
        "macos" | "windows" => !is_set("SSH_CONNECTION"),
        _ => is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"),
    };
    !cfg!(feature = "window") || (!has_display && io::stdin().is_terminal() && io::stdout().is_terminal())
}

pub(crate) fn terminal(opening: Option<Command>, server: Option<String>) -> Result<()> {
    let (clock, home, mut launch) = (AwakeClock::start()?, system::home()?, huebox_terminal::Launch::default());
    let name = player_name(&home).unwrap_or_else(|error| {
        launch.notice = Some(format!("settings.json cannot be read, so you have no name: {error}"));
        String::new()
    });
    let mut arcade: Box<dyn Arcade> = match &server {
        Some(server) => Box::new(online::connect(&home, server, &name)?),
        None => {
            let (local, notice) = system::local_arcade(clock.clone(), &home);
            launch.notice = notice.or(launch.notice);
            Box::new(local)
        }
    };
    arcade.submit(Command::Rename(name.parse().unwrap_or_default()));
    (launch.opening, launch.server) = (opening, server);
    launch.is_colourless = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(huebox_terminal::run(arcade, clock, launch)?)
}

/// The name in the window's settings. The terminal never writes them, so it leaves a damaged file where it is.
fn player_name(home: &Path) -> Result<String> {
    #[derive(Deserialize)]
    struct Settings {
        #[serde(default)]
        name: String,
    }

    match fs::read(home.join("settings.json")) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        bytes => Ok(huebox_files::parse_json::<Settings>(&bytes?)?.name),
    }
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
