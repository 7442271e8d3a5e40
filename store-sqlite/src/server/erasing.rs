//! Erases deleted players' plays, and abandoned ones, a little at a time.
//!
//! A play is first discarded, which is one small write that takes it out of every list. Its lines go afterwards.

use huebox_core::Millis;
use huebox_core::ports::SaveId;
use rusqlite::{Connection, OptionalExtension, Params, Result};

use crate::rows::DISCARDED;

const PLAYS_AT_ONCE: i64 = 50;
const LINES_AT_ONCE: i64 = 2000;
const ENTRIES_AT_ONCE: i64 = 200;

/// Whether a play was last written before the date `?1`, and will not end by itself.
const IS_ABANDONED: &str = "status = 'playing' AND date < ?1 AND due IS NULL AND day IS NULL";

/// Returns the numbers of a few abandoned plays. It looks at every unfinished play, so it is not for the writer.
pub(super) fn find_abandoned(connection: &Connection, before: Millis) -> Result<Vec<i64>> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT id FROM plays INDEXED BY plays_open WHERE {IS_ABANDONED} LIMIT {PLAYS_AT_ONCE}"
    ))?;
    query.query_map([before.0.cast_signed()], |row| row.get(0))?.collect()
}

/// Discards those of some plays that are still abandoned, and returns them.
pub(super) fn discard_abandoned(connection: &Connection, plays: &[i64], before: Millis) -> Result<Vec<SaveId>> {
    let mut discarded = Vec::new();
    for &play in plays {
        if discard(connection, &format!("{IS_ABANDONED} AND id = ?2"), [before.0.cast_signed(), play])? > 0 {
            discarded.push(SaveId(play));
        }
    }
    Ok(discarded)
}

/// Erases a little, and returns whether there may be more.
pub(super) fn erase_some(connection: &Connection) -> Result<bool> {
    let deleted_player =
        connection.query_row("SELECT player FROM erasures LIMIT 1", [], |row| row.get(0)).optional()?;
    if let Some(player) = deleted_player {
        forget_some_of(connection, player)?;
        return Ok(true);
    }
    erase_discarded(connection)
}

/// Takes the next step in removing a deleted player from the leaderboards and the plays.
fn forget_some_of(connection: &Connection, player: i64) -> Result<()> {
    let remove_entries = format!(
        "DELETE FROM leaders WHERE player = ?1 AND (board, day, people_only) IN (
             SELECT board, day, people_only FROM leaders WHERE player = ?1 LIMIT {ENTRIES_AT_ONCE}
         )"
    );
    let is_nobody_elses = format!(
        "id IN (
             SELECT id FROM plays WHERE player = ?1 AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = guest)
             UNION ALL
             SELECT id FROM plays WHERE guest = ?1 AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = player)
             LIMIT {PLAYS_AT_ONCE}
         )"
    );
    let remove_name = format!(
        "UPDATE plays SET name = '' WHERE id IN (SELECT id FROM plays WHERE player = ?1 AND name != '' LIMIT {PLAYS_AT_ONCE})"
    );
    // Each call takes only the first of these steps that has something to do.
    if connection.execute(&remove_entries, [player])? > 0 {
        return Ok(());
    }
    if discard(connection, &is_nobody_elses, [player])? > 0 {
        return Ok(());
    }
    if connection.execute(&remove_name, [player])? > 0 {
        return Ok(());
    }
    connection.execute("DELETE FROM erasures WHERE player = ?", [player])?;
    Ok(())
}

/// Discards the plays that meet a condition, and returns how many they were.
fn discard(connection: &Connection, condition: &str, params: impl Params) -> Result<usize> {
    let mut update = connection.prepare_cached(&format!(
        "UPDATE plays SET player = {DISCARDED}, guest = NULL, name = '', code = NULL, start_key = NULL, day = NULL,
             status = 'ended', rank_major = NULL, rank_minor = NULL, pace = 0, due = NULL
         WHERE {condition}"
    ))?;
    update.execute(params)
}

/// Erases some discarded plays, each from its last line back, and returns whether there were any.
///
/// The row of the newest play of all is kept until there is a newer one, or SQLite would give its number again.
fn erase_discarded(connection: &Connection) -> Result<bool> {
    let newest: Option<i64> = connection.query_row("SELECT max(id) FROM plays", [], |row| row.get(0))?;
    let mut query = connection.prepare_cached(&format!(
        "SELECT id, line_count FROM plays INDEXED BY plays_by_player
         WHERE player = {DISCARDED} AND (line_count > 0 OR id != ?) LIMIT {PLAYS_AT_ONCE}"
    ))?;
    let plays: Vec<(i64, i64)> =
        query.query_map([newest], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_>>()?;

    let mut lines_allowed = LINES_AT_ONCE;
    for &(play, line_count) in &plays {
        let lines_kept = (line_count - lines_allowed).max(0);
        lines_allowed -= line_count - lines_kept;
        connection.execute("DELETE FROM lines WHERE play = ? AND position >= ?", [play, lines_kept])?;
        if lines_kept == 0 && Some(play) != newest {
            connection.execute("DELETE FROM plays WHERE id = ?", [play])?;
        } else {
            connection.execute("UPDATE plays SET line_count = ? WHERE id = ?", [lines_kept, play])?;
        }
    }
    Ok(!plays.is_empty())
}
