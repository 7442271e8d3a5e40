//! Paints frames on one graphics device, and copies them to a window or a canvas.

use huebox_core::ports::Frame;
use wgpu::CurrentSurfaceTexture;

use crate::error::RenderError;
use crate::gpu::{self, Gpu};
use crate::painter::Painter;
use crate::swap_chain::{self, NextImage, SwapChain};

/// These formats blend sRGB values as they are, as a picture does, which keeps thin lines and text at their weight.
const PREFERRED_FORMATS: [wgpu::TextureFormat; 2] = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];

/// What a surface is shown in. A browser's canvas counts as a window here.
pub(crate) trait Window {
    fn surface_target(&self) -> wgpu::SurfaceTarget<'static>;

    /// Is called just before each frame is presented.
    fn before_present(&self) {}
}

/// All the graphics of a window, which last as long as their device does.
pub(crate) struct Surface {
    painter: Painter,
    chain: WindowChain,
}

/// What became of a frame.
pub(crate) enum FrameOutcome {
    Shown,
    /// The window had no image to draw on.
    Skipped,
}

impl Surface {
    pub(crate) async fn new(
        window: impl Window + 'static,
        descriptor: wgpu::InstanceDescriptor,
    ) -> Result<Self, RenderError> {
        let chain = WindowChain::new(Box::new(window), descriptor).await?;
        let painter = Painter::new(&chain.gpu, chain.config.format);
        Ok(Self { painter, chain })
    }

    pub(crate) fn gpu(&self) -> &Gpu {
        &self.chain.gpu
    }

    /// Paints a frame and presents it, which may wait for the display's next refresh.
    pub(crate) fn show(&mut self, frame: &Frame) -> Result<FrameOutcome, RenderError> {
        self.gpu().check()?;
        let size = frame.size.map(|side| side.min(self.gpu().largest_side()));
        let Some(image) = swap_chain::acquire(&mut self.chain, size)? else {
            // A device that has been destroyed says so only when it is polled, and the check then hears of it.
            let _ = self.gpu().device.poll(wgpu::PollType::Poll);
            self.gpu().check()?;
            return Ok(FrameOutcome::Skipped);
        };

        self.painter.paint(&self.chain.gpu, frame, &image.texture, self.chain.gpu.pace())?;
        self.chain.window.before_present();
        self.gpu().queue.present(image);
        self.gpu().check()?;
        tracing::trace!("showed a frame");
        Ok(FrameOutcome::Shown)
    }

    /// Returns whether another frame should follow at once, even if nothing in it changes.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.painter.is_unfinished()
    }
}

/// The swap chain of a real window, with the device that draws on it.
struct WindowChain {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Box<dyn Window>,
}

impl WindowChain {
    async fn new(window: Box<dyn Window>, descriptor: wgpu::InstanceDescriptor) -> Result<Self, RenderError> {
        let instance = gpu::instance(descriptor);
        // With no driver at all, it is the surface that cannot be made.
        let surface = instance.create_surface(window.surface_target()).map_err(|_| RenderError::NoAdapter)?;
        let gpu = Gpu::new(&instance, Some(&surface)).await?;

        let capabilities = surface.get_capabilities(&gpu.adapter);
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).ok_or(RenderError::NoAdapter)?;
        if capabilities.usages.contains(wgpu::TextureUsages::COPY_DST) {
            config.usage |= wgpu::TextureUsages::COPY_DST;
        }
        if let Some(format) = capabilities.formats.iter().find(|format| PREFERRED_FORMATS.contains(format)) {
            config.format = *format;
        }
        // `AutoVsync` would prefer a mode that tears when a frame is late.
        config.present_mode = wgpu::PresentMode::Fifo;
        config.desired_maximum_frame_latency = 1;
        Ok(Self { surface, config, is_configured: false, gpu, instance, window })
    }
}

impl SwapChain for WindowChain {
    type Image = wgpu::SurfaceTexture;

    fn configured_size(&self) -> Option<[u32; 2]> {
        self.is_configured.then_some([self.config.width, self.config.height])
    }

    fn configure(&mut self, [width, height]: [u32; 2]) -> Result<(), RenderError> {
        self.config.width = width;
        self.config.height = height;
        self.surface.configure(&self.gpu.device, &self.config);
        self.is_configured = true;
        self.gpu.check()
    }

    fn forget_configuration(&mut self) {
        self.is_configured = false;
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        self.surface = self.instance.create_surface(self.window.surface_target()).map_err(RenderError::window)?;
        Ok(())
    }

    fn next_image(&mut self) -> NextImage<wgpu::SurfaceTexture> {
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(image) => NextImage::Good(image),
            CurrentSurfaceTexture::Suboptimal(image) => NextImage::Suboptimal(image),
            CurrentSurfaceTexture::Outdated => NextImage::Outdated,
            CurrentSurfaceTexture::Lost => NextImage::Lost,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => {
                NextImage::Busy
            }
        }
    }
}
