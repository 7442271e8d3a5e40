//! Every word that a player reads, from the Fluent files in `frontends/text/english`.
//!
//! [`text!`] gives a message by its key. The functions here put the core's values into words, so that every frontend
//! says them alike. It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

pub mod catalogue;
mod errors;
pub mod journeys;
mod language;
mod months;
mod values;

pub use errors::{code_error, failure, refusal, sentence};
pub use language::{Arguments, format, has_message, rewrite_words_with};
pub use months::Month;
pub use values::{
    cell, clock, countdown, date, export_summary, measure, number, place, player_name, printable, result,
};
