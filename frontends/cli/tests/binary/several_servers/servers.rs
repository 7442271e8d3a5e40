//! Starts servers on one database, with their clocks set wrong.

use std::env::consts::ARCH;
use std::process::Command;
use std::sync::Arc;
use std::time::SystemTime;

use huebox_tests::postgres::Postgres;
use tempfile::TempDir;

use crate::process::huebox;
use crate::served::Served;

/// How many seconds each server's clock is ahead.
const SKEWS: [i32; 3] = [-1, 0, 1];

pub(super) fn start_three(postgres: &Postgres) -> [Served; 3] {
    assert_that_clocks_can_be_set();
    [0, 1, 2].map(|index| start_one(postgres, index))
}

/// Starts the first, the second or the third server.
pub(super) fn start_one(postgres: &Postgres, index: usize) -> Served {
    let flags = format!("--database {}", postgres.url());
    Served::start_with(with_clock_ahead(huebox(), SKEWS[index]), Arc::new(TempDir::new().unwrap()), &flags)
}

/// Has libfaketime move a program's date, and leave its steady clock alone.
fn with_clock_ahead(mut command: Command, seconds: i32) -> Command {
    command.env("LD_PRELOAD", format!("/usr/lib/{ARCH}-linux-gnu/faketime/libfaketimeMT.so.1"));
    command.env("FAKETIME", format!("{seconds:+}")).env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
    command
}

/// A library that cannot be preloaded is passed over with a warning, and the clocks would then all be right.
fn assert_that_clocks_can_be_set() {
    const ONE_HOUR: i32 = 3600;
    let output = with_clock_ahead(Command::new("date"), ONE_HOUR).arg("+%s").output().unwrap();
    let told: u64 = String::from_utf8(output.stdout).unwrap().trim().parse().unwrap();
    let real = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!(told > real + 1000, "the tests need libfaketime, which `cargo xtask setup` installs");
}
