//! Starts the real binary, and sees that it ends.

use std::process::{Child, Command};

/// Ends its process when dropped.
pub(crate) struct Running(pub(crate) Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// With no display and no sound server, unless a test gives it one.
pub(crate) fn huebox() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huebox"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("PULSE_SERVER", "unix:/nonexistent");
    command.env("XDG_RUNTIME_DIR", env!("CARGO_TARGET_TMPDIR")).env("HUEBOX_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}
