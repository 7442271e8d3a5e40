//! Shares out the plays and matches that have fallen due. Each goes to the first server that locks its row.

use huebox_core::Millis;
use huebox_core::ports::Claimed;

use crate::connection::{Connection, Params, Result};
use crate::rows::{self, signed};

pub(crate) fn claim(connection: &mut Connection, date: Millis, again: Millis, most: usize) -> Result<Claimed> {
    let params: Params<'_> = &[&signed(date), &signed(again), &(most as i64)];
    let put_off = |table: &str, key: &str| {
        format!(
            "UPDATE {table} SET due = $2 WHERE {key} = ANY (ARRAY(
                 SELECT {key} FROM {table} WHERE due <= $1 ORDER BY due LIMIT $3 FOR UPDATE SKIP LOCKED
             )) RETURNING *"
        )
    };
    Ok(Claimed {
        plays: connection.query_all(&put_off("plays", "id"), params, rows::summary)?,
        match_codes: connection.query_all(&put_off("matches", "code"), params, |row| row.try_get("code"))?,
    })
}

/// Returns the date by the database's own clock.
pub(crate) fn date(connection: &mut Connection) -> Result<Option<Millis>> {
    connection.query_one("SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint", &[], |row| {
        row.try_get(0).map(|date: i64| Millis(date.cast_unsigned()))
    })
}
