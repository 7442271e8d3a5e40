//! Klink It: find a string of shapes in a grid, as fast as you can.

mod action;
mod bot;
mod config;
mod deal;
mod encoding;
mod game;
mod info;
mod journey;
mod level_view;
mod makeup;
mod rules;
mod scoring;
mod shape;
mod spelling;
mod step;
#[cfg(test)]
mod tests;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::KlinkBot;
pub use self::config::Config;
pub(crate) use self::encoding::KlinkEncoding;
pub use self::game::Klink;
pub use self::level_view::{Guest, LevelView, Order};
pub(crate) use self::makeup::makeup;
pub use self::shape::Shape;
#[doc(hidden)]
pub use self::step::check_step;
pub use self::view::{Event, Puzzle, Solution, View};
