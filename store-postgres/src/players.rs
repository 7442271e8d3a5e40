//! Registers, finds and changes players. No player gets a name that looks like another's.

use huebox_core::likeness;
use huebox_core::ports::{Account, PlayerChange, PlayerId};

use crate::connection::{Connection, Params, Result};

/// The advisory lock that is held while any player is added or changed.
const PLAYERS_LOCK: i64 = i64::from_be_bytes(*b"huebox:p");

/// Waits until no other transaction is adding or changing a player. Every function here that writes needs that first:
/// it keeps two from taking one name, and makes the changes appear in the order of their numbers.
pub(crate) fn lock(connection: &mut Connection) -> Result<()> {
    connection.execute("SELECT pg_advisory_xact_lock($1)", &[&PLAYERS_LOCK])?;
    Ok(())
}

/// Registers a player, and returns their number. It returns `None` if the name looks like one that is taken.
pub(crate) fn add(connection: &mut Connection, name: &str, token_hash: &[u8]) -> Result<Option<PlayerId>> {
    if is_taken(connection, name, PlayerId::LOCAL)? {
        return Ok(None);
    }
    let insert = "WITH added AS (INSERT INTO players (name, token_hash) VALUES ($1, $2) RETURNING id),
             reserved AS (INSERT INTO name_keys SELECT unnest($3::text[]), id FROM added),
             first_device AS (INSERT INTO devices SELECT $2, id, '', NULL FROM added)
         SELECT id FROM added";
    connection.query_one(insert, &[&name, &token_hash, &keys_of(name)], |row| row.try_get(0).map(PlayerId))
}

pub(crate) fn account(connection: &mut Connection, player: PlayerId) -> Result<Option<Account>> {
    Ok(select(connection, "WHERE id = $1", &[&player.0])?.pop())
}

/// Returns the players that a query finds. `clauses` is all of the query after `FROM players`.
pub(crate) fn select(connection: &mut Connection, clauses: &str, params: Params<'_>) -> Result<Vec<Account>> {
    connection.query_all(&format!("SELECT id, name, banned FROM players {clauses}"), params, |row| {
        Ok(Account { player: PlayerId(row.try_get(0)?), name: row.try_get(1)?, is_banned: row.try_get(2)? })
    })
}

/// Renames a player, in their plays too. It returns false if the name looks like another player's.
pub(crate) fn rename(connection: &mut Connection, player: PlayerId, name: &str) -> Result<bool> {
    if is_taken(connection, name, player)? {
        return Ok(false);
    }
    connection.execute("UPDATE players SET name = $1 WHERE id = $2", &[&name, &player.0])?;
    connection.execute("UPDATE plays SET name = $1 WHERE player = $2", &[&name, &player.0])?;
    connection.execute("DELETE FROM name_keys WHERE player = $1", &[&player.0])?;
    connection.execute("INSERT INTO name_keys SELECT unnest($1::text[]), $2", &[&keys_of(name), &player.0])?;
    note_change(connection, player)?;
    Ok(true)
}

pub(crate) fn set_banned(connection: &mut Connection, player: PlayerId, is_banned: bool) -> Result<()> {
    connection.execute("UPDATE players SET banned = $1 WHERE id = $2", &[&is_banned, &player.0])?;
    note_change(connection, player)
}

/// Deletes a player, and leaves a note that their plays are to be discarded.
pub(crate) fn delete(connection: &mut Connection, player: PlayerId) -> Result<()> {
    for statement in [
        "DELETE FROM players WHERE id = $1",
        "DELETE FROM name_keys WHERE player = $1",
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM link_codes WHERE player = $1",
        "DELETE FROM match_members WHERE player = $1",
        "INSERT INTO erasures VALUES ($1)",
    ] {
        connection.execute(statement, &[&player.0])?;
    }
    note_change(connection, player)
}

pub(crate) fn latest_change(connection: &mut Connection) -> Result<i64> {
    let latest = "SELECT number FROM player_changes ORDER BY number DESC LIMIT 1";
    Ok(connection.query_one(latest, &[], |row| row.try_get(0))?.unwrap_or(0))
}

pub(crate) fn changes_after(connection: &mut Connection, after: i64) -> Result<Vec<PlayerChange>> {
    connection.query_all(
        "SELECT number, player FROM player_changes WHERE number > $1 ORDER BY number",
        &[&after],
        |row| Ok(PlayerChange { number: row.try_get(0)?, player: PlayerId(row.try_get(1)?) }),
    )
}

pub(crate) fn note_change(connection: &mut Connection, player: PlayerId) -> Result<()> {
    let number = latest_change(connection)? + 1;
    connection.execute("INSERT INTO player_changes VALUES ($1, $2)", &[&number, &player.0])?;
    Ok(())
}

/// Returns whether a name looks like that of any player but one.
fn is_taken(connection: &mut Connection, name: &str, except_by: PlayerId) -> Result<bool> {
    let holders = "SELECT FROM name_keys WHERE key = ANY ($1) AND player != $2";
    Ok(!connection.query(holders, &[&keys_of(name), &except_by.0])?.is_empty())
}

fn keys_of(name: &str) -> Vec<String> {
    likeness::keys(name).into_iter().collect()
}
