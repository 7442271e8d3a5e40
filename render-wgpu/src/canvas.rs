//! Shows frames on a browser's canvas, with WebGL2.

use huebox_core::ports::{Frame, Renderer};
use web_sys::HtmlCanvasElement;

use crate::error::RenderError;
use crate::surface::{self, Surface};

/// Draws on one canvas, for as long as that keeps its context. It gives the canvas the size of each frame.
pub struct CanvasRenderer {
    surface: Surface,
}

impl CanvasRenderer {
    /// Fails if the browser gives the canvas no WebGL2 context.
    pub async fn new(canvas: HtmlCanvasElement) -> Result<Self, RenderError> {
        let surface = Surface::new(canvas, wgpu::InstanceDescriptor::new_without_display_handle()).await?;
        Ok(Self { surface })
    }

    /// Returns whether another frame should follow at once, even if nothing in it changes.
    pub fn is_unfinished(&self) -> bool {
        self.surface.is_unfinished()
    }

    /// Returns the most pixels that a frame can have each way.
    pub fn largest_side(&self) -> u32 {
        self.surface.gpu().largest_side()
    }
}

impl Renderer for CanvasRenderer {
    type Error = RenderError;

    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        self.surface.show(frame)?;
        Ok(())
    }
}

impl surface::Window for HtmlCanvasElement {
    fn surface_target(&self) -> wgpu::SurfaceTarget<'static> {
        wgpu::SurfaceTarget::Canvas(self.clone())
    }
}
