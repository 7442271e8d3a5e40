//! A short run of the simulation. `cargo xtask sim` makes a long one.

use huebox_tests::simulation::{self, Counts};

#[test]
fn under_faults_nothing_acknowledged_is_lost_or_applied_twice_and_every_score_is_its_replays() {
    let mut counts = Counts::default();
    for seed in 0..16 {
        // This is shown only if the test fails, and its last line is then the seed to repeat.
        eprintln!("seed {seed}");
        counts += simulation::run(seed);
    }
    // The runs prove nothing about a fault that they hardly met.
    let Counts {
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
    } = counts;
    let plays = [plays, ranked, in_matches, levels, stars, imported, paired, acknowledged];
    let faults = [dropped, repeated, store_failures, restarts, clock_jumps, conflicts];
    for count in plays.into_iter().chain(faults) {
        assert!(count >= 20, "{counts:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_run_on_postgresql_keeps_the_same_promises() {
    let postgres = huebox_tests::postgres::Postgres::start();
    let mut counts = Counts::default();
    for seed in 0..3 {
        eprintln!("seed {seed}");
        counts += simulation::run_servers(seed, &postgres.store());
        postgres.clear();
    }
    for count in [
        counts.ranked,
        counts.in_matches,
        counts.acknowledged,
        counts.store_failures,
        counts.restarts,
        counts.conflicts,
    ] {
        assert!(count >= 5, "{counts:?}");
    }
}

#[test]
fn a_seed_repeats_its_run() {
    assert_eq!(simulation::run(99), simulation::run(99));
}
