//! Starts the window or the terminal, with an arcade and a host.

mod last_log;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use huebox_client::Opening;
use huebox_core::Play;
use huebox_core::ports::Arcade;
use huebox_files::{Connector, Host, Launch};
use huebox_terminal::Colours;

use self::last_log::LastLog;
use crate::awake_clock::AwakeClock;
use crate::{data_folder, online, own_server};

/// What the window is asked to do.
#[derive(Default)]
pub(crate) struct Window {
    /// A play or a replay to open at once.
    pub(crate) opening: Option<Opening>,
    /// The file that `--log` names. Each play's log replaces the one before.
    pub(crate) log: Option<PathBuf>,
    pub(crate) server: Option<String>,
}

/// Returns whether a bare `huebox` should use the terminal: either this build has no window, or there
/// is a terminal and no display.
pub(crate) fn prefers_terminal() -> bool {
    let has_display = match env::consts::OS {
        "macos" | "windows" => !is_set("SSH_CONNECTION"),
        _ => is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"),
    };
    let has_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    !cfg!(feature = "window") || (has_terminal && !has_display)
}

/// Plays in the terminal. `opening` is a play to open at once.
pub(crate) fn terminal(opening: Option<Opening>, server: Option<String>) -> Result<()> {
    let clock = AwakeClock::start()?;
    let launch = Launch { opening, server, ..Launch::default() };
    let (arcade, host) = open_data_folder(&clock, launch)?;
    let colours = if is_set("NO_COLOR") { Colours::Unused } else { Colours::Used };
    Ok(huebox_terminal::run(arcade, clock, host, colours)?)
}

impl Window {
    /// Opens the window, and returns when it is closed.
    pub(crate) fn open(self) -> Result<()> {
        let mut launch = Launch { opening: self.opening, server: self.server, ..Launch::default() };
        if let Some(path) = self.log {
            launch.log_keeper = Some(Box::new(LastLog::new(path)));
        }
        Self::run(launch)
    }
}

#[cfg(feature = "window")]
impl Window {
    fn run(launch: Launch) -> Result<()> {
        let clock = AwakeClock::start()?;
        let (arcade, host) = open_data_folder(&clock, launch)?;
        let watched_clock = clock.clone();
        let wake_after_suspensions =
            move |waker: std::task::Waker| watched_clock.on_waking(move || waker.wake_by_ref());
        Ok(huebox_desktop::run(arcade, clock, host, wake_after_suspensions)?)
    }

    /// Returns a PNG of a play's screen.
    pub(crate) fn shot(play: &Play, size: [u32; 2], is_dark: bool) -> Result<Vec<u8>> {
        Ok(huebox_desktop::shot(play, size, is_dark)?)
    }
}

#[cfg(not(feature = "window"))]
impl Window {
    const NO_WINDOW: &str =
        "this Huebox was built without the window: use `huebox tui`, or build it with its default features";

    fn run(_: Launch) -> Result<()> {
        anyhow::bail!(Self::NO_WINDOW)
    }

    pub(crate) fn shot(_: &Play, _: [u32; 2], _: bool) -> Result<Vec<u8>> {
        anyhow::bail!(Self::NO_WINDOW)
    }
}

/// Starts the arcade that keeps its plays in the data folder, and the host that keeps the other files there.
///
/// It fills in the launch's `home`, `notice`, `connector` and `server_starter`.
fn open_data_folder(clock: &AwakeClock, mut launch: Launch) -> Result<(impl Arcade + use<>, Host)> {
    let home = data_folder::home()?;
    let (arcade, notice) = data_folder::local_arcade(clock.clone(), &home);
    launch.notice = notice;
    launch.connector = Some(connector(home.clone()));
    launch.server_starter = Some(own_server::starter(home.clone()));
    launch.home = home;
    let host = Host::start(launch).context("cannot start a thread")?;
    Ok((arcade, host))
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
