//! `huebox admin`: looking after a server's data.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::usage::UsageError;
use crate::{data_folder, output};

#[derive(Subcommand)]
pub(crate) enum Admin {
    /// Copy a server's database whole, even while the server runs
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
        /// The database; server.sqlite in the data folder unless given
        #[arg(long, value_name = "FILE")]
        database: Option<PathBuf>,
    },
}

impl Admin {
    pub(crate) fn run(self) -> Result<()> {
        match self {
            Self::Backup { file, database } => back_up(database, &file),
        }
    }
}

fn back_up(chosen_database: Option<PathBuf>, copy: &Path) -> Result<()> {
    if output::is_dash(copy) {
        bail!(UsageError::new("a backup cannot go to standard output: name a file"));
    }
    let database = data_folder::server_database(chosen_database)?;
    huebox_store_sqlite::back_up(&database, copy)
        .with_context(|| format!("cannot back up {} to {}", database.display(), copy.display()))
}
