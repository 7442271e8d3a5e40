//! Switch's mode and options, read from a setup.

use super::rival::Rival;
use crate::model::Setup;

const BOARDS_IN_A_TRIAL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) version: Version,
    pub(super) size: u8,
    pub(super) seats: u8,
    /// How many boards there are to solve.
    pub(super) rounds: u8,
    /// Whether there are ice and fire.
    pub(super) elements: bool,
    pub(super) dice: bool,
    /// The rival from the ladder that a bot in the second seat plays as.
    pub(super) rival: Option<Rival>,
    /// The level of the journey, whose file decides all the rest.
    pub(super) level: Option<u32>,
}

/// The version of the rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Version {
    /// Seconds cost points, and the clock brings the elements.
    ByTheClock,
    /// A score is measured against par, moves bring the elements, and a race counts in.
    ByTheMove,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let mode = setup.mode();
        Self {
            version: if setup.rules() == 1 { Version::ByTheClock } else { Version::ByTheMove },
            size: setup.number("size") as u8,
            seats: mode.seats,
            rounds: if mode.name == "trial" { BOARDS_IN_A_TRIAL } else { 1 },
            elements: matches!(mode.name, "elements" | "versus") || setup.flag("elements"),
            dice: mode.name == "dice",
            rival: setup.rival().and_then(Rival::named),
            level: setup.level(),
        }
    }
}
