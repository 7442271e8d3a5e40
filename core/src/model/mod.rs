//! The plain values that all else is made of: seeds, time, cells, hues, names, outcomes, setups, the catalogue and the
//! art.

pub mod art;
mod catalogue;
mod day;
pub(crate) mod grid;
mod hue;
pub mod likeness;
mod name;
mod outcome;
mod rng;
mod setup;
mod stars;
mod time;

pub(crate) use self::catalogue::DailyInfo;
pub use self::catalogue::{GameInfo, ModeInfo, OptionInfo, Value, Values};
pub use self::day::Day;
pub use self::grid::{Cell, Dir};
pub use self::hue::{Hue, Mark};
pub use self::name::{Name, NameError};
pub use self::outcome::{Outcome, Rank, Ranking, Status};
pub use self::rng::{Rng, Seed};
pub use self::setup::Setup;
pub use self::stars::{StarMarks, StarMeasure};
pub use self::time::Millis;
