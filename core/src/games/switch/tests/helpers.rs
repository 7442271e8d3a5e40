//! What Switch's tests share.

use crate::games::switch::rules::FreePlay;
use crate::games::switch::{Action, BoardView, Event, Rejection};
use crate::games::{Events, GameId, Seat};
use crate::model::{Seed, Setup};

/// Starts a play under rules 1.
pub(super) fn start(mode: &str, options: &[(&str, &str)], seed: u64) -> FreePlay {
    start_under(1, mode, options, seed)
}

pub(super) fn start_under(rules: u32, mode: &str, options: &[(&str, &str)], seed: u64) -> FreePlay {
    FreePlay::deal((&Setup::of(GameId::Switch, mode, options).with_rules(rules).unwrap()).into(), Seed(seed))
}

/// Returns the first seat's board.
pub(super) fn board(game: &FreePlay) -> BoardView {
    game.to_view().seats.remove(0)
}

pub(super) fn apply(
    game: &mut FreePlay,
    seat: Seat,
    action: Action,
    events: &mut Events<Event>,
) -> Result<(), Rejection> {
    let Action::Slide { from, dir } = action;
    game.slide(seat, from, dir, events)
}
