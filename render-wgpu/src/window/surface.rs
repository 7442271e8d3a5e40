//! The window's surface, which the system may empty, outdate or take away at any time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use huebox_core::ports::{Frame, Renderer};
use wgpu::CurrentSurfaceTexture as Current;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::gpu::{self, Gpu, RenderError};
use crate::painter::Painter;

/// How long to wait after a frame could not be shown, so that a covered window does not spin.
const RETRY_AFTER: Duration = Duration::from_millis(250);

pub(super) struct Surface {
    painter: Painter,
    chain: WindowChain,
    /// For a surface that cannot be copied to.
    blitter: Option<wgpu::util::TextureBlitter>,
    /// When to try again to show a frame that could not be shown.
    pub(super) retry_at: Option<Instant>,
    /// Last, so that it outlives the surface that draws on it.
    pub(super) window: Arc<Window>,
}

/// What [`acquire`] needs of a swap chain. It is a trait so that a test can play the part of a failing system.
trait Chain {
    type Image;

    fn size(&self) -> [u32; 2];

    fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError>;

    fn recreate(&mut self) -> Result<(), RenderError>;

    fn next_image(&mut self) -> Result<Self::Image, Miss>;
}

#[derive(Clone, Copy)]
enum Miss {
    Outdated,
    Lost,
    Busy,
}

/// The image to draw on, after mending the chain if need be. `None` means that there is none for now.
fn acquire<C: Chain>(chain: &mut C, size: [u32; 2]) -> Result<Option<C::Image>, RenderError> {
    if size.contains(&0) {
        return Ok(None);
    }
    if chain.size() != size {
        chain.configure(size)?;
    }
    match chain.next_image() {
        Ok(image) => return Ok(Some(image)),
        Err(Miss::Busy) => return Ok(None),
        Err(Miss::Lost) => chain.recreate()?,
        Err(Miss::Outdated) => {}
    }
    chain.configure(size)?;
    Ok(chain.next_image().ok())
}

struct WindowChain {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Arc<Window>,
}

impl Chain for WindowChain {
    type Image = wgpu::SurfaceTexture;

    fn size(&self) -> [u32; 2] {
        [self.config.width, self.config.height]
    }

    fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError> {
        [self.config.width, self.config.height] = size;
        self.surface.configure(&self.gpu.device, &self.config);
        self.gpu.check()
    }

    fn recreate(&mut self) -> Result<(), RenderError> {
        self.surface = self.instance.create_surface(Arc::clone(&self.window)).map_err(RenderError::window)?;
        Ok(())
    }

    fn next_image(&mut self) -> Result<wgpu::SurfaceTexture, Miss> {
        match self.surface.get_current_texture() {
            Current::Success(image) | Current::Suboptimal(image) => Ok(image),
            Current::Outdated => Err(Miss::Outdated),
            Current::Lost => Err(Miss::Lost),
            Current::Timeout | Current::Occluded | Current::Validation => Err(Miss::Busy),
        }
    }
}

impl Surface {
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)));
        // With no driver at all, it is the surface that cannot be made.
        let surface = instance.create_surface(Arc::clone(&window)).map_err(|_| RenderError::NoAdapter)?;
        let gpu = Gpu::new(&instance, Some(&surface))?;
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).ok_or(RenderError::NoAdapter)?;
        // Blending in sRGB, as a picture does, keeps thin lines and text at their weight.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let wgpu::SurfaceCapabilities { formats, usages, .. } = surface.get_capabilities(&gpu.adapter);
        config.usage |= usages & wgpu::TextureUsages::COPY_DST;
        config.format = formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;
        config.desired_maximum_frame_latency = 1;
        let painter = Painter::new(&gpu, config.format);
        let blitter = (!usages.contains(wgpu::TextureUsages::COPY_DST))
            .then(|| wgpu::util::TextureBlitter::new(&gpu.device, config.format));
        let chain = WindowChain { surface, config, gpu, instance, window: Arc::clone(&window) };
        Ok(Self { painter, chain, blitter, retry_at: None, window })
    }
}

impl Renderer for Surface {
    type Error = RenderError;

    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        let size = frame.size.map(|side| side.min(self.chain.gpu.largest_side()));
        let Some(image) = acquire(&mut self.chain, size)? else {
            self.retry_at = Some(Instant::now() + RETRY_AFTER);
            return self.chain.gpu.check();
        };
        self.retry_at = None;
        self.painter.paint(&self.chain.gpu, frame, [image.texture.width(), image.texture.height()])?;
        let (Gpu { device, queue, .. }, from, to) = (&self.chain.gpu, &self.painter.picture, &image.texture);
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let view = |texture: &wgpu::Texture| texture.create_view(&wgpu::TextureViewDescriptor::default());
        match &self.blitter {
            Some(blitter) => blitter.copy(device, &mut encoder, &view(from), &view(to)),
            None => encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size()),
        }
        queue.submit([encoder.finish()]);
        self.window.pre_present_notify();
        self.chain.gpu.queue.present(image);
        tracing::trace!("showed a frame");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Scripted {
        size: [u32; 2],
        misses: Vec<Miss>,
        calls: Vec<&'static str>,
    }

    impl Chain for Scripted {
        type Image = ();

        fn size(&self) -> [u32; 2] {
            self.size
        }

        fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError> {
            self.size = size;
            self.calls.push("configure");
            Ok(())
        }

        fn recreate(&mut self) -> Result<(), RenderError> {
            self.calls.push("recreate");
            Ok(())
        }

        fn next_image(&mut self) -> Result<(), Miss> {
            self.calls.push("next");
            self.misses.pop().map_or(Ok(()), Err)
        }
    }

    fn check(size: [u32; 2], misses: &[Miss], gets_image: bool, calls: &[&str]) {
        let mut chain = Scripted { size: [8, 8], misses: misses.to_vec(), calls: Vec::new() };
        assert_eq!(acquire(&mut chain, size).unwrap().is_some(), gets_image);
        assert_eq!(chain.calls, calls);
    }

    #[test]
    fn a_surface_of_size_zero_is_never_configured() {
        check([0, 8], &[], false, &[]);
        check([9, 8], &[], true, &["configure", "next"]);
    }

    #[test]
    fn an_outdated_or_lost_surface_is_mended_within_the_frame() {
        check([8, 8], &[Miss::Outdated], true, &["next", "configure", "next"]);
        check([8, 8], &[Miss::Lost], true, &["next", "recreate", "configure", "next"]);
    }

    #[test]
    fn a_surface_that_stays_broken_or_busy_costs_a_frame_and_no_loop() {
        check([8, 8], &[Miss::Lost; 9], false, &["next", "recreate", "configure", "next"]);
        check([8, 8], &[Miss::Busy], false, &["next"]);
    }
}
