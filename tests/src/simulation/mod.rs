//! The services under faults. A seed fixes the players, their calls and every fault, so it repeats any failure.

mod audit;
mod chance;
mod ledger;
mod local;
mod machine;
mod remote_player;
mod server;
mod tally;

use huebox_core::{Rng, Seed};

pub use self::tally::Tally;

/// Runs one server and one player's own machine, and panics if a promise is broken.
pub fn run(seed: u64) -> Tally {
    let mut tally = server::run(Rng::new(Seed(seed)));
    // The seed's bits are flipped, so that the two runs do not draw the same numbers.
    tally += local::run(Rng::new(Seed(!seed)));
    tally
}
