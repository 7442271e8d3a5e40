//! The tables: telling whose a database is, and bringing an old one of ours up to date.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result, TransactionBehavior};

use crate::leaders::{self, Candidates};
use crate::{players, plays};

/// A database's `user_version` is how many of these it has had. One that has been released never changes.
const MIGRATIONS: [&str; 9] = [
    include_str!("migrations/1-plays.sql"),
    include_str!("migrations/2-players.sql"),
    include_str!("migrations/3-waiting.sql"),
    include_str!("migrations/4-fairness.sql"),
    include_str!("migrations/5-modes.sql"),
    include_str!("migrations/6-journeys.sql"),
    include_str!("migrations/7-servers.sql"),
    include_str!("migrations/8-devices.sql"),
    include_str!("migrations/9-tallies.sql"),
];

/// The version of a database that is up to date.
pub(crate) const VERSION: u32 = MIGRATIONS.len() as u32;
/// The version that added `plays.inhuman`, which SQL alone cannot fill in.
const FAIRNESS_VERSION: u32 = 4;
/// The version that added `leaders`, and `name_keys` as it is now.
const SERVERS_VERSION: u32 = 7;

/// Whose a database is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It is from this release or an earlier one. An empty database has version 0.
    Ours {
        version: u32,
    },
    NewerRelease,
    OtherProgram,
}

/// Tells whose a database is, from its version and its tables.
pub(crate) fn origin(connection: &Connection) -> Result<Origin> {
    let version: i64 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version == 0 && object_names(connection)?.is_empty() {
        return Ok(Origin::Ours { version: 0 });
    }
    let has_our_plays =
        connection.prepare("SELECT 1 FROM pragma_table_info('plays') WHERE name = 'rank_major'")?.exists([])?;
    Ok(match u32::try_from(version) {
        Ok(version @ 1..=VERSION) if has_our_plays => Origin::Ours { version },
        Ok(version) if version > VERSION && has_our_plays => Origin::NewerRelease,
        _ => Origin::OtherProgram,
    })
}

/// Returns the first table, index or trigger that a database of this version should have, and lacks.
pub(crate) fn missing_object(connection: &Connection, version: u32) -> Result<Option<String>> {
    let model = Connection::open_in_memory()?;
    for migration in &MIGRATIONS[..version as usize] {
        model.execute_batch(migration)?;
    }
    let present = object_names(connection)?;
    Ok(object_names(&model)?.into_iter().find(|name| !present.contains(name)))
}

/// Makes every migration after `version`, or none of them.
pub(crate) fn migrate(connection: &mut Connection, version: u32) -> Result<()> {
    if version == VERSION {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version as usize..] {
        transaction.execute_batch(migration)?;
    }
    // What SQL cannot work out is filled in last, when the tables are as the rest of this crate expects them.
    if version < FAIRNESS_VERSION {
        plays::mark_existing_inhuman_plays(&transaction)?;
    }
    if version < SERVERS_VERSION {
        players::reserve_existing_names(&transaction)?;
        leaders::enter(&transaction, Candidates::All)?;
    }
    transaction.pragma_update(None, "user_version", VERSION)?;
    transaction.commit()
}

/// Makes a real write that changes nothing, to find out whether the database takes writes.
pub(crate) fn rewrite_version(connection: &Connection) -> Result<()> {
    connection.pragma_update(None, "user_version", VERSION)
}

/// Returns the names of a database's tables, indexes and triggers.
fn object_names(connection: &Connection) -> Result<BTreeSet<String>> {
    connection.prepare("SELECT name FROM sqlite_schema")?.query_map([], |row| row.get(0))?.collect()
}
