//! Keeps each player's best play on each leaderboard, so that reading one never looks at any other play.

use std::ops::Range;

use huebox_core::ports::{LeaderKey, Leaders, PlayerId, SaveId, Summary};

use crate::connection::{Connection, Result};
use crate::rows;

/// The `day` of a leaderboard that is for all time.
const ALL_TIME: i64 = -1;

/// Puts a play on the leaderboards where it is its player's best.
pub(crate) fn enter(connection: &mut Connection, play: SaveId) -> Result<()> {
    enter_all_with(connection, "id", play.0)
}

/// Works a player's entries out anew from their plays.
pub(crate) fn renew(connection: &mut Connection, player: PlayerId) -> Result<()> {
    connection.execute("DELETE FROM leaders WHERE player = $1", &[&player.0])?;
    enter_all_with(connection, "player", player.0)
}

/// Enters the best of one player's plays that have a value in a column.
///
/// A race counts on no leaderboard, a daily puzzle only on its day's, and a player who is banned or deleted has no entry.
fn enter_all_with(connection: &mut Connection, column: &str, value: i64) -> Result<()> {
    let upsert = format!(
        "INSERT INTO leaders AS entry
         SELECT DISTINCT ON (board, day, people_only)
             player, board, coalesce(day, {ALL_TIME}), people_only, rank_major, rank_minor, id
         FROM plays, (VALUES (false), (true)) AS kinds (people_only)
         WHERE {column} = $1 AND rank_major IS NOT NULL AND (day IS NOT NULL OR terms != 'match')
             AND NOT (people_only AND inhuman)
             AND NOT EXISTS (SELECT FROM players WHERE players.id = plays.player AND banned)
             AND NOT EXISTS (SELECT FROM erasures WHERE erasures.player = plays.player)
         ORDER BY board, day, people_only, rank_major, rank_minor, id
         ON CONFLICT (player, board, day, people_only) DO UPDATE
             SET rank_major = excluded.rank_major, rank_minor = excluded.rank_minor, play = excluded.play
             WHERE (excluded.rank_major, excluded.rank_minor, excluded.play)
                 < (entry.rank_major, entry.rank_minor, entry.play)"
    );
    connection.execute(&upsert, &[&value])?;
    Ok(())
}

/// Returns the entries at some places, which are counted from the first that comes after a key.
pub(crate) fn page(
    connection: &mut Connection,
    leaders: Leaders<'_>,
    after: LeaderKey,
    places: Range<usize>,
) -> Result<Vec<Summary>> {
    let (limit, offset) = rows::limit_and_offset(&places);
    let day = leaders.day.map_or(ALL_TIME, |day| day.0.into());
    rows::select(
        connection,
        "WHERE id = ANY (ARRAY(
             SELECT play FROM leaders
             WHERE board = $1 AND day = $2 AND people_only = $3 AND (rank_major, rank_minor, play) > ($4, $5, $6)
             ORDER BY rank_major, rank_minor, play LIMIT $7 OFFSET $8
         )) ORDER BY rank_major, rank_minor, id",
        &[&leaders.table, &day, &leaders.people_only, &after.rank.0, &after.rank.1, &after.play.0, &limit, &offset],
    )
}

/// Returns a player's plays that stand on a leaderboard, oldest first.
pub(crate) fn of_player(connection: &mut Connection, player: PlayerId) -> Result<Vec<Summary>> {
    rows::select(
        connection,
        "WHERE id = ANY (ARRAY(SELECT play FROM leaders WHERE player = $1)) ORDER BY id",
        &[&player.0],
    )
}

/// Takes a play's rank away, and returns false if it had none.
pub(crate) fn remove(connection: &mut Connection, play: SaveId) -> Result<bool> {
    let unrank = "UPDATE plays SET rank_major = NULL, rank_minor = NULL WHERE id = $1 AND rank_major IS NOT NULL RETURNING player";
    let Some(player) = connection.query_one(unrank, &[&play.0], |row| row.try_get(0))? else { return Ok(false) };
    renew(connection, PlayerId(player))?;
    Ok(true)
}
