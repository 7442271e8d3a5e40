//! The tables: making them, bringing old ones up to date, and refusing newer ones.

use huebox_core::ports::StoreError;
use postgres::{Client, GenericClient};

use crate::connection::{Connection, Result, failure};

/// The `version` in `huebox_schema` is how many of these a database has had. One that has been released never changes.
const MIGRATIONS: [&str; 2] = [include_str!("migrations/1-tables.sql"), include_str!("migrations/2-devices.sql")];
const VERSION: i32 = MIGRATIONS.len() as i32;

/// The advisory lock that is held while migrating, so that servers which start together take turns.
const MIGRATION_LOCK: i64 = i64::from_be_bytes(*b"huebox:m");

/// Makes every migration that a database lacks, or none of them.
pub(crate) fn migrate(client: &mut Client) -> std::result::Result<(), StoreError> {
    let mut transaction = client.transaction().map_err(failure)?;
    transaction.execute("SELECT pg_advisory_xact_lock($1)", &[&MIGRATION_LOCK]).map_err(failure)?;
    let encoding: String = transaction.query_one("SHOW server_encoding", &[]).map_err(failure)?.get(0);
    if encoding != "UTF8" {
        return Err(StoreError::Unavailable(format!("its encoding is {encoding}, and players' names need UTF8")));
    }
    let version = version_of(&mut transaction).map_err(failure)?;
    let Some(lacking) = usize::try_from(version).ok().and_then(|made| MIGRATIONS.get(made..)) else {
        return Err(newer_release());
    };
    if lacking.is_empty() {
        return Ok(());
    }
    let script = format!(
        "{}
         CREATE TABLE IF NOT EXISTS huebox_schema (version integer NOT NULL);
         DELETE FROM huebox_schema;
         INSERT INTO huebox_schema VALUES ({VERSION});",
        lacking.concat()
    );
    transaction.batch_execute(&script).and_then(|()| transaction.commit()).map_err(failure)
}

/// Fails unless a database has this release's tables. It changes nothing.
pub(crate) fn ensure_current(client: &mut Client) -> std::result::Result<(), StoreError> {
    match version_of(client).map_err(failure)? {
        VERSION => Ok(()),
        version if version > VERSION => Err(newer_release()),
        _ => Err(StoreError::Unavailable("no server of this release has run on it yet".to_owned())),
    }
}

/// Makes a real write that changes nothing, and returns whether the tables are still this release's.
pub(crate) fn rewrite_version(connection: &mut Connection) -> Result<bool> {
    Ok(connection.execute("UPDATE huebox_schema SET version = $1 WHERE version = $1", &[&VERSION])? > 0)
}

pub(crate) fn newer_release() -> StoreError {
    StoreError::Unavailable("the database is from a newer Huebox: upgrade Huebox".to_owned())
}

fn version_of(client: &mut impl GenericClient) -> Result<i32> {
    let has_schema = client.query_one("SELECT to_regclass('huebox_schema') IS NOT NULL", &[])?.try_get(0)?;
    if has_schema { client.query_one("SELECT version FROM huebox_schema", &[])?.try_get(0) } else { Ok(0) }
}
