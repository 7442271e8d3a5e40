//! What players are shown of a play on the server's clock.
//!
//! An action may be dated up to [`GRACE`] back, so the play itself stays that far behind the present. What its players
//! see is a prediction: a copy that has been run on to the present, and that a late action may yet overrule.

use crate::games::{Event, Events, Seat};
use crate::model::Millis;
use crate::play::Play;

/// How far back an action may be dated.
pub(super) const GRACE: Millis = Millis(250);

/// The seat that an event is whispered to, or `None` if it is for every seat, and the event.
type AddressedEvent = (Option<Seat>, Event);

/// A play as it is expected to stand at the present, and what has happened since the last prediction.
pub(super) struct Prediction {
    pub(super) play: Play,
    events: Vec<AddressedEvent>,
}

/// Makes one play's predictions, and sees that each event is in only one of them.
#[derive(Default)]
pub(super) struct Predictor {
    /// The events that the last prediction came upon, and that the play itself had yet to reach.
    predicted_events: Vec<AddressedEvent>,
}

impl Predictor {
    /// Predicts a play at the time `present`, which is `None` if its time is not passing.
    ///
    /// `happened` holds the events of the play itself since the last prediction.
    pub(super) fn predict(&mut self, play: &Play, happened: Events<Event>, present: Option<Millis>) -> Prediction {
        let mut ahead = run_ahead(play, present);
        // Only the play itself may end, since a late action could still save it.
        if present.is_some() && ahead.play.is_over() {
            let just_before_the_end = ahead.play.outcome(Seat::FIRST).time - Millis(1);
            ahead = run_ahead(play, Some(just_before_the_end));
        }

        let already_told = std::mem::replace(&mut self.predicted_events, ahead.events.clone());
        let events = without_told(happened.into_told().into_iter().chain(ahead.events), already_told);
        Prediction { play: ahead.play, events }
    }
}

/// Returns the events that are not among those told. Each told event cancels one that is equal to it.
pub(super) fn without_told<E: PartialEq>(events: impl Iterator<Item = E>, mut told: Vec<E>) -> Vec<E> {
    let mut untold = Vec::new();
    for event in events {
        if let Some(index) = told.iter().position(|other| *other == event) {
            told.remove(index);
        } else {
            untold.push(event);
        }
    }
    untold
}

/// Runs a copy of a play on to a time, if one is given. The result has every event on the way.
fn run_ahead(play: &Play, to: Option<Millis>) -> Prediction {
    let mut copy = play.copy_without_log();
    let mut events = Events::recorded();
    if let Some(to) = to {
        // A time that the play has passed already is refused, and the copy rightly stays where it is.
        let _ = copy.advance(to, &mut events);
    }
    Prediction { play: copy, events: events.into_told() }
}

impl Prediction {
    pub(super) fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    /// Returns the events that a seat may know of.
    pub(super) fn events_for(&self, seat: Seat) -> impl Iterator<Item = Event> {
        let known = self.events.iter().filter(move |(only_for, _)| only_for.is_none_or(|only| only == seat));
        known.map(|(_, event)| event.clone())
    }
}
