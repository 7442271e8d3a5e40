//! The database that `--database` names: an SQLite file, or a PostgreSQL URL.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use huebox_core::ports::{Administration, ServerStore};
use huebox_store_postgres::{PostgresAddress, PostgresStore};
use huebox_store_sqlite::SqliteServerStore;

use crate::data_folder;
use crate::usage::UsageError;

/// The flag that chooses a server's database.
#[derive(Args)]
pub(crate) struct DatabaseFlag {
    /// An SQLite file or a postgres:// URL; server.sqlite in the data folder unless given
    // It is not parsed here, since clap would quote a bad URL with its password.
    #[arg(long, value_name = "FILE|URL")]
    database: Option<OsString>,
}

pub(crate) enum Database {
    Sqlite(PathBuf),
    Postgres(Box<PostgresAddress>),
}

impl DatabaseFlag {
    pub(crate) fn database(&self) -> Result<Database> {
        match &self.database {
            Some(given) => Database::named(given.clone()),
            None => Ok(Database::Sqlite(data_folder::home()?.join("server.sqlite"))),
        }
    }
}

impl Database {
    pub(crate) fn named(given: OsString) -> Result<Self> {
        match given.to_str() {
            Some(url) if PostgresAddress::is_url(url) => {
                Ok(Self::Postgres(Box::new(url.parse().map_err(UsageError::new)?)))
            }
            Some(other) if other.contains("://") => {
                Err(UsageError::new("a database is a file, or a URL that begins with postgres://").into())
            }
            _ => Ok(Self::Sqlite(given.into())),
        }
    }

    /// Opens it for a server, and makes or migrates it if need be.
    pub(crate) fn open_to_serve(&self) -> Result<Box<dyn ServerStore>> {
        Ok(match self {
            Self::Sqlite(path) => Box::new(SqliteServerStore::open(path)?),
            Self::Postgres(address) => Box::new(PostgresStore::open(address)?),
        })
    }

    /// Opens it for an operator, whether or not servers are using it.
    pub(crate) fn open_to_administer(&self) -> Result<Box<dyn Administration>> {
        Ok(match self {
            Self::Sqlite(path) => Box::new(SqliteServerStore::open_beside_server(path)?),
            Self::Postgres(address) => Box::new(PostgresStore::open_existing(address)?),
        })
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(address) => address.fmt(f),
        }
    }
}
