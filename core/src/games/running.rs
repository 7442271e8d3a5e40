//! Lets time pass in any game.

use super::events::{Events, Seat};
use super::game::Game;
use crate::model::Millis;

pub(crate) fn has_ended(game: &impl Game) -> bool {
    game.outcome(Seat::FIRST).status.is_over()
}

/// Advances a game to a time. It stops at each time that something falls due, so one long step and many short ones do
/// the same.
pub(crate) fn run_until<G: Game>(game: &mut G, to: Millis, events: &mut Events<G::Event>) {
    while !has_ended(game) {
        let next = game.next_due().map_or(to, |due| due.min(to));
        game.advance(next, events);
        if next == to {
            break;
        }
    }
}
