//! Color Clench's journey: drawn tracks with tunnels, two depots, bridges, and junctions that spring back or move in
//! pairs.

mod drawing;
mod level;
mod people;
mod rules;
#[cfg(test)]
mod tests;

pub(super) use self::level::{LEVEL_COUNT, LEVELS, Level};
pub(super) use self::people::PersonBot;
pub(super) use self::rules::LevelPlay;
pub(super) use self::rules::POINTS_PER_TRAIN;
