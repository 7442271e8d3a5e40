//! Keeps each player's best play on each leaderboard, so that reading one never looks at any other play.

use std::ops::Range;

use huebox_core::ports::{LeaderKey, Leaders, PlayerId, SaveId, Summary};
use rusqlite::{Connection, Result, params};

use crate::rows;

/// The `day` of a leaderboard that is for all time.
const ALL_TIME: i64 = -1;

/// The plays that may have earned a place.
pub(crate) enum Candidates {
    Play(SaveId),
    OfPlayer(PlayerId),
    All,
}

/// Puts each of some plays on the leaderboards where it is its player's best.
///
/// A race counts on none, a daily puzzle only on its day's, and a player who is banned or deleted has no entry.
pub(crate) fn enter(connection: &Connection, candidates: Candidates) -> Result<()> {
    let (is_candidate, number) = match candidates {
        Candidates::Play(play) => ("id = ?", play.0),
        Candidates::OfPlayer(player) => ("player = ?", player.0),
        Candidates::All => ("id > ?", 0),
    };
    let mut upsert = connection.prepare_cached(&format!(
        "INSERT INTO leaders
         SELECT player, board, coalesce(day, {ALL_TIME}), people_only, rank_major, rank_minor, id
         FROM plays, (SELECT 0 AS people_only UNION ALL SELECT 1)
         WHERE {is_candidate} AND rank_major IS NOT NULL AND (day IS NOT NULL OR terms != 'match')
             AND NOT (people_only AND inhuman)
             AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = plays.player AND banned)
             AND NOT EXISTS (SELECT 1 FROM erasures WHERE erasures.player = plays.player)
         ON CONFLICT DO UPDATE
             SET rank_major = excluded.rank_major, rank_minor = excluded.rank_minor, play = excluded.play
             WHERE (excluded.rank_major, excluded.rank_minor, excluded.play) < (rank_major, rank_minor, play)"
    ))?;
    upsert.execute([number])?;
    Ok(())
}

/// Works a player's entries out anew from their plays.
pub(crate) fn renew(connection: &Connection, player: PlayerId) -> Result<()> {
    connection.execute("DELETE FROM leaders WHERE player = ?", [player.0])?;
    enter(connection, Candidates::OfPlayer(player))
}

/// Returns the entries at some places, which are counted from the first that comes after a key.
pub(crate) fn page(
    connection: &Connection,
    leaders: Leaders<'_>,
    after: LeaderKey,
    places: Range<usize>,
) -> Result<Vec<Summary>> {
    let (limit, offset) = rows::limit_and_offset(&places);
    let day = leaders.day.map_or(ALL_TIME, |day| day.0.into());
    rows::select(
        connection,
        "WHERE id IN (
             SELECT play FROM leaders INDEXED BY leaders_by_rank
             WHERE board = ? AND day = ? AND people_only = ? AND (rank_major, rank_minor, play) > (?, ?, ?)
             ORDER BY rank_major, rank_minor, play LIMIT ? OFFSET ?
         ) ORDER BY rank_major, rank_minor, id",
        params![leaders.table, day, leaders.people_only, after.rank.0, after.rank.1, after.play.0, limit, offset],
    )
}

/// Returns a player's plays that stand on a leaderboard, oldest first.
pub(crate) fn of_player(connection: &Connection, player: PlayerId) -> Result<Vec<Summary>> {
    rows::select(connection, "WHERE id IN (SELECT play FROM leaders WHERE player = ?) ORDER BY id", [player.0])
}

/// Takes a play's rank away, and returns false if it had none.
pub(crate) fn remove(connection: &Connection, play: SaveId) -> Result<bool> {
    let Some(ranked) = rows::select(connection, "WHERE id = ? AND rank_major IS NOT NULL", [play.0])?.pop() else {
        return Ok(false);
    };
    connection.execute("UPDATE plays SET rank_major = NULL, rank_minor = NULL WHERE id = ?", [play.0])?;
    renew(connection, ranked.record.player)?;
    Ok(true)
}
