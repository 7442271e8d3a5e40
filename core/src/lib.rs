//! Huebox's games as deterministic state machines, with the move log, the services and the ports.
//!
//! A [`Play`] is one game being played. [`log`] reads and writes its move log, [`Service`] runs plays for a
//! frontend, and [`ports`] holds the traits that connect the core to the world.
//!
//! What is hidden from this documentation is public only for Huebox's other crates, and may change in any release.

#![deny(clippy::float_arithmetic, clippy::print_stdout, clippy::print_stderr)]

#[doc(hidden)]
pub mod art;
mod bot;
mod catalogue;
mod daily;
pub mod doubles;
mod game;
pub mod games;
mod grid;
#[doc(hidden)]
pub mod hall;
mod hue;
mod knowledge;
#[doc(hidden)]
pub mod likeness;
mod live;
pub mod log;
mod name;
mod outcome;
mod pace;
mod play;
pub mod ports;
mod records;
mod reel;
mod registry;
mod rng;
mod saving;
mod service;
mod setup;
mod share;
mod time;
mod timekeeper;
#[doc(hidden)]
pub mod words;

pub use bot::{Bot, Skill, autoplay};
pub use catalogue::{GameInfo, ModeInfo, OptionInfo, Value, Values};
pub use daily::Day;
pub use game::{Events, Game, Seat};
pub use grid::{Cell, Dir};
pub use hue::{Hue, Mark};
#[doc(hidden)]
pub use knowledge::{Knowledge, KnowledgeError};
pub use name::{Name, NameError};
pub use outcome::{Outcome, Rank, Ranking, Status};
pub use play::{Play, Refusal};
#[doc(hidden)]
pub use reel::Reel;
pub use registry::{Action, Event, GameId, Rejection, View};
pub use rng::{Rng, Seed};
pub use service::Service;
pub use setup::{Setup, SetupError};
pub use share::{CodeError, Deal};
pub use time::Millis;
#[doc(hidden)]
pub use timekeeper::Timekeeper;
