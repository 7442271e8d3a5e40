//! Huebox's games as deterministic state machines, with the move log, the services and the ports.
//!
//! A [`Play`] is one game being played. [`log`] reads and writes its move log, [`Service`] runs plays for a
//! frontend, and [`ports`] holds the traits that connect the core to the world.

#![deny(clippy::float_arithmetic, clippy::print_stdout, clippy::print_stderr)]

pub mod art;
mod bot;
mod catalogue;
pub mod doubles;
mod game;
pub mod games;
mod grid;
mod hue;
pub mod log;
mod outcome;
mod play;
pub mod ports;
mod registry;
mod rng;
mod service;
mod setup;
mod time;

pub use bot::{Bot, Skill, autoplay};
pub use catalogue::{GameInfo, ModeInfo, OptionInfo, Value, Values};
pub use game::{Events, Game, Seat};
pub use grid::{Cell, Dir};
pub use hue::{Hue, Mark};
pub use outcome::{Outcome, Rank, Ranking, Status};
pub use play::{Play, Refusal};
pub use registry::{Action, Event, GameId, Rejection, View};
pub use rng::{Rng, Seed};
pub use service::Service;
pub use setup::{Setup, SetupError};
pub use time::Millis;
