//! Playing with others in the window's screens, on a real server whose clock can leap over each wait.

mod devices;
mod own_machine;
pub(crate) mod party;
mod truth;
mod ways_in;
