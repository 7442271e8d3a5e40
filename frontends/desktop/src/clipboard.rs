//! Copies text to the system's clipboard, and pastes it from there.

use std::error::Error;

use huebox_render_wgpu::HasDisplayHandle;

/// The system's clipboard.
pub(crate) enum Clipboard {
    /// The clipboard of any system but Wayland, which is opened when it is first needed. On X11, what was copied
    /// lasts only as long as this does.
    Usual(Option<arboard::Clipboard>),
    #[cfg(target_os = "linux")]
    Wayland(huebox_native::WaylandClipboard),
}

impl Clipboard {
    /// Returns the clipboard of the display that the window is on.
    #[cfg(target_os = "linux")]
    pub(crate) fn of(display: Box<dyn HasDisplayHandle>) -> Self {
        match huebox_native::WaylandClipboard::new(display) {
            Some(clipboard) => Self::Wayland(clipboard),
            None => Self::Usual(None),
        }
    }

    /// Returns the clipboard of the display that the window is on.
    #[cfg(not(target_os = "linux"))]
    pub(crate) fn of(_: Box<dyn HasDisplayHandle>) -> Self {
        Self::Usual(None)
    }

    pub(crate) fn copy(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Usual(slot) => open_once(slot)?.set_text(text)?,
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.copy(text),
        }
        Ok(())
    }

    pub(crate) fn paste(&mut self) -> Result<String, Box<dyn Error>> {
        match self {
            Self::Usual(slot) => Ok(open_once(slot)?.get_text()?),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => Ok(clipboard.paste()?),
        }
    }
}

/// Returns the clipboard that is in a slot, after opening one if the slot is empty.
fn open_once(slot: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    match slot {
        Some(clipboard) => Ok(clipboard),
        None => Ok(slot.insert(arboard::Clipboard::new()?)),
    }
}
