//! A play of any game, and what is made of one: its log, its replay, its share code and its bots.

pub mod agents;
mod bots;
mod choosing;
pub(crate) mod daily;
mod entry;
mod history;
mod knowledge;
pub mod log;
mod makeup;
mod medals;
mod playing;
mod refusal;
mod replay_cursor;
pub(crate) mod share;
pub mod tuning;

pub use self::bots::autoplay;
pub(crate) use self::bots::{SeatedBot, timed_run};
pub use self::choosing::SetupError;
pub use self::knowledge::{Knowledge, KnowledgeError};
pub use self::medals::{Medal, MedalMarks};
pub use self::playing::Play;
pub use self::refusal::Refusal;
pub use self::replay_cursor::ReplayCursor;
pub use self::share::{Challenge, CodeError, Deal};
