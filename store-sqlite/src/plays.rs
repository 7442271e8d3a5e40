//! Reads and extends one play, with its lines.

use huebox_core::ports::{Append, ClockState, Line, Progress, SaveId, StoreError, StoredPlay};
use rusqlite::{Connection, Row, params};

use crate::listings;

pub(crate) fn load(connection: &Connection, save: SaveId) -> rusqlite::Result<Option<StoredPlay>> {
    let Some(summary) = listings::select(connection, "WHERE id = ?", [save.0])?.pop() else { return Ok(None) };
    let line = |row: &Row<'_>| {
        Ok(Line { text: row.get(0)?, action_id: row.get::<_, Option<i64>>(1)?.map(i64::cast_unsigned) })
    };
    let mut query = connection.prepare_cached("SELECT line, action_id FROM lines WHERE play = ? ORDER BY position")?;
    let lines = query.query_map([save.0], line)?.collect::<rusqlite::Result<_>>()?;
    Ok(Some(StoredPlay { summary, lines }))
}

pub(crate) fn append(connection: &Connection, append: &Append) -> rusqlite::Result<Result<(), StoreError>> {
    let (save, position, Progress { outcome, rank, date, clock_state, has_inhuman_pace, .. }) =
        (append.save.0, append.position as i64, append.progress);
    // The columns that most indexes hang on are written only when they change, which is seldom.
    let mut update = connection.prepare_cached(
        "UPDATE plays SET line_count = ?, score = ?, moves = ?, time = ?, date = ?
         WHERE id = ? AND line_count = ? AND status = 'playing'",
    )?;
    let (lines, [score, time, date]) =
        (position + append.lines.len() as i64, [outcome.score, outcome.time.0, date.0].map(u64::cast_signed));
    if update.execute(params![lines, score, outcome.moves, time, date, save, position])? == 0 {
        let exists = connection.prepare_cached("SELECT 1 FROM plays WHERE id = ?")?.exists([save])?;
        return Ok(Err(if exists { StoreError::Stale } else { StoreError::Missing }));
    }
    connection.prepare_cached(
        "UPDATE plays SET touched = 1 + (SELECT max(touched) FROM plays AS own WHERE own.player = plays.player AND own.game = plays.game)
         WHERE id = ? AND EXISTS (
             SELECT 1 FROM plays AS own
             WHERE own.player = plays.player AND own.game = plays.game AND own.touched >= plays.touched AND own.id != plays.id
         )",
    )?.execute([save])?;
    let pace = match clock_state {
        ClockState::Stopped => 0,
        ClockState::Running => 1,
        ClockState::Ticking => 2,
    };
    connection
        .prepare_cached(
            "UPDATE plays SET status = ?1, pace = ?2, rank_major = ?3, rank_minor = ?4, inhuman = ?6
             WHERE id = ?5 AND (status, pace, rank_major, rank_minor) IS NOT (?1, ?2, ?3, ?4)",
        )?
        .execute(params![
            outcome.status.name(),
            pace,
            rank.map(|rank| rank.0),
            rank.map(|rank| rank.1),
            save,
            has_inhuman_pace
        ])?;
    let mut insert =
        connection.prepare_cached("INSERT INTO lines (play, position, line, action_id) VALUES (?, ?, ?, ?)")?;
    for (position, line) in (position..).zip(&append.lines) {
        insert.execute(params![save, position, line.text, line.action_id.map(u64::cast_signed)])?;
    }
    Ok(Ok(()))
}

/// Judges the pace of the plays that a server ranked before it did that.
pub(crate) fn mark_existing_inhuman_plays(connection: &Connection) -> rusqlite::Result<()> {
    let mut query = connection.prepare("SELECT id FROM plays WHERE rank_major IS NOT NULL AND terms != 'local'")?;
    let ranked: Vec<i64> = query.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?;
    for id in ranked {
        if load(connection, SaveId(id))?.is_some_and(|play| play.has_inhuman_pace()) {
            connection.prepare_cached("UPDATE plays SET inhuman = 1 WHERE id = ?")?.execute([id])?;
        }
    }
    Ok(())
}
