//! The [`App`], which a host runs. Its state is in `state`, and each other file holds the methods for one part of its work.

mod accessibility;
mod drawing;
mod keys;
mod pointers;
mod scene;
mod state;
mod stills;
mod updates;

pub use state::App;
pub use stills::{contact_sheet, still};
pub use updates::Needs;
