//! Closes the window in good order when the system asks the program to end.

use std::{fs, io, thread};

use huebox_render_wgpu::WindowProxy;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// Starts a thread that closes the window at the first signal to end. A second one ends the program at once, in case
/// the closing is stuck.
pub(crate) fn close_on_signal(window: WindowProxy) -> io::Result<()> {
    let signals = Signals::new([SIGTERM, SIGINT])?;
    if !is_ignored(SIGHUP) {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().name("signals".to_owned()).spawn(move || close_then_force_exit(signals, &window))?;
    Ok(())
}

fn close_then_force_exit(mut signals: Signals, window: &WindowProxy) {
    let mut is_closing = false;
    for signal in signals.forever() {
        if !is_closing {
            is_closing = true;
            window.close();
            continue;
        }
        // A terminal that closes may hang up twice, which is no sign that the closing is stuck.
        if signal != SIGHUP {
            // It fails only for a signal that it does not know.
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}

/// Returns whether the program was started to ignore a signal, as by `nohup`.
fn is_ignored(signal: i32) -> bool {
    let bit = 1 << (signal - 1);
    ignored_signals().is_some_and(|mask| mask & bit != 0)
}

/// Returns a mask of the signals that are ignored, whose lowest bit is for signal 1. Only Linux tells.
fn ignored_signals() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let hex_digits = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(hex_digits.trim(), 16).ok()
}
