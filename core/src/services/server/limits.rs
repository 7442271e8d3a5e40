//! The limits that a server's host can set.

use crate::model::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// How many unfinished plays a player may have.
    pub plays: usize,
    /// How many streams a player may have open.
    pub streams: usize,
    /// How many calls a player may make in a second.
    pub calls: u32,
    /// How many calls without a valid token one address may make in a second. Registering is such a call.
    pub registrations: u32,
    /// How long a player in a match may make no call and have no stream open, before they are taken out of it.
    pub absence: Millis,
    /// How long a round of a match may last. Most modes allow less.
    pub match_time: Millis,
    /// How long an unfinished play may go unplayed before it is deleted. With none, it is kept for ever.
    pub abandonment: Option<Millis>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            plays: 1000,
            streams: 16,
            calls: 2000,
            registrations: 10,
            absence: Millis::seconds(30),
            match_time: Millis::seconds(15 * 60),
            abandonment: None,
        }
    }
}
