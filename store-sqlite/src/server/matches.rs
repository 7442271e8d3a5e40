//! Reads and writes matches, and who is in each.

use huebox_core::Millis;
use huebox_core::ports::{MatchRow, MatchWrite, Membership, PlayerId, SaveId};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::{players, plays};

pub(super) fn code_of(connection: &Connection, player: PlayerId) -> Result<Option<String>> {
    let mut query = connection.prepare_cached("SELECT code FROM match_members WHERE player = ?")?;
    query.query_row([player.0], |row| row.get(0)).optional()
}

pub(super) fn read(connection: &Connection, code: &str) -> Result<Option<MatchRow>> {
    let mut query = connection.prepare_cached("SELECT revision, state FROM matches WHERE code = ?")?;
    let found: Option<(i64, String)> = query.query_row([code], |row| Ok((row.get(0)?, row.get(1)?))).optional()?;
    let Some((revision, state)) = found else { return Ok(None) };

    let mut query =
        connection.prepare_cached("SELECT value FROM matches, json_each(matches.plays) WHERE code = ? ORDER BY key")?;
    let plays = query.query_map([code], |row| row.get(0).map(SaveId))?.collect::<Result<_>>()?;
    let mut query = connection.prepare_cached(
        "SELECT player, name, seen FROM match_members JOIN players ON id = player
         WHERE code = ? AND NOT banned ORDER BY player",
    )?;
    let members = query.query_map([code], read_membership)?.collect::<Result<_>>()?;
    Ok(Some(MatchRow { revision: revision.cast_unsigned(), state, plays, members }))
}

pub(super) fn waiting_in(connection: &Connection, queue: &str) -> Result<Option<String>> {
    let mut query = connection.prepare_cached("SELECT code FROM matches WHERE queue = ?")?;
    query.query_row([queue], |row| row.get(0)).optional()
}

pub(super) fn open(connection: &Connection, game: Option<&str>, most: usize) -> Result<Vec<String>> {
    let mut query = connection.prepare_cached(
        "SELECT code FROM matches WHERE open_since IS NOT NULL AND (?1 IS NULL OR open_game = ?1)
         ORDER BY open_since DESC LIMIT ?2",
    )?;
    query.query_map(params![game, most as i64], |row| row.get(0))?.collect()
}

fn read_membership(row: &Row<'_>) -> Result<Membership> {
    let seen: i64 = row.get(2)?;
    Ok(Membership { player: PlayerId(row.get(0)?), name: row.get(1)?, seen: Millis(seen.cast_unsigned()) })
}

/// Changes a match. It returns false, and writes nothing, if the match or one of its players is not as expected.
pub(super) fn write(connection: &Connection, write: &MatchWrite) -> Result<bool> {
    if !is_as_expected(connection, write)? {
        return Ok(false);
    }
    let code = &write.code;
    let Some(state) = &write.state else {
        connection.execute("DELETE FROM matches WHERE code = ?", [code])?;
        connection.execute("DELETE FROM match_members WHERE code = ?", [code])?;
        return Ok(true);
    };
    let mut upsert = connection.prepare_cached(
        "INSERT INTO matches VALUES (?1, 1, ?2, '[]', ?3, ?4, ?5, ?6) ON CONFLICT (code) DO UPDATE
         SET revision = revision + 1, state = ?2, due = ?3, open_game = ?4, open_since = ?5, queue = ?6",
    )?;
    let open_game = write.listing.map(|listing| listing.game);
    let open_since = write.listing.map(|listing| listing.since.0.cast_signed());
    upsert.execute(params![code, state, write.due.0.cast_signed(), open_game, open_since, write.queue])?;
    for leaver in &write.leavers {
        connection.execute("DELETE FROM match_members WHERE player = ? AND code = ?", params![leaver.0, code])?;
    }
    if let Some(joiner) = write.joiner {
        let seen = write.date.0.cast_signed();
        connection.execute("REPLACE INTO match_members VALUES (?, ?, ?)", params![joiner.0, code, seen])?;
    }
    if !write.new_plays.is_empty() {
        connection.execute("UPDATE matches SET plays = '[]' WHERE code = ?", [code])?;
    }
    for new_row in &write.new_plays {
        let play = plays::start(connection, new_row, Some(code))?.map(|row| row.summary.save.0);
        connection
            .execute("UPDATE matches SET plays = json_insert(plays, '$[#]', ?) WHERE code = ?", params![play, code])?;
    }
    Ok(true)
}

fn is_as_expected(connection: &Connection, write: &MatchWrite) -> Result<bool> {
    for new_row in &write.new_plays {
        if players::account(connection, new_row.record.player)?.is_none() {
            return Ok(false);
        }
    }
    if let Some(queue) = &write.queue
        && waiting_in(connection, queue)?.is_some_and(|waiting| waiting != write.code)
    {
        return Ok(false);
    }
    let mut query = connection.prepare_cached("SELECT revision FROM matches WHERE code = ?")?;
    let revision: Option<i64> = query.query_row([&write.code], |row| row.get(0)).optional()?;
    Ok(revision.unwrap_or(0).cast_unsigned() == write.revision)
}

/// Takes a player out of their match, and returns its code.
pub(super) fn leave(connection: &Connection, player: PlayerId) -> Result<Option<String>> {
    let mut delete = connection.prepare_cached("DELETE FROM match_members WHERE player = ? RETURNING code")?;
    delete.query_row([player.0], |row| row.get(0)).optional()
}

pub(super) fn note_seen(connection: &Connection, sightings: &[(PlayerId, Millis)]) -> Result<()> {
    let mut update = connection.prepare_cached("UPDATE match_members SET seen = max(seen, ?) WHERE player = ?")?;
    for (player, date) in sightings {
        update.execute([date.0.cast_signed(), player.0])?;
    }
    Ok(())
}
