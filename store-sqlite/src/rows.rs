//! Reads rows of the `plays` table as summaries.
//!
//! SQLite's integers are signed, so a `u64` is stored as the `i64` with the same bits.

use std::ops::Range;

use huebox_core::ports::{ClockState, PlayRow, PlayerId, Progress, Record, SaveId, Summary, Terms};
use huebox_core::{Day, Millis, Outcome, Rank, Seed, Status};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row};

/// The `player` of a play that has been discarded, and is waiting to be erased.
pub(crate) const DISCARDED: i64 = -1;

/// Returns the plays that a query finds. `clauses` is all of the query after `SELECT * FROM plays`.
pub(crate) fn select(connection: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Summary>> {
    let mut query = connection.prepare_cached(&format!("SELECT * FROM plays {clauses}"))?;
    query.query_map(params, summary)?.collect()
}

/// Returns all that a server needs of the play that meets a condition, unless it has been discarded.
pub(crate) fn find(connection: &Connection, condition: &str, params: impl Params) -> Result<Option<PlayRow>> {
    let mut query =
        connection.prepare_cached(&format!("SELECT * FROM plays WHERE {condition} AND player != {DISCARDED}"))?;
    query.query_row(params, play_row).optional()
}

/// Returns the values for `LIMIT` and `OFFSET` that give the rows at some places.
pub(crate) fn limit_and_offset(places: &Range<usize>) -> (i64, i64) {
    (i64::try_from(places.len()).unwrap_or(i64::MAX), i64::try_from(places.start).unwrap_or(i64::MAX))
}

fn play_row(row: &Row<'_>) -> Result<PlayRow> {
    let due: Option<i64> = row.get("due")?;
    Ok(PlayRow {
        summary: summary(row)?,
        line_count: unsigned(row, "line_count")? as usize,
        revision: unsigned(row, "revision")?,
        due: due.map(|date| Millis(date.cast_unsigned())),
        guest_outcome: row.get("guest_outcome")?,
        match_code: row.get("match_code")?,
    })
}

fn summary(row: &Row<'_>) -> Result<Summary> {
    Ok(Summary { save: SaveId(row.get("id")?), record: record(row)?, progress: progress(row)? })
}

fn record(row: &Row<'_>) -> Result<Record> {
    let rival: Option<String> = row.get("rival")?;
    let day: Option<u32> = row.get("day")?;
    let terms: String = row.get("terms")?;
    let guest: Option<i64> = row.get("guest")?;
    let deadline: Option<i64> = row.get("deadline")?;

    let mut record = Record::default();
    record.game = row.get("game")?;
    record.table = row.get("board")?;
    record.seed = Seed(unsigned(row, "seed")?);
    record.header = row.get("header")?;
    record.rival = rival.and_then(|skill| skill.parse().ok());
    record.player = PlayerId(row.get("player")?);
    record.name = row.get("name")?;
    record.day = day.map(Day);
    record.terms = Terms::named(&terms);
    record.guest = guest.map(PlayerId);
    record.code = row.get("code")?;
    record.deadline = deadline.map(|time| Millis(time.cast_unsigned()));
    Ok(record)
}

fn progress(row: &Row<'_>) -> Result<Progress> {
    let status: String = row.get("status")?;
    let mut progress = Progress::default();
    progress.outcome = Outcome {
        status: Status::named(&status),
        score: unsigned(row, "score")?,
        moves: row.get("moves")?,
        time: Millis(unsigned(row, "time")?),
    };
    progress.rank = match (row.get("rank_major")?, row.get("rank_minor")?) {
        (Some(major), Some(minor)) => Some(Rank(major, minor)),
        _ => None,
    };
    progress.date = Millis(unsigned(row, "date")?);
    progress.clock_state = ClockState::numbered(row.get("pace")?);
    progress.has_inhuman_pace = row.get("inhuman")?;
    Ok(progress)
}

pub(crate) fn unsigned(row: &Row<'_>, column: &str) -> Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}
