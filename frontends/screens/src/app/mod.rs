//! The [`App`], which a host runs. Its fields are in `state`, and its methods are in a file for each part of its work.

mod accessibility;
mod attention;
mod board_calls;
mod cues;
mod drawing;
mod keys;
mod music;
mod pointers;
mod scaling;
mod state;
mod stills;
mod tree_source;
mod updates;

pub use state::App;
pub use stills::{contact_sheet, still};
pub use updates::Needs;
