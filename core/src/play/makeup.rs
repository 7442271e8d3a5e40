//! Replays a play with its events, so that its game can say how its result was made up.

use super::entry::{Assist, Step};
use super::playing::Play;
use crate::games::makeup::{Makeup, ScoredStep};
use crate::games::{Event, Events, Seat, View, clench, klink, kromatika, match3, switch};

/// Gives the steps of a play with their events as one game's own type.
macro_rules! steps_of {
    ($play:expr, $game:ident) => {
        &standing_steps($play, |event| match event {
            Event::$game(event) => Some(event.clone()),
            _ => None,
        })
    };
}

impl Play {
    /// Returns how the first seat's result was made up. It replays the whole play.
    #[doc(hidden)]
    pub fn makeup(&self) -> Makeup {
        match self.view(Seat::FIRST) {
            View::Klink(view) => klink::makeup(steps_of!(self, Klink), &view),
            View::Switch(view) => switch::makeup(steps_of!(self, Switch), &view),
            View::Clench(view) => clench::makeup(steps_of!(self, Clench), &view),
            View::Kromatika(view) => kromatika::makeup(steps_of!(self, Kromatika), &view),
            View::Match3(_) => match3::makeup(steps_of!(self, Match3)),
        }
    }
}

/// Returns each step of a play that has not been undone, and then what time brought about after the last.
fn standing_steps<E>(recorded: &Play, own_event: fn(&Event) -> Option<E>) -> Vec<ScoredStep<E>> {
    let mut play = Play::new(recorded.setup().clone(), recorded.seed());
    let mut steps = Vec::new();
    // The recording accepted each of these steps at these times.
    for entry in recorded.entries() {
        let step = scored(&mut play, own_event, |play, events| {
            let _ = play.advance(entry.at, events);
            let _ = play.take(entry.seat, entry.step.clone(), events);
        });
        if entry.step == Step::Assist(Assist::Undo) {
            steps.pop();
        } else if !step.events.is_empty() {
            steps.push(step);
        }
    }
    steps.push(scored(&mut play, own_event, |play, events| {
        let _ = play.advance(recorded.now(), events);
    }));
    steps
}

/// Changes a play, and returns what came of that.
fn scored<E>(
    play: &mut Play,
    own_event: fn(&Event) -> Option<E>,
    change: impl FnOnce(&mut Play, &mut Events<Event>),
) -> ScoredStep<E> {
    let score_before = play.outcome(Seat::FIRST).score;
    let mut events = Events::recorded();
    change(play, &mut events);
    ScoredStep {
        events: events.seen_by(Seat::FIRST).filter_map(own_event).collect(),
        points: play.outcome(Seat::FIRST).score.cast_signed() - score_before.cast_signed(),
    }
}
