//! Many unstored plays on manual clocks, for training agents.

use std::collections::BTreeMap;

use super::Denial;
use crate::games::{Action, Event, Events, Seat, Setup};
use crate::model::{Millis, Seed};
use crate::play::{Play, Refusal};

/// Plays in numbered slots. They keep no log, so a long one takes no more room than a short one.
#[derive(Debug, Default)]
pub struct Batch(BTreeMap<u32, Play>);

#[derive(Debug)]
#[non_exhaustive]
pub struct Stepped<'a> {
    pub play: &'a Play,
    pub refusal: Option<Refusal>,
}

impl Batch {
    pub const SLOTS: u32 = 4096;

    /// Deals a new play into a slot.
    pub fn reset(&mut self, slot: u32, setup: Setup, seed: Seed) -> Result<(), Denial> {
        if slot >= Self::SLOTS {
            return Err(Denial::Limit(Self::SLOTS.into(), "slots in a batch"));
        }
        let mut play = Play::new(setup, seed);
        play.forget();
        self.0.insert(slot, play);
        Ok(())
    }

    /// Lets time pass in a slot, and then takes an action if there is one.
    pub fn step(
        &mut self,
        slot: u32,
        wait: Millis,
        action: Option<(Seat, Action)>,
        events: &mut Events<Event>,
    ) -> Result<Stepped<'_>, Denial> {
        let play =
            self.0.get_mut(&slot).ok_or_else(|| Denial::NotFound(format!("play in slot {slot}: reset it first")))?;
        let waited = play.advance(play.now() + wait, events);
        let refusal =
            waited.and_then(|()| action.map_or(Ok(()), |(seat, action)| play.act(seat, action, events))).err();
        play.forget();
        Ok(Stepped { play, refusal })
    }
}
