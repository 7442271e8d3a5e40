//! Klink It's mode and options, read from a setup.

use crate::model::Setup;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) mode: Mode,
    /// The grid is this many cells each way.
    pub(super) size: u8,
    /// How many shapes each target has.
    pub(super) length: u8,
    /// The level of the journey, whose file decides all the rest.
    pub(super) level: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Classic,
    Stew,
    Zen,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        let mode = match setup.mode().name {
            "classic" => Mode::Classic,
            "stew" => Mode::Stew,
            _ => Mode::Zen,
        };
        Self { mode, size: setup.number("size") as u8, length: setup.number("length") as u8, level: setup.level() }
    }
}
