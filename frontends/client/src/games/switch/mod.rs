//! What every frontend knows of Switch.

mod allowance;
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

pub use model::{Slide, SlideKey, SwitchModel};
pub(super) use profile::Profile;
pub use remarks::remark_on;
