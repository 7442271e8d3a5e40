//! Finds the plays and matches that have fallen due, and puts each off while the server sees to it.

use huebox_core::Millis;
use huebox_core::ports::Claimed;
use rusqlite::{Connection, Result};

use crate::rows;

pub(super) fn is_any_due(connection: &Connection, date: Millis) -> Result<bool> {
    let mut query = connection
        .prepare_cached("SELECT 1 FROM plays WHERE due <= ?1 UNION ALL SELECT 1 FROM matches WHERE due <= ?1")?;
    query.exists([date.0.cast_signed()])
}

pub(super) fn claim(connection: &Connection, date: Millis, again: Millis, most: usize) -> Result<Claimed> {
    let date = date.0.cast_signed();
    let again = again.0.cast_signed();
    let most = most as i64;

    let plays = rows::select(connection, "WHERE due <= ? ORDER BY due LIMIT ?", [date, most])?;
    for play in &plays {
        connection.prepare_cached("UPDATE plays SET due = ? WHERE id = ?")?.execute([again, play.save.0])?;
    }
    let mut put_off_matches = connection.prepare_cached(
        "UPDATE matches SET due = ? WHERE code IN (SELECT code FROM matches WHERE due <= ? ORDER BY due LIMIT ?)
         RETURNING code",
    )?;
    let match_codes = put_off_matches.query_map([again, date, most], |row| row.get(0))?.collect::<Result<_>>()?;
    Ok(Claimed { plays, match_codes })
}
