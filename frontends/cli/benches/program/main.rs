//! Measures the whole program: its frames, its window, its server, and how it copes with growth.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/desktop.rs"]
mod desktop;
mod frames;
mod growth;
#[path = "../../tests/binary/process.rs"]
mod process;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/binary/served.rs"]
mod served;
mod server;
mod window;

use std::time::{Duration, Instant};

use self::process::{Running, huebox};

const BENCHMARKS: [(&str, fn()); 9] = [
    ("frames", frames::each_games_busiest),
    ("window launch", window::launch),
    ("window idle", window::idle),
    ("growth of a log", growth::longer_logs),
    ("growth of the store", growth::more_plays),
    ("server actions", server::stored_actions),
    ("server batch", server::batch_steps),
    ("server memory", server::open_plays),
    ("server delay", server::distant_toggles),
];

fn main() {
    let filter = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    for (name, run) in BENCHMARKS.iter().filter(|(name, _)| name.contains(&filter)) {
        assert!(std::path::Path::new("/proc/self").exists(), "these benchmarks need Linux");
        println!("\n{name}");
        run();
    }
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[times.len() * percent / 100]
}

fn median(runs: usize, mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    percentile(&mut (0..runs).map(time).collect::<Vec<_>>(), 50)
}

/// How long a thread has run for, given its folder in `/proc`. The kernel brings that up to date when it is rescheduled.
fn time_run(thread: &std::path::Path) -> Duration {
    std::thread::yield_now();
    let figures = std::fs::read_to_string(thread.join("schedstat")).unwrap();
    Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
}

/// Prints a figure beside its aim. A slow machine is no failure, so a miss is only marked.
fn report(what: &str, figure: String, aim: &str, is_met: bool) {
    println!("  {what:<44} {figure:<58} aim: {aim}{}", if is_met { "" } else { "  MISSED" });
}
