//! Reads the sums of the local player's plays, which the triggers in `migrations/9-tallies.sql` keep up to date.

use huebox_core::ports::{PlayKind, Tally};
use huebox_core::{Millis, Status};
use rusqlite::{Connection, Result, Row};

use crate::rows::unsigned;

pub(crate) fn all(connection: &Connection) -> Result<Vec<Tally>> {
    let mut query = connection.prepare_cached(
        "SELECT board, status, is_ranked, has_bot, plays, begun, scoring, time, moves, highest_score, fewest_moves
         FROM tallies WHERE plays > 0 ORDER BY board, status, is_ranked, has_bot",
    )?;
    query.query_map([], read_tally)?.collect()
}

fn read_tally(row: &Row<'_>) -> Result<Tally> {
    let status: String = row.get("status")?;
    Ok(Tally {
        kind: PlayKind {
            table: row.get("board")?,
            status: Status::named(&status),
            is_ranked: row.get("is_ranked")?,
            has_bot: row.get("has_bot")?,
        },
        plays: row.get("plays")?,
        begun: row.get("begun")?,
        scoring: row.get("scoring")?,
        time: Millis(unsigned(row, "time")?),
        moves: unsigned(row, "moves")?,
        highest_score: unsigned(row, "highest_score")?,
        fewest_moves: row.get("fewest_moves")?,
    })
}
