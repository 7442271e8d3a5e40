//! What the workspace's tests, benchmarks and chores share: simulated players at the window and the terminal, servers,
//! terminals and a browser to run them on, a gallery of every screen, the simulation of faults, and the check against a release.

pub mod browser;
#[cfg(unix)]
pub mod compat;
pub mod gallery;
mod gestures;
mod keystrokes;
pub mod moments;
mod network;
pub mod online;
mod player;
mod playing;
mod playing_kromatika;
#[cfg(unix)]
pub mod postgres;
#[cfg(unix)]
pub mod pty;
mod setups;
pub mod simulation;
pub mod stepped;
pub mod stored;
mod typist;
#[cfg(target_os = "linux")]
pub mod xvfb;

pub use self::gestures::{Device, Gesture, Hands};
pub use self::network::Network;
pub use self::player::{Player, experienced};
use self::setups::any_seed;
pub use self::setups::{COUNT_IN, actions_until, days, every_mode, first_slide, setup};
pub use self::typist::Typist;
