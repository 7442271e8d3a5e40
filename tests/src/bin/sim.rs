//! Runs the simulation for long, on every core: `sim PLAYS FIRST_SEED [--postgres]`. `cargo xtask sim` runs it.

use std::sync::Mutex;
use std::{env, panic, thread};

use anyhow::{Result, bail};
use huebox_tests::simulation::{self, Counts};

/// How far the threads have come, all together.
struct Progress {
    plays_wanted: u64,
    next_seed: u64,
    counts: Counts,
    first_failed_seed: Option<u64>,
}

impl Progress {
    /// Hands out a seed to run, or `None` once enough has been played or a run has failed.
    fn take_seed(&mut self) -> Option<u64> {
        if self.counts.plays >= self.plays_wanted || self.first_failed_seed.is_some() {
            return None;
        }
        let seed = self.next_seed;
        self.next_seed += 1;
        Some(seed)
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (plays, first_seed, run): (_, _, fn(u64) -> Counts) = match &arguments[..] {
        [plays, first_seed] => (plays, first_seed, simulation::run),
        #[cfg(unix)]
        [plays, first_seed, flag] if flag == "--postgres" => (plays, first_seed, run_on_postgres),
        _ => bail!("usage: sim PLAYS FIRST_SEED [--postgres]"),
    };
    let plays_wanted = plays.parse()?;
    let first_seed = first_seed.parse()?;

    let progress = Progress { plays_wanted, next_seed: first_seed, counts: Counts::default(), first_failed_seed: None };
    let progress = Mutex::new(progress);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| run_seeds(&progress, run));
        }
    });

    let progress = progress.into_inner()?;
    let last_seed = progress.next_seed.saturating_sub(1);
    println!("seeds {first_seed} to {last_seed}: {:#?}", progress.counts);
    if let Some(seed) = progress.first_failed_seed {
        let flag = arguments.get(2).map(|flag| format!(" {flag}")).unwrap_or_default();
        bail!("repeat it with `cargo xtask sim --plays 1 --seed {seed}{flag}`");
    }
    Ok(())
}

#[cfg(unix)]
fn run_on_postgres(seed: u64) -> Counts {
    let postgres = huebox_tests::postgres::Postgres::start();
    simulation::run_servers(seed, &postgres.store())
}

/// Runs one seed after another, for as long as there are any. The lock is not held during a run.
fn run_seeds(progress: &Mutex<Progress>, run: fn(u64) -> Counts) {
    loop {
        let Some(seed) = progress.lock().unwrap().take_seed() else { return };
        let outcome = panic::catch_unwind(|| run(seed));

        let mut progress = progress.lock().unwrap();
        if let Ok(counts) = outcome {
            progress.counts += counts;
        } else if progress.first_failed_seed.is_none() {
            progress.first_failed_seed = Some(seed);
        }
    }
}
