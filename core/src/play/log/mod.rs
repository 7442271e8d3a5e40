//! The move log: JSON Lines, with a header and then a line for each thing that happened.

mod error;
mod format;
mod lines;
mod read;
mod warnings;
mod write;

pub use self::error::LogError;
pub use self::format::MAX_BYTES;
pub(crate) use self::read::{follow_line, is_leave, setup, time_of};
pub use self::read::{read, read_while, replay};
#[doc(hidden)]
pub use self::warnings::Warnings;
pub use self::write::export;
pub(crate) use self::write::{closing_line, entry_line, header_line};
pub use super::entry::{Assist, Entry, MAX_TIME, Step};
