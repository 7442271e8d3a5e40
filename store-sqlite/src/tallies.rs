//! The query that counts the plays which were won or lost and have no rank.

use huebox_core::Status;
use huebox_core::ports::{PlayerId, Tally};
use rusqlite::{Connection, Result, Row, params};

pub(crate) fn unranked(connection: &Connection, player: PlayerId, game: &str) -> Result<Vec<Tally>> {
    let mut query = connection.prepare_cached(
        "SELECT board, status = 'won' AS is_won, rival IS NOT NULL AS has_bot, count(*), max(score), min(moves)
         FROM plays INDEXED BY plays_unranked
         WHERE player = ? AND game = ? AND rank_major IS NULL AND status IN ('won', 'lost')
         GROUP BY board, is_won, has_bot ORDER BY board, is_won, has_bot",
    )?;
    query.query_map(params![player.0, game], tally)?.collect()
}

fn tally(row: &Row<'_>) -> Result<Tally> {
    let highest_score: i64 = row.get(4)?;
    Ok(Tally {
        table: row.get(0)?,
        status: if row.get(1)? { Status::Won } else { Status::Lost },
        has_bot: row.get(2)?,
        plays: row.get(3)?,
        highest_score: highest_score.cast_unsigned(),
        fewest_moves: row.get(5)?,
    })
}
