//! Changes any number of plays in one statement, which also tells the other servers.

use huebox_core::ports::{Append, Appended, PlayWrite, SaveId};

use crate::connection::{Connection, Result};
use crate::notices::{CHANNEL, Sender};
use crate::rows::signed;
use crate::{leaders, plays};

/// An append, and for a server's, the write that it is part of.
#[derive(Clone, Copy)]
pub(crate) struct RowWrite<'a> {
    pub(crate) append: &'a Append,
    pub(crate) by_server: Option<&'a PlayWrite>,
}

impl<'a> From<&'a PlayWrite> for RowWrite<'a> {
    fn from(write: &'a PlayWrite) -> Self {
        Self { append: &write.append, by_server: Some(write) }
    }
}

/// Makes those of some changes that nobody else is holding up, and returns their plays.
///
/// It waits for no lock, so two servers can neither deadlock nor delay each other's other plays.
pub(crate) fn write_unlocked(
    connection: &mut Connection,
    sender: &Sender,
    changes: &[RowWrite<'_>],
) -> Result<Vec<SaveId>> {
    write(connection, sender, changes, "FOR UPDATE SKIP LOCKED")
}

/// Makes one change, after waiting for anybody who is writing its play, and enters a ranked play on its leaderboards.
/// It must be called in a transaction.
pub(crate) fn write_one(connection: &mut Connection, sender: &Sender, change: RowWrite<'_>) -> Result<Appended> {
    let save = change.append.save;
    let is_ranked = change.append.progress.rank.is_some();
    if is_ranked {
        // A ban that is under way cannot see this entry to remove it, so the entry must wait and see the ban.
        connection
            .execute("SELECT FROM players WHERE id = (SELECT player FROM plays WHERE id = $1) FOR SHARE", &[&save.0])?;
    }
    if write(connection, sender, &[change], "FOR UPDATE")?.is_empty() {
        let exists = plays::row(connection, save)?.is_some();
        return Ok(if exists { Appended::Stale } else { Appended::NoSuchPlay });
    }
    if is_ranked {
        leaders::enter(connection, save)?;
    }
    Ok(Appended::Done)
}

/// A play changes only if it is unfinished, and has the line count and the revision that its writer expects.
///
/// `touched` is raised only when another of the player's plays has been played since, so most moves change no index.
fn statement(locking: &str) -> String {
    format!(
        "WITH changed AS (
             UPDATE plays SET
                 revision = coalesce(asked.revision + 1, plays.revision), line_count = asked.line_count,
                 status = asked.status, score = asked.score, moves = asked.moves, time = asked.time,
                 date = asked.date, pace = asked.pace, rank_major = asked.rank_major, rank_minor = asked.rank_minor,
                 inhuman = asked.inhuman, due = asked.due, guest_outcome = asked.guest_outcome,
                 touched = CASE WHEN asked.is_played THEN greatest(plays.touched, (
                     SELECT own.touched + 1 FROM plays AS own
                     WHERE own.player = plays.player AND own.game = plays.game AND own.touched >= plays.touched
                         AND own.id != plays.id
                     ORDER BY own.touched DESC LIMIT 1
                 )) ELSE plays.touched END
             FROM unnest(
                 $1::bigint[], $2::bigint[], $3::bigint[], $4::bigint[], $5::text[], $6::bigint[], $7::bigint[],
                 $8::bigint[], $9::bigint[], $10::bigint[], $11::bigint[], $12::bigint[], $13::boolean[],
                 $14::bigint[], $15::text[], $16::boolean[]
             ) AS asked (
                 id, revision, position, line_count, status, score, moves,
                 time, date, pace, rank_major, rank_minor, inhuman,
                 due, guest_outcome, is_played
             ), LATERAL (
                 SELECT id FROM plays AS wanted
                 WHERE wanted.id = asked.id AND wanted.line_count = asked.position AND wanted.status = 'playing'
                     AND wanted.revision = coalesce(asked.revision, wanted.revision)
                 {locking}
             ) AS held
             WHERE plays.id = held.id
             RETURNING plays.id, plays.revision
         ), added AS (
             INSERT INTO lines
             SELECT * FROM unnest($17::bigint[], $18::bigint[], $19::text[], $20::bigint[]) AS line (play)
             WHERE play = ANY (ARRAY(SELECT id FROM changed))
         )
         SELECT array_agg(id), pg_notify('{CHANNEL}', $21 || string_agg(id || ':' || revision, ' '))
         FROM changed HAVING count(*) > 0"
    )
}

fn write(connection: &mut Connection, sender: &Sender, changes: &[RowWrite<'_>], locking: &str) -> Result<Vec<SaveId>> {
    let mut line_plays = Vec::new();
    let mut line_positions = Vec::new();
    let mut line_texts = Vec::new();
    let mut line_action_ids = Vec::new();
    for RowWrite { append, .. } in changes {
        for (offset, line) in append.lines.iter().enumerate() {
            line_plays.push(append.save.0);
            line_positions.push((append.position + offset) as i64);
            line_texts.push(line.text.as_str());
            line_action_ids.push(line.action_id.map(u64::cast_signed));
        }
    }
    let written = connection.query_one(
        &statement(locking),
        &[
            &column(changes, |change| change.append.save.0),
            &column(changes, |change| change.by_server.map(|write| write.revision.cast_signed())),
            &column(changes, |change| change.append.position as i64),
            &column(changes, |change| (change.append.position + change.append.lines.len()) as i64),
            &column(changes, |change| change.append.progress.outcome.status.name()),
            &column(changes, |change| change.append.progress.outcome.score.cast_signed()),
            &column(changes, |change| i64::from(change.append.progress.outcome.moves)),
            &column(changes, |change| signed(change.append.progress.outcome.time)),
            &column(changes, |change| signed(change.append.progress.date)),
            &column(changes, |change| change.append.progress.clock_state.number()),
            &column(changes, |change| change.append.progress.rank.map(|rank| rank.0)),
            &column(changes, |change| change.append.progress.rank.map(|rank| rank.1)),
            &column(changes, |change| change.append.progress.has_inhuman_pace),
            &column(changes, |change| change.by_server.and_then(|write| write.due).map(signed)),
            &column(changes, |change| change.by_server.and_then(|write| write.guest_outcome.as_deref())),
            &column(changes, |change| change.by_server.is_none_or(PlayWrite::makes_it_the_latest)),
            &line_plays,
            &line_positions,
            &line_texts,
            &line_action_ids,
            &sender.start_of_plays_notice(),
        ],
        |row| row.try_get::<_, Vec<i64>>(0),
    )?;
    Ok(written.unwrap_or_default().into_iter().map(SaveId).collect())
}

/// Returns one value for each change, as an array for `unnest`.
fn column<'a, T>(changes: &[RowWrite<'a>], value_of: impl Fn(RowWrite<'a>) -> T) -> Vec<T> {
    changes.iter().copied().map(value_of).collect()
}
