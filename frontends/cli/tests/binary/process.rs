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

#[cfg(unix)]
pub(crate) fn signal(process: u32, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap().success());
}

/// With no display, no sound server and no desktop's bus, unless a test gives it one.
pub(crate) fn huebox() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_huebox"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("PULSE_SERVER", "unix:/nonexistent");
    command.env("DBUS_SESSION_BUS_ADDRESS", "unix:path=/nonexistent");
    command.env("XDG_RUNTIME_DIR", env!("CARGO_TARGET_TMPDIR")).env("HUEBOX_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}
