//! Measures the whole program: its frames, its window, its server, its site, and how it copes with growth.
//!
//! A word after the command runs only the benchmarks whose names hold it.

mod bare_window;
mod browser;
mod databases;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/desktop.rs"]
mod desktop;
mod frame_timer;
mod frames;
mod growth;
mod measure;
#[path = "../../tests/browser/on_server.rs"]
mod on_server;
#[path = "../../tests/binary/process.rs"]
mod process;
mod reference_frame;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/binary/served.rs"]
mod served;
mod server;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/browser/site.rs"]
mod site;
mod stalls;
mod tables;
mod window;

use std::path::Path;

const BENCHMARKS: [(&str, fn()); 17] = [
    ("game frames", frames::each_games_busiest),
    ("window launch", window::launch),
    ("window idle", window::idle),
    ("growth of a log", growth::longer_logs),
    ("growth of the store", growth::more_plays),
    ("server actions", server::stored_actions),
    ("server bystander on SQLite", stalls::on_sqlite),
    ("server bystander on PostgreSQL", stalls::on_postgres),
    ("server stopping", stalls::stopping),
    ("server pages", tables::last_page),
    ("server batch", server::batch_steps),
    ("server memory", server::open_plays),
    ("server delay", server::distant_toggles),
    ("browser launch", browser::launch),
    ("browser frames", browser::frames),
    ("browser store", browser::more_plays),
    ("browser delay", browser::distant_toggles),
];

fn main() {
    if std::env::args().any(|word| word == bare_window::FLAG) {
        bare_window::run();
        return;
    }
    // Cargo adds flags of its own, such as `--bench`.
    let filter = std::env::args().skip(1).find(|word| !word.starts_with("--")).unwrap_or_default();
    for (name, run) in BENCHMARKS {
        if name.contains(&filter) {
            assert!(Path::new("/proc/self").exists(), "these benchmarks need Linux");
            println!("\n{name}");
            run();
        }
    }
}
