//! Tests of the real `huebox` binary.

mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod window;

use std::process::Command;

/// With no display and no sound server, unless a test gives it one.
fn huebox() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huebox"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("PULSE_SERVER", "unix:/nonexistent");
    command.env("XDG_RUNTIME_DIR", env!("CARGO_TARGET_TMPDIR")).env("HUEBOX_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}
