//! Match 3: swap neighbours to line up three or more of a colour.

mod action;
mod blast;
mod board;
mod bot;
mod cascade;
mod config;
mod deal;
mod encoding;
mod game;
mod gravity;
mod info;
mod journey;
mod level_view;
mod makeup;
mod matches;
mod rules;
#[cfg(test)]
mod tests;
mod tile;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::Match3Bot;
pub use self::config::Config;
pub(crate) use self::encoding::Match3Encoding;
pub use self::game::Match3;
#[doc(hidden)]
pub use self::gravity::landing_cell;
pub use self::level_view::{Fall, Goal, Hit, Layers, LevelView, Obstacle, Target};
pub(crate) use self::makeup::makeup;
pub use self::tile::{Line, Special, Tile};
pub use self::view::{Blast, BlastShape, Event, View};
