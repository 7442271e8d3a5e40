//! Match 3's mode and options, read from a setup.

use crate::model::Setup;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) limit: Limit,
    pub(super) size: u8,
    pub(super) colours: u8,
    pub(super) makes_specials: bool,
    pub(super) ends_when_stuck: bool,
    /// The level of the journey, whose file decides all the rest.
    pub(super) level: Option<u32>,
}

/// What ends the play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Limit {
    None,
    Time,
    Moves,
    Goal(u32),
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let limit = match setup.mode().name {
            "timed" => Limit::Time,
            "moves" => Limit::Moves,
            "target" => Limit::Goal(setup.number("goal")),
            _ => Limit::None,
        };
        Self {
            limit,
            size: setup.number("size") as u8,
            colours: setup.number("colours") as u8,
            makes_specials: setup.flag("specials"),
            ends_when_stuck: setup.word("stuck") == "end",
            level: setup.level(),
        }
    }
}
