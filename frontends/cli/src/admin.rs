//! `huebox admin`: looking after a server's data.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::arguments::Usage;
use crate::{logs, system};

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
        let Self::Backup { file, database } = self;
        if logs::is_stream(&file) {
            bail!(Usage::new("a backup cannot go to standard output: name a file"));
        }
        let database = system::server_database(database)?;
        huebox_store_sqlite::back_up(&database, &file)
            .with_context(|| format!("cannot back up {} to {}", database.display(), file.display()))
    }
}
