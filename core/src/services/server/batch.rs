//! Many unstored plays on manual clocks, for training agents.

use std::collections::BTreeMap;

use super::denial::Denial;
use crate::games::{Action, Event, Events, Seat};
use crate::model::{Millis, Seed, Setup};
use crate::play::{Play, Refusal};

/// Plays in numbered slots. They keep no log, so a long one takes no more memory than a short one.
#[derive(Debug, Default)]
pub struct Batch {
    slots: BTreeMap<u32, Play>,
}

/// How a slot stands after a step.
#[derive(Debug)]
pub struct Stepped<'a> {
    pub play: &'a Play,
    /// Why the play turned the wait or the action down, if it did.
    pub refusal: Option<Refusal>,
}

impl Batch {
    /// How many slots there are. They are numbered from 0.
    pub const SLOTS: u32 = 4096;

    /// Deals a new play into a slot.
    pub fn reset(&mut self, slot: u32, setup: Setup, seed: Seed) -> Result<(), Denial> {
        if slot >= Self::SLOTS {
            return Err(Denial::Limit(Self::SLOTS.into(), "slots in a batch"));
        }
        let mut play = Play::new(setup, seed);
        play.forget();
        self.slots.insert(slot, play);
        Ok(())
    }

    /// Lets time pass in a slot, and then takes a seat's action if there is one.
    pub fn step(
        &mut self,
        slot: u32,
        wait: Millis,
        seat: Seat,
        action: Option<Action>,
        events: &mut Events<Event>,
    ) -> Result<Stepped<'_>, Denial> {
        let Some(play) = self.slots.get_mut(&slot) else {
            return Err(Denial::NotFound(format!("play in slot {slot}: reset it first")));
        };
        let mut result = play.advance(play.now() + wait, events);
        if result.is_ok()
            && let Some(action) = action
        {
            result = play.act(seat, action, events);
        }
        // Drops the log, which would otherwise grow with each step.
        play.forget();
        Ok(Stepped { play, refusal: result.err() })
    }
}
