//! The services under faults. A seed fixes the players, their calls and every fault, so it repeats any failure.

mod archive;
mod audit;
mod chance;
mod counts;
mod faulty_store;
mod ledger;
mod local;
mod machine;
mod progress;
mod remote_player;
mod server;

use huebox_core::ports::ServerStore;
use huebox_core::{Rng, Seed};
use huebox_store_sqlite::SqliteServerStore;

pub use self::counts::Counts;
pub use self::faulty_store::{Faults, FaultyStore};
use crate::online::store_in_memory;

/// One seed in this many has its servers' SQLite in a file, which is slower than memory.
const SEEDS_FOR_A_FILE: u64 = 8;

/// Runs some servers on SQLite, and one player's own machine, and panics if a promise is broken.
pub fn run(seed: u64) -> Counts {
    let mut counts = if seed.is_multiple_of(SEEDS_FOR_A_FILE) {
        let folder = tempfile::tempdir().unwrap();
        run_servers(seed, &SqliteServerStore::open(&folder.path().join("simulated.sqlite")).unwrap())
    } else {
        run_servers(seed, &store_in_memory())
    };
    // The seed's bits are flipped, so that the two runs do not draw the same numbers.
    counts += local::run(Rng::new(Seed(!seed)));
    counts
}

/// Runs some servers on a store, which must be empty, and panics if a promise is broken.
pub fn run_servers(seed: u64, store: &dyn ServerStore) -> Counts {
    server::run(Rng::new(Seed(seed)), store)
}
