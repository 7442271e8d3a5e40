//! Wayland's clipboard. Most compositors offer it only to the connection whose window has the keyboard.

use std::io;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// The clipboard of the Wayland connection that the window is on.
pub struct WaylandClipboard {
    clipboard: smithay_clipboard::Clipboard,
    /// It comes last, so that the connection is still open while the clipboard is dropped.
    _display: Box<dyn HasDisplayHandle>,
}

impl WaylandClipboard {
    /// Returns the display's clipboard, or `None` if the display is not Wayland's.
    ///
    /// Call this before the window gets the keyboard, because the clipboard must see that happen.
    pub fn new(display: Box<dyn HasDisplayHandle>) -> Option<Self> {
        let RawDisplayHandle::Wayland(handle) = display.display_handle().ok()?.as_raw() else { return None };
        #[expect(unsafe_code, reason = "the library takes the connection as a pointer")]
        // SAFETY: a display's handle is valid for as long as its owner lives, and `_display` outlives the clipboard.
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(handle.display.as_ptr()) };
        Some(Self { clipboard, _display: display })
    }

    /// Puts a text on the clipboard.
    pub fn copy(&self, text: &str) {
        self.clipboard.store(text);
    }

    /// Returns the text that is on the clipboard.
    pub fn paste(&self) -> io::Result<String> {
        self.clipboard.load()
    }
}
