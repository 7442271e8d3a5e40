//! Color Clench: set the junctions so that each train reaches the station of its own colour.

mod action;
mod bot;
mod config;
mod encoding;
mod game;
mod info;
mod journey;
mod makeup;
mod prediction;
mod rules;
#[cfg(test)]
mod tests;
mod tile;
mod track;
mod view;
mod visits;

pub use self::action::{Action, Rejection};
pub use self::bot::ClenchBot;
pub use self::config::Config;
pub(crate) use self::encoding::ClenchEncoding;
pub use self::game::Clench;
pub(crate) use self::makeup::makeup;
pub use self::tile::{Tile, Track};
pub use self::view::{Advice, Departure, Depot, Event, LevelView, Train, View};
