//! What every frontend knows of Lights.

mod model;
mod profile;

pub use model::LightsModel;
pub(super) use profile::Profile;
