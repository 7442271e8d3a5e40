//! A short run of the simulation. `cargo xtask sim` makes a long one.

use huebox_tests::simulation::{self, Tally};

#[test]
fn under_faults_nothing_acknowledged_is_lost_or_applied_twice_and_every_score_is_its_replays() {
    let mut tally = Tally::default();
    for seed in 0..16 {
        // This is shown only if the test fails, and its last line is then the seed to repeat.
        eprintln!("seed {seed}");
        tally += simulation::run(seed);
    }
    // The runs prove nothing about a fault that they hardly met.
    let Tally {
        plays,
        ranked,
        in_matches,
        levels,
        stars,
        imported,
        paired,
        acknowledged,
        dropped,
        repeated,
        store_failures,
        restarts,
        clock_jumps,
        conflicts,
    } = tally;
    let plays = [plays, ranked, in_matches, levels, stars, imported, paired, acknowledged];
    let faults = [dropped, repeated, store_failures, restarts, clock_jumps, conflicts];
    for count in plays.into_iter().chain(faults) {
        assert!(count >= 20, "{tally:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_run_on_postgresql_keeps_the_same_promises() {
    let postgres = huebox_tests::postgres::Postgres::start();
    let mut tally = Tally::default();
    for seed in 0..3 {
        eprintln!("seed {seed}");
        tally += simulation::run_servers(seed, &postgres.store());
        postgres.clear();
    }
    for count in
        [tally.ranked, tally.in_matches, tally.acknowledged, tally.store_failures, tally.restarts, tally.conflicts]
    {
        assert!(count >= 5, "{tally:?}");
    }
}

#[test]
fn a_seed_repeats_its_run() {
    assert_eq!(simulation::run(99), simulation::run(99));
}
