//! The adapters that the operating system provides: time, entropy, the data folder and the log of warnings.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};
use std::{env, fs, io};

use anyhow::{Context, Result};
use huebox_core::ports::{Clock, Entropy};
use huebox_core::{MemoryStore, Millis, Seed, Service};
use huebox_store_sqlite::{SqliteStore, StoreThread};
use huebox_text::text;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// The name of a player's database, in the data folder.
pub(crate) const DATABASE: &str = "huebox.sqlite";

/// A clock that counts real time from when it was started.
#[derive(Clone, Copy)]
pub(crate) struct SystemClock(Instant);

impl SystemClock {
    pub(crate) fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        Millis(self.0.elapsed().as_millis() as u64)
    }

    fn date(&self) -> Millis {
        date()
    }
}

/// Returns the time since 1970 in UTC, or zero if the system's date is set before that.
pub(crate) fn date() -> Millis {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Millis(since_1970.as_millis() as u64)
}

/// Seeds from the operating system's random numbers.
pub(crate) struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn seed(&mut self) -> Seed {
        match getrandom::u64() {
            Ok(random) => Seed(random),
            // The standard library's hashers are keyed at random, which is the next best thing.
            Err(_) => Seed(RandomState::new().hash_one(Instant::now())),
        }
    }
}

/// Returns the data folder: the one that `HUEBOX_HOME` names, or else the system's usual one.
pub(crate) fn home() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("HUEBOX_HOME")
        && !chosen.is_empty()
    {
        return Ok(PathBuf::from(chosen));
    }
    let folders = directories::ProjectDirs::from("", "", "Huebox")
        .context("this system has no data folder: set HUEBOX_HOME to one")?;
    Ok(folders.data_dir().to_owned())
}

/// Returns the database that `--database` names, or else the usual one of a server.
pub(crate) fn server_database(chosen: Option<PathBuf>) -> Result<PathBuf> {
    match chosen {
        Some(path) => Ok(path),
        None => Ok(home()?.join("server.sqlite")),
    }
}

/// Makes the folder that a file is to go in, if it is missing.
pub(crate) fn make_folder_of(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent()
        && folder != Path::new("")
    {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    Ok(())
}

/// Opens a player's database, and logs a warning if a damaged one had to be set aside.
pub(crate) fn open_store(path: &Path) -> Result<SqliteStore> {
    make_folder_of(path)?;
    let store = SqliteStore::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    if let Some(notice) = damage_notice(&store) {
        tracing::warn!("{notice}");
    }
    Ok(store)
}

fn damage_notice(store: &SqliteStore) -> Option<String> {
    let aside = store.set_aside()?;
    Some(text!("saves-damaged", path = aside.display().to_string()))
}

/// Returns the arcade on this machine, and anything that the player must be told about their saves.
///
/// The database is on a thread of its own, so the arcade never waits for the disk. If the database cannot be opened,
/// the arcade keeps its plays in memory.
pub(crate) fn local_arcade(clock: impl Clock + 'static, home: &Path) -> (Service, Option<String>) {
    match start_store_thread(&home.join(DATABASE)) {
        Ok((store, notice)) => (Service::with_store_queue(clock, SystemEntropy, store), notice),
        Err(error) => {
            let notice = text!("saves-unavailable", cause = format!("{error:#}"));
            tracing::warn!("{notice}");
            (Service::new(clock, SystemEntropy, MemoryStore::default()), Some(notice))
        }
    }
}

/// Opens a player's database and moves it to its thread. It also returns the notice about any damage.
fn start_store_thread(path: &Path) -> Result<(StoreThread, Option<String>)> {
    let store = open_store(path)?;
    let notice = damage_notice(&store);
    let thread = StoreThread::start(store).context("cannot start a thread")?;
    Ok((thread, notice))
}

/// Runs this program afresh without Mesa's layer for choosing a GPU, where that would print "error:" for nothing.
///
/// The layer looks for Wayland, whose library complains unless `XDG_RUNTIME_DIR` is set. Only the environment turns
/// the layer off, and a running program cannot safely change its own. It must be called before any input is read.
pub(crate) fn silence_gpu_chooser() {
    #[cfg(target_os = "linux")]
    {
        use std::os::unix::process::CommandExt;

        const TURNS_IT_OFF: &str = "NODEVICE_SELECT";
        let has_runtime_folder = env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).is_absolute());
        let gpu_is_chosen =
            [TURNS_IT_OFF, "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].iter().any(|name| env::var_os(name).is_some());
        if !has_runtime_folder
            && !gpu_is_chosen
            && let Ok(program) = env::current_exe()
        {
            let error = std::process::Command::new(program).args(env::args_os().skip(1)).env(TURNS_IT_OFF, "1").exec();
            tracing::debug!("cannot start afresh: {error}");
        }
    }
}

/// Sends our own warnings and the libraries' errors to standard error. `HUEBOX_LOG=debug` shows more.
pub(crate) fn start_logging() {
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).without_time().with_target(false);
    tracing_subscriber::registry().with(output).with(filter(Level::WARN)).init();
}

/// Starts a server's log, which also has its ordinary news, and the time of each line.
pub(crate) fn start_server_log(is_json: bool) {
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
