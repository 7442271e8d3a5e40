//! What Match 3's tests share.

use crate::games::events::{Events, Seat};
use crate::games::list::GameId;
use crate::games::match3::rules::FreePlay;
use crate::games::match3::{Event, Rejection};
use crate::model::{Seed, Setup};

pub(super) fn start(mode: &str, options: &[(&str, &str)], seed: u64) -> FreePlay {
    FreePlay::deal((&Setup::of(GameId::Match3, mode, options)).into(), Seed(seed))
}

/// Swaps two cells, each given as its row and column, and returns the events.
pub(super) fn swap(game: &mut FreePlay, a: [u8; 2], b: [u8; 2]) -> Result<Vec<Event>, Rejection> {
    let mut events = Events::recorded();
    game.swap([a.into(), b.into()], &mut events)?;
    Ok(events.seen_by(Seat::FIRST).cloned().collect())
}
