//! Moves all of a player's plays to a file, and from one into another store.

mod exporting;
mod file;
mod importing;

pub(crate) use self::exporting::export;
pub(crate) use self::importing::import;
