//! Reads and writes matches, and who is in each.

use huebox_core::Millis;
use huebox_core::ports::{MatchRow, MatchWrite, Membership, PlayerId, SaveId};

use crate::connection::{Connection, Result};
use crate::notices::Sender;
use crate::plays;
use crate::rows::signed;

pub(crate) fn code_of(connection: &mut Connection, player: PlayerId) -> Result<Option<String>> {
    connection.query_one("SELECT code FROM match_members WHERE player = $1", &[&player.0], |row| row.try_get(0))
}

/// Reads a match and its members in one statement, so that they are of the same moment.
pub(crate) fn read(connection: &mut Connection, code: &str) -> Result<Option<MatchRow>> {
    let rows = connection.query(
        "SELECT revision, state, translate(plays, '[]', '{}')::bigint[] AS plays, member.*
         FROM matches LEFT JOIN LATERAL (
             SELECT player, name, seen FROM match_members JOIN players ON id = player
             WHERE match_members.code = matches.code AND NOT banned
         ) AS member ON true
         WHERE code = $1 ORDER BY player",
        &[&code],
    )?;
    let Some(first) = rows.first() else { return Ok(None) };
    let revision: i64 = first.try_get("revision")?;
    let plays: Vec<i64> = first.try_get("plays")?;
    let mut members = Vec::new();
    for row in &rows {
        if let Some(player) = row.try_get("player")? {
            let seen: i64 = row.try_get("seen")?;
            members.push(Membership {
                player: PlayerId(player),
                name: row.try_get("name")?,
                seen: Millis(seen.cast_unsigned()),
            });
        }
    }
    let plays = plays.into_iter().map(SaveId).collect();
    Ok(Some(MatchRow { revision: revision.cast_unsigned(), state: first.try_get("state")?, plays, members }))
}

pub(crate) fn waiting_in(connection: &mut Connection, queue: &str) -> Result<Option<String>> {
    connection.query_one("SELECT code FROM matches WHERE queue = $1", &[&queue], |row| row.try_get(0))
}

pub(crate) fn open(connection: &mut Connection, game: Option<&str>, most: usize) -> Result<Vec<String>> {
    connection.query_all(
        "SELECT code FROM matches WHERE open_since IS NOT NULL AND ($1::text IS NULL OR open_game = $1)
         ORDER BY open_since DESC LIMIT $2",
        &[&game, &(most as i64)],
        |row| row.try_get(0),
    )
}

/// Changes a match, in a transaction. It returns false, and writes nothing, if the match or one of its players is not as
/// expected.
pub(crate) fn write(connection: &mut Connection, sender: &Sender, write: &MatchWrite) -> Result<bool> {
    for new_row in &write.new_plays {
        if plays::hold_name(connection, new_row.record.player)?.is_none() {
            return Ok(false);
        }
    }
    if !write_row(connection, write)? {
        return Ok(false);
    }
    let code = write.code.as_str();
    for leaver in &write.leavers {
        connection.execute("DELETE FROM match_members WHERE player = $1 AND code = $2", &[&leaver.0, &code])?;
    }
    if let Some(joiner) = write.joiner {
        let upsert =
            "INSERT INTO match_members VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET code = $2, seen = $3";
        connection.execute(upsert, &[&joiner.0, &code, &signed(write.date)])?;
    }
    if !write.new_plays.is_empty() {
        let mut numbers = Vec::new();
        for new_row in &write.new_plays {
            numbers.extend(plays::start(connection, new_row, Some(code))?.map(|row| row.summary.save.0));
        }
        connection
            .execute("UPDATE matches SET plays = to_json($1::bigint[])::text WHERE code = $2", &[&numbers, &code])?;
    }
    sender.tell_of_match(connection, code)?;
    Ok(true)
}

/// Adds, changes or removes the match's own row, and returns whether that was at the expected revision.
fn write_row(connection: &mut Connection, write: &MatchWrite) -> Result<bool> {
    let code = &write.code;
    let revision = write.revision.cast_signed();
    let due = signed(write.due);
    let open_game = write.listing.map(|listing| listing.game);
    let open_since = write.listing.map(|listing| signed(listing.since));
    let rows_changed = match &write.state {
        // The conflict may be over the code, or over the queue.
        Some(state) if revision == 0 => connection.execute(
            "INSERT INTO matches VALUES ($1, 1, $2, '[]', $3, $4, $5, $6) ON CONFLICT DO NOTHING",
            &[code, state, &due, &open_game, &open_since, &write.queue],
        )?,
        Some(state) => connection.execute(
            "UPDATE matches SET revision = revision + 1, state = $3, due = $4, open_game = $5, open_since = $6, queue = $7
             WHERE code = $1 AND revision = $2",
            &[code, &revision, state, &due, &open_game, &open_since, &write.queue],
        )?,
        None => connection.execute(
            "WITH removed AS (DELETE FROM matches WHERE code = $1 AND revision = $2 RETURNING code),
                 emptied AS (DELETE FROM match_members WHERE code = (SELECT code FROM removed))
             SELECT FROM removed",
            &[code, &revision],
        )?,
    };
    Ok(rows_changed > 0)
}

/// Takes a player out of their match, and returns its code.
pub(crate) fn leave(connection: &mut Connection, player: PlayerId) -> Result<Option<String>> {
    connection
        .query_one("DELETE FROM match_members WHERE player = $1 RETURNING code", &[&player.0], |row| row.try_get(0))
}

/// Notes when some players were seen. It passes over any whose row is being written, as it will soon be told again.
pub(crate) fn note_seen(connection: &mut Connection, sightings: &[(PlayerId, Millis)]) -> Result<()> {
    let (players, dates): (Vec<i64>, Vec<i64>) =
        sightings.iter().map(|(player, date)| (player.0, signed(*date))).unzip();
    connection.execute(
        "UPDATE match_members SET seen = greatest(seen, date)
         FROM unnest($1::bigint[], $2::bigint[]) AS sighting (player, date), LATERAL (
             SELECT player FROM match_members AS wanted WHERE wanted.player = sighting.player FOR UPDATE SKIP LOCKED
         ) AS held
         WHERE match_members.player = held.player",
        &[&players, &dates],
    )?;
    Ok(())
}
