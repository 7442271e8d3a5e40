//! Reads rows of the `plays` table. PostgreSQL's integers are signed, so a `u64` is stored as the `i64` with its bits.

use std::ops::Range;

use huebox_core::ports::{ClockState, PlayRow, PlayerId, Progress, Record, SaveId, Summary, Terms};
use huebox_core::{Day, Millis, Outcome, Rank, Seed, Status};
use postgres::Row;

use crate::connection::{Connection, Params, Result};

/// The `player` of a play that has been discarded, and is waiting to be erased.
pub(crate) const DISCARDED: i64 = -1;

/// Returns the plays that a query finds. `clauses` is all of the query after `SELECT * FROM plays`.
pub(crate) fn select(connection: &mut Connection, clauses: &str, params: Params<'_>) -> Result<Vec<Summary>> {
    connection.query_all(&format!("SELECT * FROM plays {clauses}"), params, summary)
}

/// Returns all that a server needs of the play that meets a condition, unless it has been discarded.
pub(crate) fn find(connection: &mut Connection, condition: &str, params: Params<'_>) -> Result<Option<PlayRow>> {
    connection.query_one(&format!("SELECT * FROM plays WHERE {condition} AND player != {DISCARDED}"), params, play_row)
}

/// Returns the values for `LIMIT` and `OFFSET` that give the rows at some places.
pub(crate) fn limit_and_offset(places: &Range<usize>) -> (i64, i64) {
    let signed = |number: usize| i64::from(i32::try_from(number).unwrap_or(i32::MAX));
    (signed(places.len()), signed(places.start))
}

/// Returns a time or a date as it is stored.
pub(crate) fn signed(time: Millis) -> i64 {
    time.0.cast_signed()
}

pub(crate) fn play_row(row: &Row) -> Result<PlayRow> {
    Ok(PlayRow {
        summary: summary(row)?,
        line_count: unsigned(row, "line_count")? as usize,
        revision: unsigned(row, "revision")?,
        due: optional_time(row, "due")?,
        guest_outcome: row.try_get("guest_outcome")?,
        match_code: row.try_get("match_code")?,
    })
}

pub(crate) fn summary(row: &Row) -> Result<Summary> {
    Ok(Summary { save: SaveId(row.try_get("id")?), record: record(row)?, progress: progress(row)? })
}

fn record(row: &Row) -> Result<Record> {
    let rival: Option<&str> = row.try_get("rival")?;
    let day: Option<i64> = row.try_get("day")?;
    let guest: Option<i64> = row.try_get("guest")?;

    let mut record = Record::default();
    record.game = row.try_get("game")?;
    record.table = row.try_get("board")?;
    record.seed = Seed(unsigned(row, "seed")?);
    record.header = row.try_get("header")?;
    record.rival = rival.and_then(|skill| skill.parse().ok());
    record.player = PlayerId(row.try_get("player")?);
    record.name = row.try_get("name")?;
    record.day = day.map(|day| Day(day as u32));
    record.terms = Terms::named(row.try_get("terms")?);
    record.guest = guest.map(PlayerId);
    record.code = row.try_get("code")?;
    record.deadline = optional_time(row, "deadline")?;
    Ok(record)
}

fn progress(row: &Row) -> Result<Progress> {
    let rank_major: Option<i64> = row.try_get("rank_major")?;
    let mut progress = Progress::default();
    progress.outcome = Outcome {
        status: Status::named(row.try_get("status")?),
        score: unsigned(row, "score")?,
        moves: unsigned(row, "moves")? as u32,
        time: Millis(unsigned(row, "time")?),
    };
    progress.rank = rank_major.zip(row.try_get("rank_minor")?).map(|(major, minor)| Rank(major, minor));
    progress.date = Millis(unsigned(row, "date")?);
    progress.clock_state = ClockState::numbered(row.try_get("pace")?);
    progress.has_inhuman_pace = row.try_get("inhuman")?;
    Ok(progress)
}

fn unsigned(row: &Row, column: &str) -> Result<u64> {
    row.try_get(column).map(i64::cast_unsigned)
}

fn optional_time(row: &Row, column: &str) -> Result<Option<Millis>> {
    let time: Option<i64> = row.try_get(column)?;
    Ok(time.map(|time| Millis(time.cast_unsigned())))
}
