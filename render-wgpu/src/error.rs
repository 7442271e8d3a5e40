//! Why nothing could be drawn, in words that tell the player what to do about it.

/// A failure of the window or of the graphics device.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    #[error(
        "no graphics adapter was found. Install your graphics card's Vulkan driver, or a software one: on Debian and \
         Ubuntu, `sudo apt install mesa-vulkan-drivers libvulkan1`"
    )]
    NoAdapter,
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("cannot open a window: {0}")]
    Window(String),
    #[error("the window has lost its display: {0}")]
    Display(String),
    #[error("a picture is from 1 to {most} pixels each way, not {}x{}", size[0], size[1])]
    Size { size: [u32; 2], most: u32 },
    #[error("cannot encode the picture: {0}")]
    Png(#[from] png::EncodingError),
}

impl RenderError {
    pub(crate) fn device(error: impl ToString) -> Self {
        Self::Device(error.to_string())
    }

    pub(crate) fn window(error: impl ToString) -> Self {
        Self::Window(error.to_string())
    }
}
