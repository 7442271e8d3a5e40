//! Keeps Huebox's plays and scores in one SQLite file.
//!
//! Give a [`SqliteStore`] to a [`Service`](huebox_core::Service), which then stores each action as it is made. Here one
//! service makes a move, and a later one finds the play and goes on with it:
//!
//! ```
//! use huebox_core::doubles::{CountingEntropy, ManualClock};
//! use huebox_core::ports::{Arcade, Command, Reply};
//! use huebox_core::{GameId, Play, Seat, Seed, Service, Setup};
//! use huebox_store_sqlite::SqliteStore;
//!
//! fn ask(service: &mut Service, command: Command) -> Reply {
//!     service.submit(command);
//!     service.poll().expect("this service answers at once").reply
//! }
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("huebox.sqlite");
//!
//! let mut service = Service::new(ManualClock::default(), CountingEntropy(1), SqliteStore::open(&path)?);
//! let setup = Setup::new(GameId::Match3);
//! let action = Play::new(setup.clone(), Seed(7)).legal(Seat::FIRST).remove(0);
//! let start = Command::Start { setup, seed: Some(Seed(7)), rival: None };
//! let Reply::Play(started) = ask(&mut service, start) else { panic!("no play") };
//! ask(&mut service, Command::Act { play: started.play, seat: Seat::FIRST, action, seen_at: None });
//! drop(service);
//!
//! let mut service = Service::new(ManualClock::default(), CountingEntropy(1), SqliteStore::open(&path)?);
//! let Reply::Overview(overview) = ask(&mut service, Command::Overview) else { panic!("no overview") };
//! let waiting = overview.waiting(GameId::Match3).expect("the play is not over");
//! let Reply::Play(continued) = ask(&mut service, Command::Continue(waiting.save)) else { panic!("no play") };
//! assert_eq!(continued.outcomes[0].moves, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A damaged file is never overwritten. It is moved aside, and saving starts afresh:
//!
//! ```
//! use huebox_store_sqlite::SqliteStore;
//!
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("huebox.sqlite");
//! std::fs::write(&path, "These are not the bytes of a database.")?;
//!
//! let store = SqliteStore::open(&path)?;
//! let aside = store.set_aside().expect("the file was damaged");
//! assert!(aside.ends_with("huebox.damaged-1.sqlite"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod connecting;
mod inspecting;
mod leaders;
mod listings;
mod opening;
mod paths;
mod players;
mod plays;
mod rows;
mod schema;
mod server;
mod store;
mod tallies;
mod thread;

#[doc(hidden)]
pub use self::backup::{BackupError, back_up};
#[doc(hidden)]
pub use self::inspecting::DatabaseError;
#[doc(hidden)]
pub use self::server::{Dump, SqliteServerStore};
pub use self::store::SqliteStore;
#[doc(hidden)]
pub use self::thread::StoreThread;
