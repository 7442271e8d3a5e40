//! The query for each listing of plays.
//!
//! In the `plays` table, `board` is the name of the table that a play is ranked on, `pace` is its clock's state, and
//! `touched` orders a player's plays of a game by when each was last written. `INDEXED BY` keeps a query on the index
//! that was made for it.

use std::ops::Range;

use huebox_core::ports::{LeaderKey, Listing, PlayerId, Summary};
use rusqlite::{Connection, Result, ToSql, params};

use crate::{leaders, rows};

/// Returns the plays at some places of a listing.
pub(crate) fn list(connection: &Connection, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>> {
    let page = Page { connection, places };
    match listing {
        Listing::Latest { player, game } => {
            page.select("WHERE player = ? AND game = ? ORDER BY touched DESC", params![player.0, game])
        }
        Listing::Waiting { player, game } => page.select(
            "INDEXED BY plays_waiting WHERE player = ? AND game = ? AND status = 'playing' AND line_count > 0
             ORDER BY touched DESC",
            params![player.0, game],
        ),
        // A `board` begins "GAME MODE rules=", and the index holds this very expression.
        Listing::WaitingInMode { player, game, mode } => page.select(
            "INDEXED BY plays_waiting_by_mode
             WHERE player = ? AND substr(board, 1, instr(board, ' rules=') - 1) = ?
                 AND status = 'playing' AND line_count > 0 AND day IS NULL
             ORDER BY touched DESC",
            params![player.0, format!("{game} {mode}")],
        ),
        Listing::Dailies { player, game } => page
            .select("WHERE player = ? AND game = ? AND day IS NOT NULL ORDER BY day DESC, id", params![player.0, game]),
        Listing::Bests { player } => {
            let all = bests(connection, player)?;
            Ok(all.into_iter().take(page.places.end).skip(page.places.start).collect())
        }
        Listing::Ranked { player, table, seed } => page.select(
            "WHERE player = ?1 AND board = ?2 AND rank_major IS NOT NULL AND (?3 IS NULL OR seed = ?3)
             ORDER BY rank_major, rank_minor, id",
            params![player.0, table, seed.map(|seed| seed.0.cast_signed())],
        ),
        Listing::Results { player, table } => page.select(
            "WHERE player = ? AND board = ? AND rank_major IS NOT NULL ORDER BY id DESC",
            params![player.0, table],
        ),
        Listing::Leaders(which) => leaders::page(connection, which, LeaderKey::START, page.places),
        // The two indexes are merged, so that only the page's own plays are read.
        Listing::Seated { player } => {
            let (limit, offset) = rows::limit_and_offset(&page.places);
            let clauses = "WHERE id IN (
                 SELECT id FROM plays WHERE player = ?1 UNION SELECT id FROM plays WHERE guest = ?1
                 ORDER BY id DESC LIMIT ?2 OFFSET ?3
             ) ORDER BY id DESC";
            rows::select(connection, clauses, [player.0, limit, offset])
        }
        Listing::Open { player } => {
            page.select("INDEXED BY plays_open WHERE player = ? AND status = 'playing' ORDER BY id", params![player.0])
        }
        Listing::Sharing { seed } => {
            page.select("WHERE seed = ? AND status = 'playing' ORDER BY id", params![seed.0.cast_signed()])
        }
        Listing::Coded { code } => page.select("WHERE code = ? ORDER BY id", params![code]),
    }
}

/// The places that are wanted of a query's rows.
struct Page<'a> {
    connection: &'a Connection,
    places: Range<usize>,
}

impl Page<'_> {
    /// Runs [`rows::select`], and returns only the plays at this page's places.
    fn select(&self, clauses: &str, params: &[&dyn ToSql]) -> Result<Vec<Summary>> {
        let (limit, offset) = rows::limit_and_offset(&self.places);
        let mut params = params.to_vec();
        params.push(&limit);
        params.push(&offset);
        rows::select(self.connection, &format!("{clauses} LIMIT ? OFFSET ?"), params.as_slice())
    }
}

/// Returns a player's best play in each table.
///
/// It hops along the index from one table to the next, so that it takes no longer as plays pile up.
fn bests(connection: &Connection, player: PlayerId) -> Result<Vec<Summary>> {
    let best_in_the_next_table =
        "WHERE player = ? AND board > ? AND rank_major IS NOT NULL ORDER BY board, rank_major, rank_minor, id LIMIT 1";
    let mut bests = Vec::new();
    let mut last_table = String::new();
    while let Some(best) = rows::select(connection, best_in_the_next_table, params![player.0, last_table])?.pop() {
        last_table.clone_from(&best.record.table);
        bests.push(best);
    }
    Ok(bests)
}
