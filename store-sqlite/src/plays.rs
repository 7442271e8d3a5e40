//! Creates, reads and extends one play, with its lines.

use huebox_core::ports::{Append, Line, Progress, Record, SaveId, StoredPlay};
use rusqlite::{Connection, Result, Row, params};

use crate::rows;

/// What came of an append that the database had no trouble with.
pub(crate) enum Appended {
    Done,
    /// The play is over, or has another number of lines than the writer believed.
    Stale,
    NoSuchPlay,
}

/// Stores a new play that has no lines, and returns its number.
pub(crate) fn create(connection: &Connection, record: &Record, progress: &Progress) -> Result<SaveId> {
    let mut insert = connection.prepare_cached(
        "INSERT INTO plays (game, board, seed, header, rival, player, name, day, terms, guest, code, deadline)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let id = insert.insert(params![
        record.game,
        record.table,
        record.seed.0.cast_signed(),
        record.header,
        record.rival.map(|skill| skill.name()),
        record.player.0,
        record.name,
        record.day.map(|day| day.0),
        record.terms.name(),
        record.guest.map(|guest| guest.0),
        record.code,
        record.deadline.map(|time| time.0.cast_signed()),
    ])?;
    let save = SaveId(id);
    // An append of no lines fills in the progress.
    append(connection, &Append { save, position: 0, lines: Vec::new(), progress: *progress })?;
    Ok(save)
}

/// Returns a play with all of its lines, or `None` if there is no such play.
pub(crate) fn load(connection: &Connection, save: SaveId) -> Result<Option<StoredPlay>> {
    let Some(summary) = rows::select(connection, "WHERE id = ?", [save.0])?.pop() else { return Ok(None) };
    let mut query = connection.prepare_cached("SELECT line, action_id FROM lines WHERE play = ? ORDER BY position")?;
    let lines = query.query_map([save.0], read_line)?.collect::<Result<_>>()?;
    Ok(Some(StoredPlay { summary, lines }))
}

fn read_line(row: &Row<'_>) -> Result<Line> {
    let text = row.get(0)?;
    let action_id: Option<i64> = row.get(1)?;
    Ok(Line { text, action_id: action_id.map(i64::cast_unsigned) })
}

/// Adds lines to a play and replaces its progress.
///
/// The play's row takes three statements, so that the columns with indexes on them are written only when they change,
/// which is seldom.
pub(crate) fn append(connection: &Connection, append: &Append) -> Result<Appended> {
    let was_as_expected = update_counts(connection, append)?;
    if !was_as_expected {
        let exists = connection.prepare_cached("SELECT 1 FROM plays WHERE id = ?")?.exists([append.save.0])?;
        return Ok(if exists { Appended::Stale } else { Appended::NoSuchPlay });
    }
    mark_as_latest(connection, append.save)?;
    update_status_and_rank(connection, append.save, &append.progress)?;
    insert_lines(connection, append)?;
    Ok(Appended::Done)
}

/// Writes the columns that change with each move. It returns false, and writes nothing, unless the play is unfinished
/// and has as many lines as the append expects.
fn update_counts(connection: &Connection, append: &Append) -> Result<bool> {
    let outcome = append.progress.outcome;
    let lines_before = append.position as i64;
    let lines_after = lines_before + append.lines.len() as i64;
    let mut update = connection.prepare_cached(
        "UPDATE plays SET line_count = ?, score = ?, moves = ?, time = ?, date = ?
         WHERE id = ? AND line_count = ? AND status = 'playing'",
    )?;
    let rows_changed = update.execute(params![
        lines_after,
        outcome.score.cast_signed(),
        outcome.moves,
        outcome.time.0.cast_signed(),
        append.progress.date.0.cast_signed(),
        append.save.0,
        lines_before,
    ])?;
    Ok(rows_changed > 0)
}

/// Gives a play a higher `touched` than its player's other plays of the game, unless it has that already.
fn mark_as_latest(connection: &Connection, save: SaveId) -> Result<()> {
    let mut update = connection.prepare_cached(
        "UPDATE plays SET touched = 1 + (
             SELECT max(touched) FROM plays AS own WHERE own.player = plays.player AND own.game = plays.game
         )
         WHERE id = ? AND EXISTS (
             SELECT 1 FROM plays AS own
             WHERE own.player = plays.player AND own.game = plays.game
                 AND own.touched >= plays.touched AND own.id != plays.id
         )",
    )?;
    update.execute([save.0])?;
    Ok(())
}

/// Writes the status, the clock's state and the rank, if any of them has changed.
fn update_status_and_rank(connection: &Connection, save: SaveId, progress: &Progress) -> Result<()> {
    let mut update = connection.prepare_cached(
        "UPDATE plays SET status = ?1, pace = ?2, rank_major = ?3, rank_minor = ?4, inhuman = ?5
         WHERE id = ?6 AND (status, pace, rank_major, rank_minor) IS NOT (?1, ?2, ?3, ?4)",
    )?;
    update.execute(params![
        progress.outcome.status.name(),
        rows::pace_column(progress.clock_state),
        progress.rank.map(|rank| rank.0),
        progress.rank.map(|rank| rank.1),
        progress.has_inhuman_pace,
        save.0,
    ])?;
    Ok(())
}

fn insert_lines(connection: &Connection, append: &Append) -> Result<()> {
    let mut insert =
        connection.prepare_cached("INSERT INTO lines (play, position, line, action_id) VALUES (?, ?, ?, ?)")?;
    for (offset, line) in append.lines.iter().enumerate() {
        let position = (append.position + offset) as i64;
        insert.execute(params![append.save.0, position, line.text, line.action_id.map(u64::cast_signed)])?;
    }
    Ok(())
}

/// Marks the plays that were too fast for a person, among those that a server ranked before it looked for that.
pub(crate) fn mark_existing_inhuman_plays(connection: &Connection) -> Result<()> {
    let mut query = connection.prepare("SELECT id FROM plays WHERE rank_major IS NOT NULL AND terms != 'local'")?;
    let ranked: Vec<i64> = query.query_map([], |row| row.get(0))?.collect::<Result<_>>()?;
    for id in ranked {
        let play = load(connection, SaveId(id))?;
        if play.is_some_and(|play| play.has_inhuman_pace()) {
            connection.prepare_cached("UPDATE plays SET inhuman = 1 WHERE id = ?")?.execute([id])?;
        }
    }
    Ok(())
}
