//! What every frontend knows of Switch.

mod lessons;
mod profile;

pub(super) use profile::Profile;
