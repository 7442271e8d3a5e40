//! What every frontend knows of Match 3.

mod lessons;
mod profile;
mod verdict;

pub(super) use profile::Profile;
