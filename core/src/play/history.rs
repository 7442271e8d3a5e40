//! Undo and redo for any game: go back to a kept state, and play forward from it.

use super::{Refusal, run_until};
use crate::games::registry::State;
use crate::games::{Action, Event, Events, Seat};
use crate::model::Millis;
use crate::play::log::Assist;

/// A state is kept before every 16th move, so an undo replays at most 15 and a long play stays small.
const KEEP_EVERY: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    made: Vec<(Millis, Seat, Action)>,
    undone: Vec<(Seat, Action)>,
    kept: Vec<State>,
}

impl History {
    pub(super) fn can_undo(&self) -> bool {
        !self.made.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn apply(
        &mut self,
        state: &mut State,
        now: Millis,
        seat: Seat,
        action: &Action,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        self.make(state, now, seat, action.clone(), events)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last move. The clock does not go back with it.
    pub(super) fn undo(&mut self, state: &mut State, now: Millis) -> Result<(), Refusal> {
        let (_, seat, action) = self.made.pop().ok_or(Refusal::NothingTo(Assist::Undo))?;
        self.undone.push((seat, action));
        let checkpoint = self.made.len() / KEEP_EVERY;
        state.clone_from(&self.kept[checkpoint]);
        self.kept.truncate(self.made.len().div_ceil(KEEP_EVERY));
        let unheard = &mut Events::ignored();
        for (at, seat, action) in &self.made[checkpoint * KEEP_EVERY..] {
            run_until(state, *at, unheard);
            state.apply(*seat, action, unheard)?;
        }
        run_until(state, now, unheard);
        Ok(())
    }

    pub(super) fn redo(&mut self, state: &mut State, now: Millis, events: &mut Events<Event>) -> Result<(), Refusal> {
        let (seat, action) = self.undone.last().cloned().ok_or(Refusal::NothingTo(Assist::Redo))?;
        self.make(state, now, seat, action, events)?;
        self.undone.pop();
        Ok(())
    }

    fn make(
        &mut self,
        state: &mut State,
        now: Millis,
        seat: Seat,
        action: Action,
        events: &mut Events<Event>,
    ) -> Result<(), Refusal> {
        let before = self.made.len().is_multiple_of(KEEP_EVERY).then(|| state.clone());
        state.apply(seat, &action, events)?;
        self.kept.extend(before);
        self.made.push((now, seat, action));
        Ok(())
    }
}
