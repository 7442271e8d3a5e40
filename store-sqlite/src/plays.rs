//! Creates, reads and extends one play, with its lines.

use std::ops::Range;

use huebox_core::ports::{
    Append, Appended, Line, NewRow, PlayRow, PlayWrite, PlayerId, Progress, Record, SaveId, StoredPlay,
};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::leaders::{self, Candidates};
use crate::{players, rows};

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

/// Stores a server's new play under its player's name, unless its start key has been used, and returns the play that
/// has that key. It returns `None` if there is no such player.
pub(crate) fn start(connection: &Connection, new_row: &NewRow, match_code: Option<&str>) -> Result<Option<PlayRow>> {
    let player = new_row.record.player;
    if let Some(key) = &new_row.start_key
        && let Some(earlier) = started_with(connection, player, key)?
    {
        return Ok(Some(earlier));
    }
    let Some(account) = players::account(connection, player)? else { return Ok(None) };
    let mut record = new_row.record.clone();
    record.name = account.name;
    let save = create(connection, &record, &new_row.progress)?;
    let mut update =
        connection.prepare_cached("UPDATE plays SET due = ?, start_key = ?, match_code = ? WHERE id = ?")?;
    update.execute(params![new_row.due.map(|due| due.0.cast_signed()), new_row.start_key, match_code, save.0])?;
    row(connection, save)
}

pub(crate) fn started_with(connection: &Connection, player: PlayerId, start_key: &str) -> Result<Option<PlayRow>> {
    rows::find(connection, "player = ? AND start_key = ?", params![player.0, start_key])
}

pub(crate) fn row(connection: &Connection, save: SaveId) -> Result<Option<PlayRow>> {
    rows::find(connection, "id = ?", [save.0])
}

/// Returns a play with all of its lines, or `None` if there is no such play.
pub(crate) fn load(connection: &Connection, save: SaveId) -> Result<Option<StoredPlay>> {
    let Some(summary) = rows::select(connection, "WHERE id = ?", [save.0])?.pop() else { return Ok(None) };
    Ok(Some(StoredPlay { summary, lines: lines(connection, save, 0..usize::MAX)? }))
}

/// Returns the lines at some places of a play's log.
pub(crate) fn lines(connection: &Connection, save: SaveId, places: Range<usize>) -> Result<Vec<Line>> {
    let (count, first) = rows::limit_and_offset(&places);
    let mut query = connection.prepare_cached(
        "SELECT line, action_id FROM lines WHERE play = ? AND position >= ? ORDER BY position LIMIT ?",
    )?;
    query.query_map([save.0, first, count], read_line)?.collect()
}

fn read_line(row: &Row<'_>) -> Result<Line> {
    let text = row.get(0)?;
    let action_id: Option<i64> = row.get(1)?;
    Ok(Line { text, action_id: action_id.map(i64::cast_unsigned) })
}

/// Adds lines to a play, and replaces its progress.
///
/// The play's row takes three statements, so that the columns with indexes on them are written only when they change,
/// which is seldom.
pub(crate) fn append(connection: &Connection, append: &Append) -> Result<Appended> {
    if !update_counts(connection, append, None)? {
        return why_not_appended(connection, append.save);
    }
    mark_as_latest(connection, append.save)?;
    update_status_and_rank(connection, append.save, &append.progress)?;
    insert_lines(connection, append)?;
    Ok(Appended::Done)
}

/// Does the same as [`append`] for a server, which also expects a revision and says when the play is due.
pub(crate) fn commit(connection: &Connection, write: &PlayWrite) -> Result<Appended> {
    let append = &write.append;
    if !update_counts(connection, append, Some(write))? {
        return why_not_appended(connection, append.save);
    }
    if write.makes_it_the_latest() {
        mark_as_latest(connection, append.save)?;
    }
    if !write.is_routine {
        update_status_and_rank(connection, append.save, &append.progress)?;
        let mut update = connection.prepare_cached("UPDATE plays SET due = ? WHERE id = ?")?;
        update.execute(params![write.due.map(|due| due.0.cast_signed()), append.save.0])?;
    }
    insert_lines(connection, append)?;
    Ok(Appended::Done)
}

fn why_not_appended(connection: &Connection, save: SaveId) -> Result<Appended> {
    Ok(if row(connection, save)?.is_some() { Appended::Stale } else { Appended::NoSuchPlay })
}

/// Writes the columns that change with each move. It returns false, and writes nothing, unless the play is unfinished
/// and has as many lines as the append expects. A server's write also expects a revision, and raises it.
fn update_counts(connection: &Connection, append: &Append, by_server: Option<&PlayWrite>) -> Result<bool> {
    let outcome = append.progress.outcome;
    let lines_before = append.position as i64;
    let lines_after = lines_before + append.lines.len() as i64;
    let mut update = connection.prepare_cached(
        "UPDATE plays SET line_count = ?1, score = ?2, moves = ?3, time = ?4, date = ?5, guest_outcome = ?6,
             revision = coalesce(?9 + 1, revision)
         WHERE id = ?7 AND line_count = ?8 AND status = 'playing' AND revision = coalesce(?9, revision)",
    )?;
    let rows_changed = update.execute(params![
        lines_after,
        outcome.score.cast_signed(),
        outcome.moves,
        outcome.time.0.cast_signed(),
        append.progress.date.0.cast_signed(),
        by_server.and_then(|write| write.guest_outcome.as_deref()),
        append.save.0,
        lines_before,
        by_server.map(|write| write.revision.cast_signed()),
    ])?;
    Ok(rows_changed > 0)
}

/// Gives a play a higher `touched` than its player's other plays of the game, unless it has that already.
fn mark_as_latest(connection: &Connection, save: SaveId) -> Result<()> {
    // It nearly always has, and a query finds that out far more cheaply than an update would.
    let mut query = connection.prepare_cached(
        "SELECT other.touched FROM plays JOIN plays AS other USING (player, game)
         WHERE plays.id = ? AND other.touched >= plays.touched AND other.id != plays.id
         ORDER BY other.touched DESC LIMIT 1",
    )?;
    let highest: Option<i64> = query.query_row([save.0], |row| row.get(0)).optional()?;
    if let Some(highest) = highest {
        connection.prepare_cached("UPDATE plays SET touched = ? WHERE id = ?")?.execute([highest + 1, save.0])?;
    }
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
        progress.clock_state.number(),
        progress.rank.map(|rank| rank.0),
        progress.rank.map(|rank| rank.1),
        progress.has_inhuman_pace,
        save.0,
    ])?;
    if progress.rank.is_some() {
        leaders::enter(connection, Candidates::Play(save))?;
    }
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
