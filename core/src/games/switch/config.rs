//! Switch's mode and options, read from a setup.

use crate::model::Setup;

const BOARDS_IN_A_TRIAL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) size: u8,
    pub(super) seats: u8,
    /// How many boards there are to solve.
    pub(super) rounds: u8,
    /// Whether there are ice and fire.
    pub(super) elements: bool,
    pub(super) dice: bool,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let mode = setup.mode();
        Self {
            size: setup.number("size") as u8,
            seats: mode.seats,
            rounds: if mode.name == "trial" { BOARDS_IN_A_TRIAL } else { 1 },
            elements: matches!(mode.name, "elements" | "versus") || setup.flag("elements"),
            dice: mode.name == "dice",
        }
    }
}
