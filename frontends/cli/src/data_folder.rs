//! Finds the data folder and opens the player's database in it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use huebox_core::ports::{Arcade, Clock, Command, Reply};
use huebox_core::{MemoryStore, Service};
use huebox_store_sqlite::{SqliteStore, StoreThread};
use huebox_text::text;

use crate::system::{SystemClock, SystemEntropy};

/// The name of a player's database, in the data folder.
pub(crate) const PLAYERS_DATABASE: &str = "huebox.sqlite";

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

/// Makes the folder that a file is to go in, if it is missing.
pub(crate) fn make_folder_of(path: &Path) -> Result<()> {
    if let Some(folder) = path.parent()
        && folder != Path::new("")
    {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    Ok(())
}

/// Opens a player's database, which is made if it is missing. It logs a warning if a damaged one had to be set aside.
pub(crate) fn open_store(path: &Path) -> Result<SqliteStore> {
    make_folder_of(path)?;
    let store = SqliteStore::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    if let Some(notice) = damage_notice(&store) {
        tracing::warn!("{notice}");
    }
    Ok(store)
}

/// Returns a service that calls the player's database directly, which is made if it is missing.
pub(crate) fn service() -> Result<Service> {
    let store = open_store(&home()?.join(PLAYERS_DATABASE))?;
    Ok(Service::new(SystemClock::start(), SystemEntropy, store))
}

/// Returns the same as [`service`], or `None` if there is no database.
pub(crate) fn existing_service() -> Result<Option<Service>> {
    if home()?.join(PLAYERS_DATABASE).exists() { service().map(Some) } else { Ok(None) }
}

/// Returns the answer to a command, which such a service has at once. A failure comes as an error.
pub(crate) fn ask(service: &mut Service, command: Command) -> Result<Option<Reply>> {
    service.submit(command);
    match service.poll().map(|update| update.reply) {
        Some(Reply::Failed(failure)) => bail!(failure),
        reply => Ok(reply),
    }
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
    match start_store_thread(&home.join(PLAYERS_DATABASE)) {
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
