//! What the workspace's tests and `cargo xtask shots` share: a simulated player, and a gallery of every screen.

#[cfg(unix)]
pub mod compat;
pub mod gallery;
mod gestures;
mod network;
pub mod online;
mod player;
#[cfg(unix)]
pub mod pty;
mod searching;
pub mod simulation;
mod typist;
#[cfg(target_os = "linux")]
pub mod xvfb;

use huebox_core::{Knowledge, Rng, Seed, Setup};

pub use self::gestures::{Device, Gesture, Hands};
pub use self::network::Network;
pub use self::player::Player;
pub use self::typist::Typist;

/// A setup from words such as `"match3 moves size=6"`.
pub fn setup(words: &str) -> Setup {
    let mut words = words.split_whitespace();
    let setup = Setup::new(words.next().unwrap().parse().unwrap()).with_mode(words.next().unwrap()).unwrap();
    words.map(|word| word.split_once('=').unwrap()).fold(setup, |setup, (name, value)| setup.with(name, value).unwrap())
}

/// What a client of this release knows.
pub fn every_mode() -> Knowledge {
    Knowledge::of_this_release()
}

/// It fills all 64 bits.
fn any_seed(rng: &mut Rng) -> Seed {
    Seed(u64::from(rng.below(u32::MAX)) << 32 | u64::from(rng.below(u32::MAX)))
}
