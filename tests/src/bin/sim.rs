//! Runs the simulation for long: `sim PLAYS FIRST_SEED`. `cargo xtask sim` runs it.

use std::sync::Mutex;
use std::{env, panic, thread};

use anyhow::{Context, Result, ensure};
use huebox_tests::simulation::{self, Tally};

fn main() -> Result<()> {
    let number =
        |place| Ok::<u64, anyhow::Error>(env::args().nth(place).context("usage: sim PLAYS FIRST_SEED")?.parse()?);
    let (plays, first) = (number(1)?, number(2)?);
    let state = Mutex::new((first, Tally::default(), Vec::new()));
    let next_seed = || {
        let (seed, tally, failed) = &mut *state.lock().unwrap();
        (tally.plays < plays && failed.is_empty()).then(|| std::mem::replace(seed, *seed + 1))
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(seed) = next_seed() {
                    let result = panic::catch_unwind(|| simulation::run(seed));
                    let (_, tally, failed) = &mut *state.lock().unwrap();
                    result.map_or_else(|_| failed.push(seed), |run| *tally += run);
                }
            });
        }
    });
    let (end, tally, failed) = state.into_inner()?;
    println!("seeds {first} to {}: {tally:#?}", end.saturating_sub(1));
    ensure!(failed.is_empty(), "repeat it with `cargo xtask sim --plays 1 --seed {}`", failed[0]);
    Ok(())
}
