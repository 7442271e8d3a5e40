//! Huebox's games as deterministic state machines, with the move log, the services and the ports.
//!
//! A [`Play`] is one game being played. [`log`] reads and writes its move log, [`Service`] runs plays for a
//! frontend, and [`ports`] holds the traits that connect the core to the world.
//!
//! What is hidden from this documentation is public only for Huebox's other crates, and may change in any release.
//!
//! # Play a game
//!
//! A setup and a seed decide the deal. Time passes only when it is told to, and events say what each step did.
//!
//! ```
//! use huebox_core::{Events, GameId, Millis, Play, Seat, Seed, Setup};
//!
//! let setup = Setup::new(GameId::Match3).with_mode("moves")?.with("size", "6")?;
//! let mut play = Play::new(setup, Seed(42));
//! let mut events = Events::recorded();
//!
//! play.advance(Millis::seconds(2), &mut events)?;
//! let swap = play.legal(Seat::FIRST).remove(0);
//! play.act(Seat::FIRST, swap, &mut events)?;
//!
//! assert!(play.outcome(Seat::FIRST).score >= 3);
//! assert!(events.seen_by(Seat::FIRST).count() > 0);
//! println!("{}", play.view(Seat::FIRST));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Let a bot play
//!
//! Every game has bots of three skills. They know only what a player in their seat would.
//!
//! ```
//! use huebox_core::{GameId, Seat, Seed, Setup, Skill, Status, autoplay};
//!
//! let play = autoplay(Setup::new(GameId::Switch), Seed(7), Skill::Best);
//!
//! assert_eq!(play.outcome(Seat::FIRST).status, Status::Won);
//! ```
//!
//! # Write a log, and replay it
//!
//! A log is JSON Lines. It replays to the same result on every machine, and an error names the line that is wrong.
//!
//! ```
//! use huebox_core::{GameId, Seat, Seed, Setup, Skill, autoplay, log};
//!
//! let play = autoplay(Setup::new(GameId::Klink), Seed(7), Skill::Good);
//! let text = log::export(&play);
//!
//! let replayed = log::replay(text.as_bytes())?;
//! assert_eq!(replayed.outcome(Seat::FIRST), play.outcome(Seat::FIRST));
//!
//! let error = log::replay(br#"{"huebox":1,"game":"chess","mode":"blitz","seed":1}"#).unwrap_err();
//! assert!(error.to_string().starts_with("line 1: there is no game"));
//! # Ok::<(), log::LogError>(())
//! ```
//!
//! # Drive a service
//!
//! A [`Service`] keeps the clock and stores each move. A frontend submits commands to it, and polls for updates. The
//! [`doubles`] stand in here for the system's clock, its randomness and a database.
//!
//! ```
//! use huebox_core::doubles::{CountingEntropy, ManualClock, MemoryStore};
//! use huebox_core::ports::{Arcade, Command, Reply};
//! use huebox_core::{GameId, Millis, Service, Setup};
//!
//! let clock = ManualClock::default();
//! let mut service = Service::new(clock.clone(), CountingEntropy(1), MemoryStore::default());
//!
//! let setup = Setup::new(GameId::Klink).with_mode("classic")?;
//! let ticket = service.submit(Command::Start { setup, seed: None, rival: None });
//! let update = service.poll().expect("each command gets an update");
//! assert_eq!(update.ticket, Some(ticket));
//!
//! // This mode lasts a minute, and its end comes as an update that answers no command.
//! clock.pass(Millis::seconds(60));
//! let update = service.poll().expect("time has run out");
//! let Reply::Play(snapshot) = update.reply else { panic!("the update is not of a play") };
//! assert!(snapshot.is_over());
//! # Ok::<(), huebox_core::SetupError>(())
//! ```

#![deny(clippy::float_arithmetic, clippy::print_stdout, clippy::print_stderr)]

pub mod games;
mod model;
mod play;
pub mod ports;
mod services;

/// An in-memory double for each port. Clones of a double share its state, so a test can keep one to look at.
pub mod doubles {
    pub use crate::ports::doubles::*;
}

pub use games::events::{Events, Seat};
pub use games::game::{Bot, Game};
pub use games::list::{Action, Event, GameId, Rejection, View};
#[doc(hidden)]
pub use games::makeup::{Makeup, Part, Unit};
pub use games::skill::Skill;
pub use model::{
    Cell, Day, Dir, GameInfo, Hue, Mark, Millis, ModeInfo, Name, NameError, OptionInfo, Outcome, Rank, Ranking, Rng,
    Seed, Setup, StarMarks, StarMeasure, Status, Value, Values,
};
#[doc(hidden)]
pub use model::{art, likeness};
#[doc(hidden)]
pub use play::{Challenge, Knowledge, KnowledgeError, Medal, MedalMarks, ReplayCursor, agents, tuning};
pub use play::{CodeError, Deal, Play, Refusal, SetupError, autoplay, log};
#[doc(hidden)]
pub use ports::memory_store::MemoryStore;
pub use services::local::Service;
#[doc(hidden)]
pub use services::local::StoreWorker;
#[doc(hidden)]
pub use services::server;
