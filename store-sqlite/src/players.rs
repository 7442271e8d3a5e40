//! Registers, finds and changes players. No player gets a name that looks like another's.

use huebox_core::likeness;
use huebox_core::ports::{Account, PlayerChange, PlayerId};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};

/// Registers a player, and returns their number. It returns `None` if the name looks like one that is taken.
pub(crate) fn add(connection: &Connection, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>> {
    if is_taken(connection, name, PlayerId::LOCAL)? {
        return Ok(None);
    }
    // SQLite alone would give the number of the newest player again, once they had been deleted.
    let insert = "INSERT INTO players (id, name, token_hash)
        VALUES (
            1 + max(coalesce((SELECT max(id) FROM players), 0), coalesce((SELECT max(player) FROM player_changes), 0)),
            ?, ?
        )
        ON CONFLICT (name) DO NOTHING RETURNING id";
    let player = connection.query_row(insert, params![name, token_hash], |row| row.get(0).map(PlayerId)).optional()?;
    if let Some(player) = player {
        connection.execute("INSERT INTO devices VALUES (?, ?, '', NULL)", params![token_hash, player.0])?;
        reserve(connection, player, name)?;
    }
    Ok(player)
}

pub(crate) fn with_token(connection: &Connection, token_hash: &[u8; 32]) -> Result<Option<Account>> {
    Ok(select(connection, "WHERE id = (SELECT player FROM devices WHERE token_hash = ?)", [token_hash])?.pop())
}

pub(crate) fn account(connection: &Connection, player: PlayerId) -> Result<Option<Account>> {
    Ok(select(connection, "WHERE id = ?", [player.0])?.pop())
}

/// Returns the players that a query finds. `clauses` is all of the query after `FROM players`.
pub(crate) fn select(connection: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Account>> {
    let mut query = connection.prepare_cached(&format!("SELECT id, name, banned FROM players {clauses}"))?;
    query.query_map(params, read_account)?.collect()
}

fn read_account(row: &Row<'_>) -> Result<Account> {
    Ok(Account { player: PlayerId(row.get(0)?), name: row.get(1)?, is_banned: row.get(2)? })
}

/// Renames a player, in their plays too. It returns false if the name looks like another player's.
pub(crate) fn rename(connection: &Connection, player: PlayerId, name: &str) -> Result<bool> {
    if is_taken(connection, name, player)? {
        return Ok(false);
    }
    connection.execute("UPDATE players SET name = ? WHERE id = ?", params![name, player.0])?;
    connection.execute("UPDATE plays SET name = ? WHERE player = ?", params![name, player.0])?;
    free_name(connection, player)?;
    reserve(connection, player, name)?;
    note_change(connection, player)?;
    Ok(true)
}

pub(crate) fn set_banned(connection: &Connection, player: PlayerId, is_banned: bool) -> Result<()> {
    connection.execute("UPDATE players SET banned = ? WHERE id = ?", params![is_banned, player.0])?;
    note_change(connection, player)
}

/// Deletes a player, and leaves a note that their plays are to be discarded.
pub(crate) fn delete(connection: &Connection, player: PlayerId) -> Result<()> {
    connection.execute("DELETE FROM players WHERE id = ?", [player.0])?;
    connection.execute("DELETE FROM devices WHERE player = ?", [player.0])?;
    connection.execute("DELETE FROM link_codes WHERE player = ?", [player.0])?;
    connection.execute("DELETE FROM match_members WHERE player = ?", [player.0])?;
    connection.execute("INSERT INTO erasures VALUES (?)", [player.0])?;
    free_name(connection, player)?;
    note_change(connection, player)
}

pub(crate) fn latest_change(connection: &Connection) -> Result<i64> {
    connection.query_row("SELECT coalesce(max(number), 0) FROM player_changes", [], |row| row.get(0))
}

pub(crate) fn changes_after(connection: &Connection, after: i64) -> Result<Vec<PlayerChange>> {
    let mut query =
        connection.prepare_cached("SELECT number, player FROM player_changes WHERE number > ? ORDER BY number")?;
    query.query_map([after], |row| Ok(PlayerChange { number: row.get(0)?, player: PlayerId(row.get(1)?) }))?.collect()
}

pub(crate) fn note_change(connection: &Connection, player: PlayerId) -> Result<()> {
    connection.execute("INSERT INTO player_changes (player) VALUES (?)", [player.0])?;
    Ok(())
}

/// Reserves the names of the players who registered before names were kept as they are now.
pub(crate) fn reserve_existing_names(connection: &Connection) -> Result<()> {
    for account in select(connection, "", [])? {
        reserve(connection, account.player, &account.name)?;
    }
    Ok(())
}

/// Returns whether a name looks like that of any player but one.
fn is_taken(connection: &Connection, name: &str, except_by: PlayerId) -> Result<bool> {
    let mut query = connection.prepare_cached("SELECT 1 FROM name_keys WHERE key = ? AND player != ?")?;
    for key in likeness::keys(name) {
        if query.exists(params![key, except_by.0])? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Keeps later players from a name, and from any that looks like it.
fn reserve(connection: &Connection, player: PlayerId, name: &str) -> Result<()> {
    for key in likeness::keys(name) {
        connection.prepare_cached("INSERT INTO name_keys VALUES (?, ?)")?.execute(params![key, player.0])?;
    }
    Ok(())
}

fn free_name(connection: &Connection, player: PlayerId) -> Result<()> {
    connection.execute("DELETE FROM name_keys WHERE player = ?", [player.0])?;
    Ok(())
}
