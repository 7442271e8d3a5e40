//! Reads a player's overview out of a store: the plays to continue, the bests and the daily puzzles.

use std::cmp::Reverse;
use std::ops::Range;

use super::dailies::DailyPuzzle;
use super::standings;
use crate::games::GameId;
use crate::model::Day;
use crate::play::Knowledge;
use crate::ports::{Listing, Overview, PlayerId, Standing, Store, StoreError};

/// How far back to look for a play that the client knows, when the latest is not one.
const EARLIER_PLAYS: Range<usize> = 1..100;

/// Returns a player's overview, with only the modes and rules that their client knows.
pub(crate) fn read(store: &dyn Store, player: PlayerId, today: Day, known: &Knowledge) -> Result<Overview, StoreError> {
    let mut overview = Overview { today, ..Overview::default() };
    overview.bests = standings::list(store, Listing::Bests { player }, 0..usize::MAX)?;
    overview.bests.retain(|best| known.covers(&best.setup));

    for &game_id in GameId::ALL {
        let game = game_id.info().name;
        if let Some(latest) = first_known(store, Listing::Latest { player, game }, known)? {
            overview.latest.push(latest);
        }
        if let Some(waiting) = first_known(store, Listing::Waiting { player, game }, known)? {
            overview.waiting.push(waiting);
        }
        for mode in game_id.info().modes {
            let listing = Listing::WaitingInMode { player, game, mode: mode.name };
            if let Some(unfinished) = first_known(store, listing, known)? {
                overview.unfinished.push(unfinished);
            }
        }
        let puzzle = DailyPuzzle::new(player, game_id, today, known);
        if known.covers(puzzle.setup()) {
            overview.dailies.push(puzzle.result_and_streak(store, known)?);
        }
    }
    overview.unfinished.sort_by_key(|standing| Reverse((standing.date, standing.save)));
    Ok(overview)
}

/// Returns the first play of a listing whose mode and rules the client knows.
fn first_known(store: &dyn Store, listing: Listing<'_>, known: &Knowledge) -> Result<Option<Standing>, StoreError> {
    // The client nearly always knows the first play, so that is read alone before the rest.
    let Some(first) = store.first(listing)? else { return Ok(None) };
    if let Some(standing) = standings::of(&first)
        && known.covers(&standing.setup)
    {
        return Ok(Some(standing));
    }
    let earlier = standings::list(store, listing, EARLIER_PLAYS)?;
    Ok(earlier.into_iter().find(|standing| known.covers(&standing.setup)))
}
