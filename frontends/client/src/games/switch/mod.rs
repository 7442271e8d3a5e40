//! What every frontend knows of Switch.

mod cells;
mod lessons;
mod model;
mod narration;
mod profile;
mod remarks;
mod snapshots;
#[cfg(test)]
mod tests;
mod verdict;

pub use model::{Push, Slide, SwitchModel};
pub(super) use profile::Profile;
pub use remarks::remark_on;
