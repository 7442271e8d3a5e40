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
    let Tally { plays, ranked, in_matches, acknowledged, dropped, repeated, store_failures, restarts, clock_jumps } =
        tally;
    for count in [plays, ranked, in_matches, acknowledged, dropped, repeated, store_failures, restarts, clock_jumps] {
        assert!(count >= 20, "{tally:?}");
    }
}

#[test]
fn a_seed_repeats_its_run() {
    assert_eq!(simulation::run(99), simulation::run(99));
}
