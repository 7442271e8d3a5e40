//! What every frontend knows of Color Clench.

mod lessons;
mod model;
mod presets;
mod profile;
#[cfg(test)]
mod tests;
mod verdict;

pub use model::{Arrival, ClenchModel, Hint, Junction};
pub(super) use profile::Profile;
