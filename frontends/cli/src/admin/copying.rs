//! Copies a server's database: to a backup, or to PostgreSQL.

use std::path::Path;

use anyhow::{Context, Result, bail};
use huebox_store_postgres::PostgresStore;
use huebox_store_sqlite::Dump;

use crate::output;
use crate::server_database::Database;
use crate::usage::UsageError;

pub(super) fn back_up(database: &Database, copy: &Path) -> Result<()> {
    if output::is_dash(copy) {
        bail!(UsageError::new("a backup cannot go to standard output: name a file"));
    }
    let Database::Sqlite(path) = database else {
        bail!(UsageError::new("back a PostgreSQL database up with its own pg_dump"));
    };
    huebox_store_sqlite::back_up(path, copy).with_context(|| format!("cannot back up {database} to {}", copy.display()))
}

pub(super) fn copy(from: &Database, to: &Database) -> Result<()> {
    let (Database::Sqlite(path), Database::Postgres(address)) = (from, to) else {
        bail!(UsageError::new("--from must be an SQLite file, and --to a postgres:// URL"));
    };
    let dump = Dump::of(path).with_context(|| format!("cannot read {from}"))?;
    let imported = PostgresStore::import(address, &dump).with_context(|| format!("cannot copy to {to}"))?;
    let mut report = format!("Copied these rows to {to}:\n");
    for table in imported {
        report += &format!("{:>12}  {}\n", table.rows, table.table);
    }
    output::print(report)
}
