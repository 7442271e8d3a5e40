//! Color Clench's mode and options, read from a setup.

use crate::model::{Millis, Setup};

/// For each level of `speed`, the time from the centre of one tile to the next.
const TILE_TIMES: [Millis; 5] = [Millis(1050), Millis(850), Millis(690), Millis(560), Millis(450)];
/// For each level of `traffic`, the usual milliseconds between trains. All trains go at one speed, so they reach a
/// junction as far apart as they left, which is never under 700 ms.
const GAPS: [u32; 5] = [5000, 3700, 2800, 2100, 1600];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Config {
    pub(super) survival: bool,
    pub(super) stations: u8,
    pub(super) tile_time: Millis,
    /// The usual milliseconds between trains.
    pub(super) gap: u32,
    /// The level of the journey, whose file decides all the rest.
    pub(super) level: Option<u32>,
}

impl From<&Setup> for Config {
    fn from(setup: &Setup) -> Self {
        // Levels count from 1.
        let index_of_level = |option| setup.number(option).clamp(1, 5) as usize - 1;
        Self {
            survival: setup.mode().name == "survival",
            stations: (setup.number("size") as u8).clamp(3, 14),
            tile_time: TILE_TIMES[index_of_level("speed")],
            gap: GAPS[index_of_level("traffic")],
            level: setup.level(),
        }
    }
}
