//! The system's clipboard.

use std::error::Error;

use huebox_render_wgpu::HasDisplayHandle;

pub(crate) enum Clipboard {
    /// It is opened when it is first needed. On X11, what was copied lasts only as long as this does.
    Usual(Option<arboard::Clipboard>),
    #[cfg(target_os = "linux")]
    Wayland(huebox_native::WaylandClipboard),
}

impl Clipboard {
    #[cfg(target_os = "linux")]
    pub(crate) fn of(display: Box<dyn HasDisplayHandle>) -> Self {
        huebox_native::WaylandClipboard::new(display).map_or(Self::Usual(None), Self::Wayland)
    }

    #[cfg(not(target_os = "linux"))]
    pub(crate) fn of(_: Box<dyn HasDisplayHandle>) -> Self {
        Self::Usual(None)
    }

    pub(crate) fn copy(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        match self {
            Self::Usual(clipboard) => opened(clipboard)?.set_text(text)?,
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => clipboard.copy(text),
        }
        Ok(())
    }

    pub(crate) fn paste(&mut self) -> Result<String, Box<dyn Error>> {
        match self {
            Self::Usual(clipboard) => Ok(opened(clipboard)?.get_text()?),
            #[cfg(target_os = "linux")]
            Self::Wayland(clipboard) => Ok(clipboard.paste()?),
        }
    }
}

fn opened(slot: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = slot.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(slot.insert(clipboard))
}
