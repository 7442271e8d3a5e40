//! Reads a score, whose format `docs/music.md` describes, into a list of notes.

mod arrange;
mod bars;
mod reader;
mod sheet;

pub(crate) use self::arrange::{Score, ScoreNote};
pub(crate) use self::sheet::Part;
