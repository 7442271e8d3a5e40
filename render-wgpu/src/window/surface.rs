//! The window's surface, which the system may empty, outdate or take away at any time.

use std::sync::Arc;

use huebox_core::ports::Frame;
use wgpu::CurrentSurfaceTexture as Current;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::gpu::{self, Gpu, RenderError};
use crate::painter::Painter;

const TRIES_IN_A_FRAME: u32 = 2;

pub(super) struct Surface {
    painter: Painter,
    chain: WindowChain,
    /// For a surface that cannot be copied to.
    blitter: Option<wgpu::util::TextureBlitter>,
}

/// What [`acquire`] needs of a swap chain. It is a trait so that a test can play the part of a failing system.
trait Chain {
    type Image;

    /// The size that it is configured for, or `None` if it must be configured before the next image.
    fn configured_size(&mut self) -> &mut Option<[u32; 2]>;

    fn configure(&mut self, size: [u32; 2]) -> Result<(), RenderError>;

    fn recreate(&mut self) -> Result<(), RenderError>;

    fn next_image(&mut self) -> Next<Self::Image>;
}

#[derive(Clone, Copy)]
enum Next<Image> {
    Good(Image),
    /// It can be shown, but the chain no longer suits its window.
    Suboptimal(Image),
    Outdated,
    Lost,
    Busy,
}

/// The image to draw on, after mending the chain if need be. `None` means that there is none for now.
fn acquire<C: Chain>(chain: &mut C, size: [u32; 2]) -> Result<Option<C::Image>, RenderError> {
    if size.contains(&0) {
        return Ok(None);
    }
    for _ in 0..TRIES_IN_A_FRAME {
        if chain.configured_size().replace(size) != Some(size) {
            chain.configure(size)?;
        }
        let image = match chain.next_image() {
            Next::Good(image) => return Ok(Some(image)),
            Next::Busy => return Ok(None),
            Next::Suboptimal(image) => Some(image),
            Next::Outdated => None,
            Next::Lost => chain.recreate().map(|()| None)?,
        };
        *chain.configured_size() = None;
        if image.is_some() {
            return Ok(image);
        }
    }
    Ok(None)
}

struct WindowChain {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    configured_size: Option<[u32; 2]>,
    gpu: Gpu,
    instance: wgpu::Instance,
    window: Arc<Window>,
}

impl Chain for WindowChain {
    type Image = wgpu::SurfaceTexture;

    fn configured_size(&mut self) -> &mut Option<[u32; 2]> {
        &mut self.configured_size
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

    fn next_image(&mut self) -> Next<wgpu::SurfaceTexture> {
        match self.surface.get_current_texture() {
            Current::Success(image) => Next::Good(image),
            Current::Suboptimal(image) => Next::Suboptimal(image),
            Current::Outdated => Next::Outdated,
            Current::Lost => Next::Lost,
            Current::Timeout | Current::Occluded | Current::Validation => Next::Busy,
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
        // `AutoVsync` would prefer a mode that tears when a frame is late.
        config.present_mode = wgpu::PresentMode::Fifo;
        config.desired_maximum_frame_latency = 1;
        let painter = Painter::new(&gpu, config.format);
        let blitter = (!usages.contains(wgpu::TextureUsages::COPY_DST))
            .then(|| wgpu::util::TextureBlitter::new(&gpu.device, config.format));
        let chain = WindowChain { surface, config, configured_size: None, gpu, instance, window };
        Ok(Self { painter, chain, blitter })
    }

    pub(super) fn gpu(&self) -> &Gpu {
        &self.chain.gpu
    }

    /// Gives whether the frame was shown.
    pub(super) fn show(&mut self, frame: &Frame) -> Result<bool, RenderError> {
        self.chain.gpu.check()?;
        let size = frame.size.map(|side| side.min(self.chain.gpu.largest_side()));
        let Some(image) = acquire(&mut self.chain, size)? else {
            // A device that has been destroyed says so only when it is polled.
            let _ = self.chain.gpu.device.poll(wgpu::PollType::Poll);
            return self.chain.gpu.check().map(|()| false);
        };
        self.painter.paint(&self.chain.gpu, frame, [image.texture.width(), image.texture.height()])?;
        let (Gpu { device, queue, .. }, from, to) = (&self.chain.gpu, &self.painter.picture, &image.texture);
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let view = |texture: &wgpu::Texture| texture.create_view(&wgpu::TextureViewDescriptor::default());
        match &self.blitter {
            Some(blitter) => blitter.copy(device, &mut encoder, &view(from), &view(to)),
            None => encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size()),
        }
        queue.submit([encoder.finish()]);
        self.chain.window.pre_present_notify();
        self.chain.gpu.queue.present(image);
        self.chain.gpu.check()?;
        tracing::trace!("showed a frame");
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Scripted {
        size: Option<[u32; 2]>,
        faults: Vec<Next<()>>,
        calls: Vec<&'static str>,
    }

    impl Chain for Scripted {
        type Image = ();

        fn configured_size(&mut self) -> &mut Option<[u32; 2]> {
            &mut self.size
        }

        fn configure(&mut self, _: [u32; 2]) -> Result<(), RenderError> {
            self.calls.push("configure");
            Ok(())
        }

        fn recreate(&mut self) -> Result<(), RenderError> {
            self.calls.push("recreate");
            Ok(())
        }

        fn next_image(&mut self) -> Next<()> {
            self.calls.push("next");
            self.faults.pop().unwrap_or(Next::Good(()))
        }
    }

    /// Asks for an image once for each of `gets_image`.
    fn check(size: [u32; 2], faults: &[Next<()>], gets_image: &[bool], calls: &str) {
        let mut chain = Scripted { size: Some([8, 8]), faults: faults.to_vec(), calls: Vec::new() };
        for expected in gets_image {
            assert_eq!(acquire(&mut chain, size).unwrap().is_some(), *expected);
        }
        assert_eq!(chain.calls.join(" "), calls);
    }

    #[test]
    fn a_surface_of_size_zero_is_never_configured() {
        check([0, 8], &[], &[false], "");
        check([9, 8], &[], &[true], "configure next");
    }

    #[test]
    fn an_outdated_or_lost_surface_is_mended_within_the_frame() {
        check([8, 8], &[Next::Outdated], &[true], "next configure next");
        check([8, 8], &[Next::Lost], &[true], "next recreate configure next");
    }

    #[test]
    fn a_suboptimal_image_is_shown_and_the_surface_is_configured_before_the_next() {
        check([8, 8], &[Next::Suboptimal(())], &[true; 3], "next configure next next");
    }

    #[test]
    fn a_surface_that_stays_broken_or_busy_costs_a_frame_and_no_loop() {
        check([8, 8], &[Next::Lost; 9], &[false], "next recreate configure next recreate");
        check([8, 8], &[Next::Busy], &[false], "next");
    }
}
