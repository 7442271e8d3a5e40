//! What the workspace's tests and `cargo xtask shots` share: a simulated player, and a gallery of every screen.

#[cfg(unix)]
pub mod compat;
pub mod gallery;
mod gestures;
mod keystrokes;
mod network;
pub mod online;
mod player;
mod playing;
#[cfg(unix)]
pub mod pty;
mod searching;
mod setups;
pub mod simulation;
mod typist;
#[cfg(target_os = "linux")]
pub mod xvfb;

pub use self::gestures::{Device, Gesture, Hands};
pub use self::network::Network;
pub use self::player::{Player, experienced};
use self::setups::any_seed;
pub use self::setups::{every_mode, setup};
pub use self::typist::Typist;
