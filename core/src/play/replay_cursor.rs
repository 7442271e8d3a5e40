//! A recorded play, shown at any moment.

use super::playing::Play;
use crate::games::{Event, Events, Seat};
use crate::model::Millis;

/// A recorded play, and the moment of it that is being shown.
#[derive(Clone, Debug)]
pub struct ReplayCursor {
    recorded: Play,
    shown: Play,
}

impl ReplayCursor {
    /// Makes a cursor at the deal.
    pub fn new(recorded: Play) -> Self {
        Self { shown: Play::new(recorded.setup().clone(), recorded.seed()), recorded }
    }

    pub fn recorded(&self) -> &Play {
        &self.recorded
    }

    /// Returns the play as it stood at the moment shown.
    pub fn shown(&self) -> &Play {
        &self.shown
    }

    /// Returns the time at which the recording ends.
    pub fn length(&self) -> Millis {
        if self.recorded.is_over() { self.recorded.outcome(Seat::FIRST).time } else { self.recorded.now() }
    }

    /// Returns whether there is nothing more to show.
    pub fn is_finished(&self) -> bool {
        self.next_entry().is_none() && self.shown.now() >= self.length()
    }

    /// Returns the time of the first entry of the log that is not shown yet.
    pub fn next_entry(&self) -> Option<Millis> {
        self.recorded.entries().get(self.shown.entries().len()).map(|entry| entry.at)
    }

    /// Returns the time of the last entry of the log that is earlier than the moment shown.
    pub fn previous_entry(&self) -> Option<Millis> {
        self.shown.entries().iter().map(|entry| entry.at).rfind(|at| *at < self.shown.now())
    }

    /// Goes to a moment. Going forward, it returns the first seat's events on the way. Going back, it replays from the
    /// deal, and returns none.
    pub(crate) fn go_to(&mut self, to: Millis) -> Vec<Event> {
        let to = to.min(self.length());
        let mut events = Events::recorded();
        if to < self.shown.now() {
            self.shown = Play::new(self.recorded.setup().clone(), self.recorded.seed());
            events = Events::ignored();
        }
        self.wind(to, &mut events);
        events.seen_by(Seat::FIRST).cloned().collect()
    }

    /// Plays the recording forward to a time.
    pub(crate) fn wind(&mut self, to: Millis, events: &mut Events<Event>) {
        // The recording accepted each of these steps at these times.
        let _ = self.shown.follow(&self.recorded, to, events);
    }
}
