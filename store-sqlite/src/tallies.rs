//! The table `tallies`, which has the sums of the local player's plays. A server's plays are not in it.

use huebox_core::ports::{PlayKind, PlayerId, SaveId, Tally};
use huebox_core::{Millis, Status};
use rusqlite::{Connection, Result, Row, params};

use crate::rows::unsigned;

pub(crate) fn all(connection: &Connection) -> Result<Vec<Tally>> {
    let mut query = connection.prepare_cached(
        "SELECT board, status, is_ranked, has_bot, plays, begun, scoring, time, moves, highest_score, fewest_moves
         FROM tallies WHERE plays > 0 ORDER BY board, status, is_ranked, has_bot",
    )?;
    query.query_map([], read_tally)?.collect()
}

/// Adds a play to its tally, as the play stands now.
pub(crate) fn add(connection: &Connection, save: SaveId) -> Result<()> {
    count(connection, save, save, 1)
}

/// Takes a play out of its tally, before the play is changed.
pub(crate) fn take_out(connection: &Connection, save: SaveId) -> Result<()> {
    count(connection, save, save, -1)
}

/// Adds every play to a table that has just been made.
pub(crate) fn add_existing_plays(connection: &Connection) -> Result<()> {
    count(connection, SaveId(i64::MIN), SaveId(i64::MAX), 1)
}

/// Adds the plays from `first` to `last` to their tallies, or with a `sign` of -1 takes them out.
///
/// The highest score and the fewest moves never need to be taken back, because a play that is over never changes.
fn count(connection: &Connection, first: SaveId, last: SaveId, sign: i64) -> Result<()> {
    let mut upsert = connection.prepare_cached(
        "INSERT INTO tallies
         SELECT board, status, rank_major IS NOT NULL, rival IS NOT NULL,
             ?1, ?1 * (moves != 0 OR score != 0), ?1 * (score != 0), ?1 * time, ?1 * moves,
             iif(status = 'playing', 0, score), iif(status = 'playing', 0, moves)
         FROM plays NOT INDEXED WHERE id BETWEEN ?2 AND ?3 AND player = ?4
         ON CONFLICT DO UPDATE SET
             plays = plays + excluded.plays, begun = begun + excluded.begun, scoring = scoring + excluded.scoring,
             time = time + excluded.time, moves = moves + excluded.moves,
             highest_score = max(highest_score, excluded.highest_score),
             fewest_moves = min(fewest_moves, excluded.fewest_moves)",
    )?;
    upsert.execute(params![sign, first.0, last.0, PlayerId::LOCAL.0])?;
    Ok(())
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
