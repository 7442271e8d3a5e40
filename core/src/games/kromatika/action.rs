//! What a player of Kromatika can do.

use serde::{Deserialize, Serialize};

use super::duel::Coin;
use super::lands::{Boss, Land};
use super::room::Pick;
use crate::model::{Cell, Hue};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    /// Picks what is at a point of a room.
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
