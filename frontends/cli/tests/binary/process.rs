//! Starts the real binary, and sees that it ends.

use std::process::{Child, Command};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_huebox");

/// A process that is killed when this is dropped, so that a failed test leaves nothing running.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sends a process a signal, such as `TERM`.
#[cfg(unix)]
pub(crate) fn signal(process: u32, name: &str) {
    let status = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap();
    assert!(status.success());
}

/// Returns an [`isolated`] command for the binary.
pub(crate) fn huebox() -> Command {
    isolated(Command::new(PROGRAM))
}

/// Leaves a command with no display, no sound server and no desktop's bus, unless a test gives it one.
pub(crate) fn isolated(mut command: Command) -> Command {
    command.env_remove("DISPLAY");
    command.env_remove("WAYLAND_DISPLAY");
    command.env("PULSE_SERVER", "unix:/nonexistent");
    command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    command.env("XDG_RUNTIME_DIR", env!("CARGO_TARGET_TMPDIR"));
    command.env("HUEBOX_HOME", env!("CARGO_TARGET_TMPDIR"));
    // A server that the game starts must not be reachable from any network.
    command.env("HUEBOX_LISTEN", "127.0.0.1:0");
    command
}
