//! The terminal's loop, in a real pseudo-terminal.

#![cfg(unix)]

use std::process::Command;

use huebox_tests::pty::Pty;

/// The exit code of a Rust program that panics.
const PANICKED: u32 = 101;

#[test]
fn a_panic_gives_the_terminal_back_with_its_message_in_sight() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::new(Command::new(env!("CARGO_BIN_EXE_panicker")).arg(home.path()).env("RUST_BACKTRACE", "0"));
    pty.click(&huebox_text::text!("scores"));
    assert_eq!(pty.ends_restored(), PANICKED);
    pty.shows("the arcade broke");
}
