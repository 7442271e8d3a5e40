//! What a player of Kromatika can do.

use serde::{Deserialize, Serialize};

use super::duel::Coin;
use super::lands::{Boss, Land};
use super::room::Pick;
use crate::model::{Cell, Hue};

/// The objects of the picks that set the clock. No thing has either name.
const CLOCK_ON: &str = "clock-on";
const CLOCK_OFF: &str = "clock-off";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    /// Picks what is at a point of a room, or [sets the clock](Self::set_clock).
    Pick(Pick),
    /// Uses one of a room's hints.
    Hint,
    /// Turns a card in a duel.
    Flip(Cell),
    /// Calls the toss that decides who starts a duel.
    Call(Coin),
    /// Goes to a room of the story. Rooms are numbered from 1.
    Enter { land: Land, room: u8 },
    /// Starts a duel of the story, with one of the colours that have been won, or none.
    Challenge { boss: Boss, colour: Option<Hue> },
    /// Goes back to the story's map.
    Map,
}

/// Whether a story's rooms have a time limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ClockSetting {
    On,
    Off,
}

impl Action {
    /// Returns the action that turns a timed story's clock off, or on again from its next room. It needs rules 2.
    ///
    /// It is a pick of the clock, because a new variant would break the programs that match on this enum.
    pub fn set_clock(clock: ClockSetting) -> Self {
        let object = match clock {
            ClockSetting::On => CLOCK_ON,
            ClockSetting::Off => CLOCK_OFF,
        };
        Self::Pick(Pick { point: [0, 0], object: Some(object.to_owned()), radius: 0 })
    }

    /// Returns what it sets the clock to, if it is such an action.
    pub fn clock(&self) -> Option<ClockSetting> {
        let Self::Pick(pick) = self else { return None };
        match pick.object.as_deref()? {
            CLOCK_ON => Some(ClockSetting::On),
            CLOCK_OFF => Some(ClockSetting::Off),
            _ => None,
        }
    }
}
