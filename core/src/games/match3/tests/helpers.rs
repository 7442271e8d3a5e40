//! What Match 3's tests share.

use crate::games::events::{Events, Seat};
use crate::games::game::Game;
use crate::games::list::GameId;
use crate::games::match3::{Action, Event, Match3, Rejection};
use crate::model::{Seed, Setup};

pub(super) fn start(mode: &str, options: &[(&str, &str)], seed: u64) -> Match3 {
    Match3::start((&Setup::of(GameId::Match3, mode, options)).into(), Seed(seed))
}

/// Swaps two cells, each given as its row and column, and returns the events.
pub(super) fn swap(game: &mut Match3, a: [u8; 2], b: [u8; 2]) -> Result<Vec<Event>, Rejection> {
    let mut events = Events::recorded();
    game.apply(Seat::FIRST, &Action::Swap([a.into(), b.into()]), &mut events)?;
    Ok(events.seen_by(Seat::FIRST).cloned().collect())
}
