//! Reads rows of the `plays` table as summaries.
//!
//! SQLite's integers are signed, so a `u64` is stored as the `i64` with the same bits.

use huebox_core::ports::{ClockState, PlayerId, Progress, Record, SaveId, Summary, Terms};
use huebox_core::{Day, Millis, Outcome, Rank, Seed, Status};
use rusqlite::{Connection, Params, Result, Row};

/// The values of the `pace` column, which holds a [`ClockState`].
const STOPPED: u8 = 0;
const RUNNING_IDLE: u8 = 1;
pub(crate) const RUNNING_TO_EVENT: u8 = 2;

/// Returns the plays that a query finds. `clauses` is all of the query after `SELECT * FROM plays`.
pub(crate) fn select(connection: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Summary>> {
    let mut query = connection.prepare_cached(&format!("SELECT * FROM plays {clauses}"))?;
    query.query_map(params, summary)?.collect()
}

/// Returns the value of the `pace` column for a clock's state.
pub(crate) fn pace_column(clock_state: ClockState) -> u8 {
    match clock_state {
        ClockState::Stopped => STOPPED,
        ClockState::RunningIdle => RUNNING_IDLE,
        ClockState::RunningToEvent => RUNNING_TO_EVENT,
    }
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
    // Terms that this release lacks are read as the most cautious: unranked, and with a secret seed.
    record.terms = Terms::ALL.into_iter().find(|known| known.name() == terms).unwrap_or(Terms::Retry);
    record.guest = guest.map(PlayerId);
    record.code = row.get("code")?;
    record.deadline = deadline.map(|time| Millis(time.cast_unsigned()));
    Ok(record)
}

fn progress(row: &Row<'_>) -> Result<Progress> {
    let mut progress = Progress::default();
    progress.outcome = Outcome {
        status: status(row)?,
        score: unsigned(row, "score")?,
        moves: row.get("moves")?,
        time: Millis(unsigned(row, "time")?),
    };
    progress.rank = match (row.get("rank_major")?, row.get("rank_minor")?) {
        (Some(major), Some(minor)) => Some(Rank(major, minor)),
        _ => None,
    };
    progress.date = Millis(unsigned(row, "date")?);
    progress.clock_state = match row.get("pace")? {
        RUNNING_IDLE => ClockState::RunningIdle,
        RUNNING_TO_EVENT => ClockState::RunningToEvent,
        _ => ClockState::Stopped,
    };
    progress.has_inhuman_pace = row.get("inhuman")?;
    Ok(progress)
}

/// Reads a play's status. One that this release lacks is read as `Ended`.
fn status(row: &Row<'_>) -> Result<Status> {
    let name: String = row.get("status")?;
    let known = [Status::Playing, Status::Won, Status::Lost].into_iter().find(|status| status.name() == name);
    Ok(known.unwrap_or(Status::Ended))
}

fn unsigned(row: &Row<'_>, column: &str) -> Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}
