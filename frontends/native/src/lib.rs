//! The two services of a desktop that no library offers through a safe call. It is the only crate here with `unsafe`.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

#[cfg(target_os = "linux")]
mod wayland;

#[cfg(target_os = "linux")]
pub use self::wayland::WaylandClipboard;

/// Closes the console that Windows opens for a program that was not started from one.
///
/// The same binary is a command-line tool, so it cannot be built without a console. One that a shell shares stays.
pub fn close_own_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

        // The call returns how many processes share the console, even if their ids do not all fit.
        let mut process_ids = [0_u32; 2];
        #[expect(unsafe_code, reason = "these are calls into Windows")]
        // SAFETY: the list is given with its true length, and `FreeConsole` takes no arguments.
        unsafe {
            let sharers = GetConsoleProcessList(process_ids.as_mut_ptr(), process_ids.len() as u32);
            if sharers == 1 {
                FreeConsole();
            }
        }
    }
}
