//! Lets a bot play a level to its end, with no log and no events.

use crate::games::events::{Events, Seat};
use crate::games::game::{Bot, Game};
use crate::games::running::{has_ended, run_until};
use crate::model::Millis;

/// A bot that has not finished after this many turns never will.
const MOST_TURNS: u32 = 20_000;

pub(crate) fn play_out<G: Game>(game: &mut G, mut bot: G::Bot) {
    let events = &mut Events::ignored();
    let mut now = Millis::ZERO;
    for _ in 0..MOST_TURNS {
        now += bot.think();
        run_until(game, now, events);
        if has_ended(game) {
            return;
        }
        if let Some(action) = bot.choose(&game.view(Seat::FIRST)) {
            // A bot that errs loses its turn, as a person would.
            let _ = game.apply(Seat::FIRST, &action, events);
        }
    }
}
