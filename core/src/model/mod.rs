//! The plain values that everything else is made of: seeds, time, cells, hues, names, outcomes and the catalogue.

pub mod art;
mod catalogue;
pub(crate) mod grid;
mod hue;
pub mod likeness;
mod name;
mod outcome;
mod rng;
mod time;

pub use self::catalogue::{GameInfo, ModeInfo, OptionInfo, Value, Values};
pub use self::grid::{Cell, Dir};
pub use self::hue::{Hue, Mark};
pub use self::name::{Name, NameError};
pub use self::outcome::{Outcome, Rank, Ranking, Status};
pub use self::rng::{Rng, Seed};
pub use self::time::Millis;
