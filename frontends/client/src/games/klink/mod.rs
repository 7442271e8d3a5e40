//! What every frontend knows of Klink It.

mod lessons;
mod profile;

pub(super) use profile::Profile;
