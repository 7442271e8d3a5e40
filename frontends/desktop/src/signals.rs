//! Closes the window in good order when the system asks the program to end.

use std::{fs, io, thread};

use huebox_render_wgpu::WindowProxy;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// A second signal ends the program at once, in case the closing is stuck.
pub(crate) fn close_on_signal(window: WindowProxy) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT])?;
    if !is_ignored(SIGHUP) {
        signals.add_signal(SIGHUP)?;
    }
    thread::Builder::new().name("signals".to_owned()).spawn(move || {
        signals.forever().next();
        window.close();
        // A terminal that closes may send its signal twice.
        if let Some(signal) = signals.forever().find(|signal| *signal != SIGHUP) {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

/// Whether the program was started to ignore a signal, as by `nohup`. Only Linux tells.
fn is_ignored(signal: i32) -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}
