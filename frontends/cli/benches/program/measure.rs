//! Takes times, and prints figures beside their aims.

use std::path::Path;
use std::time::{Duration, Instant};

/// Sorts some times, and returns the one that `percent` in a hundred of them are under.
pub(crate) fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[times.len() * percent / 100]
}

/// Returns how long some work takes.
pub(crate) fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// Does some work several times, and returns the median of how long it took.
pub(crate) fn median_time(runs: usize, mut work: impl FnMut()) -> Duration {
    let mut times = Vec::new();
    for _ in 0..runs {
        times.push(time(&mut work));
    }
    percentile(&mut times, 50)
}

/// Returns how long a thread has run for on a processor, given its folder in `/proc`.
pub(crate) fn processor_time(thread: &Path) -> Duration {
    // The kernel brings the figure up to date only when the thread is rescheduled.
    std::thread::yield_now();
    let figures = std::fs::read_to_string(thread.join("schedstat")).unwrap();
    let nanoseconds = figures.split(' ').next().unwrap();
    Duration::from_nanos(nanoseconds.parse().unwrap())
}

/// Prints a figure beside its aim. A slow machine is no failure, so a miss is only marked.
pub(crate) fn report(what: &str, figure: String, aim: &str, is_met: bool) {
    let mark = if is_met { "" } else { "  MISSED" };
    println!("  {what:<44} {figure:<58} aim: {aim}{mark}");
}

/// Prints a figure that is only for comparison.
pub(crate) fn report_without_aim(what: &str, figure: String) {
    report(what, figure, "none", true);
}
