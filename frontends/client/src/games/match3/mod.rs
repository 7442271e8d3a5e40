//! What every frontend knows of Match 3.

mod lessons;
mod profile;

pub(super) use profile::Profile;
