//! The adapters that the operating system provides: time, entropy, the data folder and the log of warnings.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};
use std::{env, fs, io};

use anyhow::{Context, Result};
use huebox_core::MemoryStore;
use huebox_core::ports::{Clock, Entropy};
use huebox_core::{Millis, Seed, Service};
use huebox_store_sqlite::SqliteStore;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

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

pub(crate) fn date() -> Millis {
    Millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

pub(crate) struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn seed(&mut self) -> Seed {
        Seed(getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(Instant::now())))
    }
}

pub(crate) fn home() -> Result<PathBuf> {
    let chosen = env::var_os("HUEBOX_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || directories::ProjectDirs::from("", "", "Huebox").map(|folders| folders.data_dir().to_owned());
    chosen.or_else(usual).context("this system has no data folder: set HUEBOX_HOME to one")
}

pub(crate) const DATABASE: &str = "huebox.sqlite";

/// The database that `--database` names, or else the usual one of a server.
pub(crate) fn server_database(chosen: Option<PathBuf>) -> Result<PathBuf> {
    match chosen {
        Some(path) => Ok(path),
        None => Ok(home()?.join("server.sqlite")),
    }
}

pub(crate) fn make_folder_of(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent().filter(|folder| *folder != Path::new("")) {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    Ok(())
}

pub(crate) fn open_store(path: &Path) -> Result<SqliteStore> {
    make_folder_of(path)?;
    let store = SqliteStore::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    damage_notice(&store).into_iter().for_each(|notice| tracing::warn!("{notice}"));
    Ok(store)
}

fn damage_notice(store: &SqliteStore) -> Option<String> {
    store.set_aside().map(|aside| {
        format!("The saved games were damaged. They are kept as {}, and saving starts afresh.", aside.display())
    })
}

/// The arcade on this machine, and what the player must be told about their saves. It plays on without them.
pub(crate) fn local_arcade(clock: impl Clock + 'static, home: &Path) -> (Service, Option<String>) {
    match open_store(&home.join(DATABASE)) {
        Ok(store) => {
            let notice = damage_notice(&store);
            (Service::new(clock, SystemEntropy, store), notice)
        }
        Err(error) => {
            let notice = format!("Games cannot be saved: {error:#}");
            tracing::warn!("{notice}");
            (Service::new(clock, SystemEntropy, MemoryStore::default()), Some(notice))
        }
    }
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
        let is_settled =
            [TURNS_IT_OFF, "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].iter().any(|name| env::var_os(name).is_some());
        if !has_runtime_folder
            && !is_settled
            && let Ok(program) = env::current_exe()
        {
            let error = std::process::Command::new(program).args(env::args_os().skip(1)).env(TURNS_IT_OFF, "1").exec();
            tracing::debug!("cannot start afresh: {error}");
        }
    }
}

/// Our own warnings and the libraries' errors go to standard error. `HUEBOX_LOG=debug` shows more.
pub(crate) fn start_logging() {
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).without_time().with_target(false);
    tracing_subscriber::registry().with(output).with(filter(Level::WARN)).init();
}

/// A server says more, and says when.
pub(crate) fn start_server_log(is_json: bool) {
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_target(false);
    let output = if is_json { output.json().flatten_event(true).boxed() } else { output.boxed() };
    tracing_subscriber::registry().with(output).with(filter(Level::INFO)).init();
}

fn filter(ours: Level) -> Targets {
    let usual = || Targets::new().with_default(Level::ERROR).with_target("huebox", ours);
    env::var("HUEBOX_LOG").ok().and_then(|filter| filter.parse().ok()).unwrap_or_else(usual)
}
