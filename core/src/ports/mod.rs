//! The traits that connect the core to the world, and the plain data that cross them.
//!
//! Frontends drive the core through [`Arcade`]. The core and the screens drive all the others.

mod arcade;
pub(crate) mod doubles;
#[doc(hidden)]
pub mod frame;
#[doc(hidden)]
pub mod input;
mod lobby;
pub(crate) mod memory_store;
mod records;
mod sound;
mod store;

pub use self::arcade::{Arcade, Command, Failure, Hosting, PlayId, Reply, Snapshot, Ticket, Update};
#[doc(hidden)]
pub use self::frame::{Frame, Renderer};
pub use self::lobby::{Entrant, Lobby, Stage};
pub use self::records::{Daily, Overview, Scores, Standing};
#[doc(hidden)]
pub use self::sound::{Note, Speaker, Voice};
#[doc(hidden)]
pub use self::store::{Append, Line, Listing, Pace, PlayerId, Progress, Record, Store, StoredPlay, Summary, Terms};
pub use self::store::{SaveId, StoreError};
use crate::model::{Millis, Seed};

pub trait Clock {
    /// Time since some fixed start. It never goes back.
    fn now(&self) -> Millis;

    /// Time since 1970 in UTC, for dating plays. It may jump.
    fn date(&self) -> Millis;
}

/// A server makes its tokens and secret seeds from this, so there it must be unguessable.
pub trait Entropy {
    fn seed(&mut self) -> Seed;
}
