//! What every frontend knows of Klink It.

mod lessons;
mod profile;
mod verdict;

pub(super) use profile::Profile;
