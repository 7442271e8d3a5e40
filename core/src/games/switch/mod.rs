//! Switch: slide every block onto the base of its own colour.

mod action;
mod board;
mod bot;
mod config;
mod die;
mod elements;
mod encoding;
mod game;
mod hint;
mod info;
mod journey;
mod layout;
mod makeup;
mod prediction;
mod rival;
mod route;
mod rules;
mod scoring;
mod solver;
#[cfg(test)]
mod tests;
mod view;

pub use self::action::{Action, Rejection};
pub use self::bot::SwitchBot;
pub use self::config::Config;
pub use self::die::Die;
pub use self::elements::Element;
pub(crate) use self::encoding::SwitchEncoding;
pub use self::game::Switch;
pub(crate) use self::makeup::makeup;
pub use self::solver::Solver;
pub use self::view::{BoardView, Coming, Event, Fire, LevelView, View};
