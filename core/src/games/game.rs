//! The trait that makes a game a pure state machine.

use std::error::Error;
use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::bot::Bot;
use crate::games::setup::Setup;
use crate::model::{GameInfo, Millis, Outcome, Seed};

/// A player's place in a play, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);
}

/// One game's rules. Logging, replay, undo, leaving and ranking are written once, in [`Play`](crate::play::Play).
///
/// The caller keeps three promises, so that no game has to check them: time never goes back, every seat given
/// exists, and a game that is over is neither advanced nor given an action.
pub trait Game: Clone + Debug + PartialEq {
    const INFO: GameInfo;

    /// The mode and options in the game's own terms.
    type Config: for<'a> From<&'a Setup>;
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Event: Clone + Debug + PartialEq;
    /// What one seat may know. It is built up from the state, never the state with fields removed.
    type View: Clone + Debug + PartialEq + Serialize + Display;
    type Rejection: Clone + PartialEq + Error;
    type Bot: Bot<Self>;

    /// Why options that are each allowed cannot go together, if they cannot.
    fn conflict(_config: &Self::Config) -> Option<&'static str> {
        None
    }

    fn start(config: Self::Config, seed: Seed) -> Self;

    /// The next time, later than the game's clock, at which something happens by itself.
    fn next_due(&self) -> Option<Millis>;

    /// Moves the clock to `to`, which is no later than [`next_due`](Self::next_due), and does what falls due then.
    fn advance(&mut self, to: Millis, events: &mut Events<Self::Event>);

    /// Fills in what a live caller cannot know or cannot be trusted with. A replay skips this step.
    fn complete(&self, _seat: Seat, action: Self::Action) -> Self::Action {
        action
    }

    /// Whether [`complete`](Self::complete) could have made `logged` of `asked`, by which a server knows a retry.
    #[doc(hidden)]
    fn is_logged_as(asked: &Self::Action, logged: &Self::Action) -> bool {
        asked == logged
    }

    /// Why an action that a log writes as `json` may not do what its writer meant.
    #[doc(hidden)]
    fn doubt(_action: &Self::Action, _json: &str) -> Option<String> {
        None
    }

    /// Applies an action at the game's present time. A rejected one changes nothing and reports no event.
    fn apply(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Self::Rejection>;

    /// Adds the seat's legal actions to `actions`, but for kinds of action that are too many to list.
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);

    /// A good action for the seat. Logs do not record it, so it may improve without a new rules version.
    fn hint(&self, seat: Seat) -> Option<Self::Action>;

    fn view(&self, seat: Seat) -> Self::View;

    fn outcome(&self, seat: Seat) -> Outcome;
}

/// Collects what happened, in order, with who may know of it.
#[derive(Debug)]
pub struct Events<E> {
    /// `None` when nobody listens, so that replays and searches build no events and allocate nothing.
    told: Option<Vec<(Option<Seat>, E)>>,
}

impl<E> Events<E> {
    pub fn recorded() -> Self {
        Self { told: Some(Vec::new()) }
    }

    pub fn ignored() -> Self {
        Self { told: None }
    }

    /// Reports an event to every seat.
    #[inline]
    pub fn tell(&mut self, event: impl FnOnce() -> E) {
        if let Some(told) = &mut self.told {
            told.push((None, event()));
        }
    }

    /// Reports an event that only one seat may know of.
    pub fn whisper(&mut self, seat: Seat, event: impl FnOnce() -> E) {
        if let Some(told) = &mut self.told {
            told.push((Some(seat), event()));
        }
    }

    /// The events that a seat may know of.
    pub fn seen_by(&self, seat: Seat) -> impl Iterator<Item = &E> {
        self.told.iter().flatten().filter(move |(only, _)| only.is_none_or(|only| only == seat)).map(|(_, event)| event)
    }

    /// Each event, with the only seat that may know of it if there is one.
    pub(crate) fn into_told(self) -> Vec<(Option<Seat>, E)> {
        self.told.unwrap_or_default()
    }

    pub(crate) fn are_recorded(&self) -> bool {
        self.told.is_some()
    }

    /// Runs `step` with a collector of another type, and takes over what it reports.
    pub(crate) fn wrapping<I, R>(&mut self, wrap: impl Fn(I) -> E, step: impl FnOnce(&mut Events<I>) -> R) -> R {
        let mut inner = Events { told: self.told.as_ref().map(|_| Vec::new()) };
        let result = step(&mut inner);
        if let (Some(told), Some(new)) = (&mut self.told, inner.told) {
            told.extend(new.into_iter().map(|(only, event)| (only, wrap(event))));
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whisper_reaches_one_seat_even_through_a_wrapper() {
        let mut events = Events::recorded();
        events.wrapping(i32::from, |inner: &mut Events<u8>| {
            inner.tell(|| 1);
            inner.whisper(Seat(1), || 2);
        });
        assert_eq!(events.seen_by(Seat(0)).collect::<Vec<_>>(), [&1]);
        assert_eq!(events.seen_by(Seat(1)).collect::<Vec<_>>(), [&1, &2]);
    }
}
