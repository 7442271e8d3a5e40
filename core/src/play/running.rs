//! Lets time pass in any game.

use crate::games::list::AnyGame;
use crate::games::{Event, Events, Seat};
use crate::model::Millis;

pub(super) fn has_ended(game: &AnyGame) -> bool {
    game.outcome(Seat::FIRST).status.is_over()
}

/// Advances a game to a time. It stops at each time that something falls due, so one long step and many short ones do
/// the same.
pub(super) fn run_until(game: &mut AnyGame, to: Millis, events: &mut Events<Event>) {
    while !has_ended(game) {
        let next = game.next_due().map_or(to, |due| due.min(to));
        game.advance(next, events);
        if next == to {
            break;
        }
    }
}
