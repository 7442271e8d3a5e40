//! Finds plays, and reads their rows.

use std::ops::Range;

use huebox_core::ports::{ClockState, Listing, PlayerId, Progress, Record, SaveId, Summary, Terms};
use huebox_core::{Day, Millis, Rank, Seed, Status};
use rusqlite::{Connection, Params, Result, Row, params};

pub(crate) fn list(connection: &Connection, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>> {
    let signed = |number: usize| i64::try_from(number).unwrap_or(i64::MAX);
    let page = |rest: &str, params: &[&dyn rusqlite::ToSql]| {
        let (count, skip) = (signed(places.len()), signed(places.start));
        select(connection, &format!("{rest} LIMIT ? OFFSET ?"), &*[params, &[&count, &skip]].concat())
    };
    match listing {
        Listing::Latest { player, game } => {
            page("WHERE player = ? AND game = ? ORDER BY touched DESC", params![player.0, game])
        }
        Listing::Waiting { player, game } => page(
            "INDEXED BY plays_waiting WHERE player = ? AND game = ? AND status = 'playing' AND line_count > 0
             ORDER BY touched DESC",
            params![player.0, game],
        ),
        Listing::WaitingInMode { player, game, mode } => page(
            "INDEXED BY plays_waiting_by_mode
             WHERE player = ? AND substr(board, 1, instr(board, ' rules=') - 1) = ?
                 AND status = 'playing' AND line_count > 0
             ORDER BY touched DESC",
            params![player.0, format!("{game} {mode}")],
        ),
        Listing::Dailies { player, game } => {
            page("WHERE player = ? AND game = ? AND day IS NOT NULL ORDER BY day DESC, id", params![player.0, game])
        }
        Listing::Bests { player } => {
            Ok(bests(connection, player)?.into_iter().take(places.end).skip(places.start).collect())
        }
        Listing::Ranked { player, table, seed } => page(
            "WHERE player = ?1 AND board = ?2 AND rank_major IS NOT NULL AND (?3 IS NULL OR seed = ?3)
             ORDER BY rank_major, rank_minor, id",
            params![player.0, table, seed.map(|seed| seed.0.cast_signed())],
        ),
        Listing::Results { player, table } => {
            page("WHERE player = ? AND board = ? AND rank_major IS NOT NULL ORDER BY id DESC", params![player.0, table])
        }
        Listing::Leaders { table, day, people_only } => {
            // Races and daily puzzles belong only on tables of their own.
            let seeds = if day.is_some() { "day = ?2" } else { "day IS NULL AND terms != 'match'" };
            let counts = format!("board = ?1 AND rank_major IS NOT NULL AND {seeds} AND NOT (?3 AND inhuman)");
            let each_players_best = format!(
                "WHERE {counts} AND id = (
                     SELECT id FROM plays AS own INDEXED BY results_by_rank
                     WHERE player = plays.player AND {counts} ORDER BY rank_major, rank_minor, id LIMIT 1
                 ) ORDER BY rank_major, rank_minor, id"
            );
            page(&each_players_best, params![table, day.map(|day| day.0), people_only])
        }
        Listing::Seated { player } => page("WHERE player = ?1 OR guest = ?1 ORDER BY id DESC", params![player.0]),
        Listing::Open { player } => {
            page("INDEXED BY plays_open WHERE player = ? AND status = 'playing' ORDER BY id", params![player.0])
        }
        Listing::Sharing { seed } => {
            page("WHERE seed = ? AND status = 'playing' ORDER BY id", params![seed.0.cast_signed()])
        }
        Listing::Ticking => page("WHERE pace = 2 ORDER BY id", params![]),
        Listing::Coded { code } => page("WHERE code = ? ORDER BY id", params![code]),
    }
}

/// Hops along the index from one table to the next, so that it takes no longer as plays pile up.
fn bests(connection: &Connection, player: PlayerId) -> Result<Vec<Summary>> {
    let next =
        "WHERE player = ? AND board > ? AND rank_major IS NOT NULL ORDER BY board, rank_major, rank_minor, id LIMIT 1";
    let mut bests: Vec<Summary> = Vec::new();
    while let Some(best) =
        select(connection, next, params![player.0, bests.last().map_or("", |last| &last.record.table)])?.pop()
    {
        bests.push(best);
    }
    Ok(bests)
}

pub(crate) fn select(connection: &Connection, rest: &str, params: impl Params) -> Result<Vec<Summary>> {
    connection.prepare_cached(&format!("SELECT * FROM plays {rest}"))?.query_map(params, summary)?.collect()
}

fn summary(row: &Row<'_>) -> Result<Summary> {
    let unsigned = |column: &str| row.get(column).map(i64::cast_unsigned);
    let (status, terms): (String, String) = (row.get("status")?, row.get("terms")?);

    let mut record = Record::default();
    record.game = row.get("game")?;
    record.table = row.get("board")?;
    record.seed = Seed(unsigned("seed")?);
    record.header = row.get("header")?;
    record.rival = row.get::<_, Option<String>>("rival")?.and_then(|skill| skill.parse().ok());
    record.player = PlayerId(row.get("player")?);
    record.name = row.get("name")?;
    record.day = row.get::<_, Option<u32>>("day")?.map(Day);
    record.terms = Terms::ALL.into_iter().find(|known| known.name() == terms).unwrap_or(Terms::Retry);
    record.guest = row.get::<_, Option<i64>>("guest")?.map(PlayerId);
    record.code = row.get("code")?;
    record.deadline = row.get::<_, Option<i64>>("deadline")?.map(|time| Millis(time.cast_unsigned()));

    let mut progress = Progress::default();
    let known = [Status::Playing, Status::Won, Status::Lost].into_iter().find(|known| known.name() == status);
    progress.outcome.status = known.unwrap_or(Status::Ended);
    progress.outcome.score = unsigned("score")?;
    progress.outcome.moves = row.get("moves")?;
    progress.outcome.time = Millis(unsigned("time")?);
    progress.rank =
        Option::zip(row.get("rank_major")?, row.get("rank_minor")?).map(|(major, minor)| Rank(major, minor));
    progress.date = Millis(unsigned("date")?);
    progress.has_inhuman_pace = row.get("inhuman")?;
    progress.clock_state = match row.get("pace")? {
        1 => ClockState::Running,
        2 => ClockState::Ticking,
        _ => ClockState::Stopped,
    };
    Ok(Summary { save: SaveId(row.get("id")?), record, progress })
}
