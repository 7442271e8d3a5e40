//! The traits that connect the core to the world, and the plain data that cross them.
//!
//! Frontends drive the core through [`Arcade`]. The core and the screens drive all the others.

mod arcade;
pub mod frame;
pub mod input;
mod sound;
mod store;

pub use self::arcade::{Arcade, Command, Failure, Overview, PlayId, Reply, Snapshot, Standing, Ticket, Update};
pub use self::frame::{Frame, Renderer};
pub use self::sound::{Note, Speaker, Voice};
pub use self::store::{Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary};
use crate::{Millis, Seed};

pub trait Clock {
    /// Time since some fixed start. It never goes back.
    fn now(&self) -> Millis;

    /// Time since 1970 in UTC, for dating plays. It may jump.
    fn date(&self) -> Millis;
}

pub trait Entropy {
    fn seed(&mut self) -> Seed;
}
