//! The query for each listing of plays.

use std::ops::Range;

use huebox_core::ports::{LeaderKey, Listing, Record, Summary};

use crate::connection::{Connection, Params, Result};
use crate::{leaders, rows};

const IS_WAITING: &str = "status = 'playing' AND line_count > 0";
const IS_RANKED_IN_TABLE: &str = "player = $3 AND board = $4 AND rank_major IS NOT NULL";

/// Hops along the index from one of a player's tables to the next, so that it takes no longer as plays pile up.
const IS_BEST_OF_ITS_TABLE: &str = "id = ANY (ARRAY(
    WITH RECURSIVE bests (id, board) AS (
        SELECT NULL::bigint, ''::text COLLATE \"C\"
        UNION ALL
        SELECT next.id, next.board FROM bests, LATERAL (
            SELECT id, board FROM plays WHERE player = $3 AND board > bests.board AND rank_major IS NOT NULL
            ORDER BY board, rank_major, rank_minor, id LIMIT 1
        ) AS next
    )
    SELECT id FROM bests
))";

/// Takes only as many of a player's own plays, and of those in which they are the guest, as the page can need.
const IS_AMONG_LATEST_SEATED: &str = "id = ANY (ARRAY(
    (SELECT id FROM plays WHERE player = $3 ORDER BY id DESC LIMIT $1::bigint + $2::bigint)
    UNION ALL
    (SELECT id FROM plays WHERE guest = $3 ORDER BY id DESC LIMIT $1::bigint + $2::bigint)
))";

/// Returns the plays at some places of a listing.
pub(crate) fn list(connection: &mut Connection, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>> {
    let (limit, offset) = rows::limit_and_offset(&places);
    // A condition's own parameters begin at `$3`.
    let mut select = |condition: &str, order: &str, own_params: Params<'_>| {
        let params = [&[&limit as _, &offset as _], own_params].concat();
        rows::select(connection, &format!("WHERE {condition} ORDER BY {order} LIMIT $1 OFFSET $2"), &params)
    };
    match listing {
        Listing::Latest { player, game } => select("player = $3 AND game = $4", "touched DESC", &[&player.0, &game]),
        Listing::Waiting { player, game } => {
            select(&format!("player = $3 AND game = $4 AND {IS_WAITING}"), "touched DESC", &[&player.0, &game])
        }
        Listing::WaitingInMode { player, game, mode } => select(
            &format!("player = $3 AND game = $4 AND starts_with(board, $5) AND day IS NULL AND {IS_WAITING}"),
            "touched DESC",
            &[&player.0, &game, &Record::start_of_tables(game, mode)],
        ),
        Listing::Dailies { player, game } => {
            select("player = $3 AND game = $4 AND day IS NOT NULL", "day DESC, id", &[&player.0, &game])
        }
        Listing::Bests { player } => select(IS_BEST_OF_ITS_TABLE, "board", &[&player.0]),
        Listing::Ranked { player, table, seed } => select(
            &format!("{IS_RANKED_IN_TABLE} AND ($5::bigint IS NULL OR seed = $5)"),
            "rank_major, rank_minor, id",
            &[&player.0, &table, &seed.map(|seed| seed.0.cast_signed())],
        ),
        Listing::Results { player, table } => select(IS_RANKED_IN_TABLE, "id DESC", &[&player.0, &table]),
        Listing::Leaders(which) => leaders::page(connection, which, LeaderKey::START, places),
        Listing::Seated { player } => select(IS_AMONG_LATEST_SEATED, "id DESC", &[&player.0]),
        Listing::Open { player } => select("player = $3 AND status = 'playing'", "id", &[&player.0]),
        // `+ 0` keeps the planner from walking through every play in the order of their numbers.
        Listing::Sharing { seed } => select("seed = $3 AND status = 'playing'", "id + 0", &[&seed.0.cast_signed()]),
        Listing::Coded { code } => select("code = $3", "id + 0", &[&code]),
    }
}
