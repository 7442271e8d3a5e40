//! Creates a play, and reads one with its lines.

use std::ops::Range;

use huebox_core::ports::{Line, NewRow, PlayRow, PlayerId, SaveId};

use crate::connection::{Connection, Result};
use crate::rows::{self, signed};

/// Stores a play that has no lines and is not over, and returns it. It returns `None` if its start key has been used.
pub(crate) fn insert(
    connection: &mut Connection,
    new_row: &NewRow,
    match_code: Option<&str>,
) -> Result<Option<PlayRow>> {
    let NewRow { record, progress, due, start_key } = new_row;
    let outcome = progress.outcome;
    let day = record.day.map(|day| i64::from(day.0));
    let moves = i64::from(outcome.moves);
    connection.query_one(
        "INSERT INTO plays (
             player, game, board, seed, header, rival, name, day, terms, guest, code, deadline,
             score, moves, time, date, pace, due, start_key, match_code, touched
         ) VALUES (
             $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20,
             (SELECT coalesce(max(touched) + 1, 0) FROM plays WHERE player = $1 AND game = $2)
         )
         ON CONFLICT (player, start_key) WHERE start_key IS NOT NULL DO NOTHING RETURNING *",
        &[
            &record.player.0,
            &record.game,
            &record.table,
            &record.seed.0.cast_signed(),
            &record.header,
            &record.rival.map(|skill| skill.name()),
            &record.name,
            &day,
            &record.terms.name(),
            &record.guest.map(|guest| guest.0),
            &record.code,
            &record.deadline.map(signed),
            &outcome.score.cast_signed(),
            &moves,
            &signed(outcome.time),
            &signed(progress.date),
            &progress.clock_state.number(),
            &due.map(signed),
            start_key,
            &match_code,
        ],
        rows::play_row,
    )
}

/// Stores a server's new play under its player's name, unless its start key has been used, and returns the play that
/// has that key. It returns `None` if there is no such player.
pub(crate) fn start(
    connection: &mut Connection,
    new_row: &NewRow,
    match_code: Option<&str>,
) -> Result<Option<PlayRow>> {
    let player = new_row.record.player;
    let Some(name) = hold_name(connection, player)? else { return Ok(None) };
    let mut named = new_row.clone();
    named.record.name = name;
    let inserted = insert(connection, &named, match_code)?;
    if inserted.is_none()
        && let Some(key) = &new_row.start_key
    {
        return started_with(connection, player, key);
    }
    Ok(inserted)
}

/// Returns a player's name, and keeps them from being renamed or deleted until the transaction ends.
pub(crate) fn hold_name(connection: &mut Connection, player: PlayerId) -> Result<Option<String>> {
    connection.query_one("SELECT name FROM players WHERE id = $1 FOR SHARE", &[&player.0], |row| row.try_get(0))
}

pub(crate) fn started_with(connection: &mut Connection, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>> {
    rows::find(connection, "player = $1 AND start_key = $2", &[&player.0, &start_key])
}

pub(crate) fn row(connection: &mut Connection, save: SaveId) -> Result<Option<PlayRow>> {
    rows::find(connection, "id = $1", &[&save.0])
}

/// Returns the lines at some places of a play's log.
pub(crate) fn lines(connection: &mut Connection, save: SaveId, places: Range<usize>) -> Result<Vec<Line>> {
    let (count, first) = rows::limit_and_offset(&places);
    let select = "SELECT line, action_id FROM lines WHERE play = $1 AND position BETWEEN $2 AND $3 ORDER BY position";
    connection.query_all(select, &[&save.0, &first, &(first + count - 1)], |row| {
        let action_id: Option<i64> = row.try_get(1)?;
        Ok(Line { text: row.try_get(0)?, action_id: action_id.map(i64::cast_unsigned) })
    })
}
