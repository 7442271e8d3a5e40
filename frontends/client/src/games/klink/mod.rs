//! What every frontend knows of Klink It.

mod lessons;
mod model;
mod narration;
mod profile;
#[cfg(test)]
mod tests;
mod trace;
mod verdict;

pub use model::{Answer, KlinkModel};
pub use narration::{guest_name, quirk};
pub(super) use profile::Profile;
