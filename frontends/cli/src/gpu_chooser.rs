//! Keeps Mesa's layer for choosing a GPU from printing "error:" when nothing is wrong. Only Linux has that layer.
//!
//! The layer looks for Wayland, whose library complains unless `XDG_RUNTIME_DIR` is set. Only the environment turns
//! the layer off, and a running program cannot safely change its own.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

const TURNS_LAYER_OFF: &str = "NODEVICE_SELECT";
/// If one of these is set, the layer is off already or the player has a use for it.
const LAYER_VARIABLES: [&str; 3] = [TURNS_LAYER_OFF, "MESA_VK_DEVICE_SELECT", "DRI_PRIME"];

/// Replaces this process with a fresh run of the same command that has the layer off, if the layer would complain.
///
/// It returns only if that is not needed, or fails. It must be called before any input is read.
pub(crate) fn restart_if_noisy() {
    let has_runtime_folder = env::var_os("XDG_RUNTIME_DIR").is_some_and(|folder| Path::new(&folder).is_absolute());
    let is_layer_set_up = LAYER_VARIABLES.iter().any(|name| env::var_os(name).is_some());
    if has_runtime_folder || is_layer_set_up {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    let error = Command::new(program).args(env::args_os().skip(1)).env(TURNS_LAYER_OFF, "1").exec();
    tracing::debug!("cannot start afresh: {error}");
}
