//! What every frontend knows of Kromatika.

mod lessons;
mod profile;

pub(super) use profile::Profile;
