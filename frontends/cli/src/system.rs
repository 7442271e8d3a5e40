//! The adapters that the operating system provides: time, entropy, the data folder and the log of warnings.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};
use std::{env, fs, io};

use anyhow::{Context, Result};
use huebox_core::ports::{Clock, Entropy};
use huebox_core::{Millis, Seed};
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
        Millis(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
    }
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

pub(crate) fn open_store(home: &Path) -> Result<SqliteStore> {
    fs::create_dir_all(home).with_context(|| format!("cannot make {}", home.display()))?;
    let path = home.join("huebox.sqlite");
    SqliteStore::open(&path).with_context(|| format!("cannot open {}", path.display()))
}

/// Our own warnings and the libraries' errors go to standard error. `HUEBOX_LOG=debug` shows more.
pub(crate) fn start_logging() {
    let usual = || Targets::new().with_default(Level::ERROR).with_target("huebox", Level::WARN);
    let filter = env::var("HUEBOX_LOG").ok().and_then(|filter| filter.parse().ok()).unwrap_or_else(usual);
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr).without_time().with_target(false);
    tracing_subscriber::registry().with(output).with(filter).init();
}
