//! Erases deleted players' plays, and abandoned ones, a little at a time.
//!
//! A play is first discarded, which is one small write that takes it out of every list. Its lines go afterwards.

use huebox_core::Millis;
use huebox_core::ports::SaveId;

use crate::connection::{Connection, Params, Result};
use crate::rows::{DISCARDED, signed};

const PLAYS_AT_ONCE: i64 = 100;
const LINES_AT_ONCE: i64 = 10_000;

/// The advisory lock that is held while erasing, so that servers take turns at it.
const ERASING_LOCK: i64 = i64::from_be_bytes(*b"huebox:e");

/// Discards a few unfinished plays that were last written before a date, and will not end by themselves.
pub(crate) fn discard_abandoned(connection: &mut Connection, before: Millis) -> Result<Vec<SaveId>> {
    let abandoned = format!(
        "SELECT id FROM plays WHERE status = 'playing' AND date < $1 AND due IS NULL AND day IS NULL
         LIMIT {PLAYS_AT_ONCE} FOR UPDATE SKIP LOCKED"
    );
    discard(connection, &abandoned, &[&signed(before)])
}

/// Erases a little, in a transaction, and returns whether there may be more.
pub(crate) fn erase_some(connection: &mut Connection) -> Result<bool> {
    connection.execute("SELECT pg_advisory_xact_lock($1)", &[&ERASING_LOCK])?;
    match connection.query_one("SELECT player FROM erasures LIMIT 1", &[], |row| row.try_get(0))? {
        Some(player) => forget_some_of(connection, player).map(|()| true),
        None => erase_discarded(connection),
    }
}

/// Takes the next step in removing a deleted player from the leaderboards and the plays.
fn forget_some_of(connection: &mut Connection, player: i64) -> Result<()> {
    connection.execute("DELETE FROM leaders WHERE player = $1", &[&player])?;
    let nobody_elses = format!(
        "SELECT id FROM plays WHERE player = $1 AND NOT EXISTS (SELECT FROM players WHERE players.id = guest)
         UNION ALL
         SELECT id FROM plays WHERE guest = $1 AND NOT EXISTS (SELECT FROM players WHERE players.id = player)
         LIMIT {PLAYS_AT_ONCE}"
    );
    if discard(connection, &nobody_elses, &[&player])?.is_empty() {
        connection.execute("UPDATE plays SET name = '' WHERE player = $1", &[&player])?;
        connection.execute("DELETE FROM erasures WHERE player = $1", &[&player])?;
    }
    Ok(())
}

/// Discards the plays whose numbers a query finds, and returns them.
fn discard(connection: &mut Connection, query: &str, params: Params<'_>) -> Result<Vec<SaveId>> {
    let update = format!(
        "UPDATE plays SET player = {DISCARDED}, guest = NULL, name = '', code = NULL, start_key = NULL, day = NULL,
             status = 'ended', rank_major = NULL, rank_minor = NULL, pace = 0, due = NULL
         WHERE id = ANY (ARRAY({query})) RETURNING id"
    );
    connection.query_all(&update, params, |row| row.try_get(0).map(SaveId))
}

/// Erases some discarded plays, each from its last line back, and returns whether there were any.
fn erase_discarded(connection: &mut Connection) -> Result<bool> {
    let discarded = format!("SELECT id, line_count FROM plays WHERE player = {DISCARDED} LIMIT {PLAYS_AT_ONCE}");
    let plays: Vec<(i64, i64)> = connection.query_all(&discarded, &[], |row| Ok((row.try_get(0)?, row.try_get(1)?)))?;
    let mut lines_allowed = LINES_AT_ONCE;
    for (play, line_count) in &plays {
        let lines_kept = (line_count - lines_allowed).max(0);
        lines_allowed -= line_count - lines_kept;
        connection.execute("DELETE FROM lines WHERE play = $1 AND position >= $2", &[play, &lines_kept])?;
        if lines_kept > 0 {
            connection.execute("UPDATE plays SET line_count = $2 WHERE id = $1", &[play, &lines_kept])?;
            break;
        }
        connection.execute("DELETE FROM plays WHERE id = $1", &[play])?;
    }
    Ok(!plays.is_empty())
}
