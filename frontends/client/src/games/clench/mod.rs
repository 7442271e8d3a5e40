//! What every frontend knows of Color Clench.

mod lessons;
mod profile;

pub(super) use profile::Profile;
