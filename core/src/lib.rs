//! Huebox's games as deterministic state machines, with the move log, the services and the ports.
//!
//! A [`Play`] is one game being played. [`log`] reads and writes its move log, [`Service`] runs plays for a
//! frontend, and [`ports`] holds the traits that connect the core to the world.
//!
//! What is hidden from this documentation is public only for Huebox's other crates, and may change in any release.

#![deny(clippy::float_arithmetic, clippy::print_stdout, clippy::print_stderr)]

pub mod games;
mod model;
mod play;
pub mod ports;
mod services;
mod timekeeper;
#[doc(hidden)]
pub mod words;

/// An in-memory double for each port. Clones of a double share its state, so a test can keep one to look at.
pub mod doubles {
    pub use crate::ports::doubles::*;
}

pub use games::events::{Events, Seat};
pub use games::game::{Bot, Game};
pub use games::list::{Action, Event, GameId, Rejection, View};
pub use games::skill::Skill;
pub use model::{
    Cell, Day, Dir, GameInfo, Hue, Mark, Millis, ModeInfo, Name, NameError, OptionInfo, Outcome, Rank, Ranking, Rng,
    Seed, Setup, Status, Value, Values,
};
#[doc(hidden)]
pub use model::{art, likeness};
pub use play::{CodeError, Deal, Play, Refusal, SetupError, autoplay, log};
#[doc(hidden)]
pub use play::{Knowledge, KnowledgeError, ReplayCursor as Reel, ReplayCursor};
#[doc(hidden)]
pub use ports::memory_store::MemoryStore;
pub use services::local::Service;
#[doc(hidden)]
pub use services::server as hall;
#[doc(hidden)]
pub use timekeeper::Timekeeper;
