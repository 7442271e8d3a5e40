//! Draws frames with no window, and reads them back as pictures.

use huebox_core::ports::{Frame, Renderer};

use crate::error::RenderError;
use crate::gpu::{self, Gpu, Pace};
use crate::painter::Painter;
use crate::picture::Picture;

const BYTES_IN_A_PIXEL: usize = 4;

/// A renderer that needs no display.
pub struct Offscreen {
    gpu: Gpu,
    painter: Painter,
    /// It takes the place of a window, and has the last frame.
    target: wgpu::Texture,
}

impl Offscreen {
    /// Opens a graphics device, which may be a software one.
    pub fn new() -> Result<Self, RenderError> {
        Self::with_format(wgpu::TextureFormat::Rgba8Unorm)
    }

    fn with_format(format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle());
        let gpu = pollster::block_on(Gpu::new(&instance, None))?;
        let painter = Painter::new(&gpu, format);
        let target = painter.new_target(&gpu, [1, 1]);
        Ok(Self { gpu, painter, target })
    }

    /// Makes the next frame be drawn whole, with no pixels kept from the last.
    pub fn forget(&mut self) {
        self.painter.forget();
    }

    /// Returns whether a window would draw another frame at once, even if nothing in it had changed.
    pub fn is_unfinished(&self) -> bool {
        self.painter.is_unfinished()
    }

    /// Draws a frame with all of it sharp, and reads it back.
    pub fn picture(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.paint(frame, Pace::SharpAtOnce)?;
        self.last_picture()
    }

    /// Reads back what was drawn last.
    pub fn last_picture(&self) -> Result<Picture, RenderError> {
        let [width, height] = [self.target.width(), self.target.height()];
        // The device pads each row that it copies.
        let bytes_in_a_row = (width * BYTES_IN_A_PIXEL as u32).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.copy_to_readable_buffer(bytes_in_a_row)?;

        let bytes = buffer.get_mapped_range(..).map_err(RenderError::device)?;
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for row in bytes.chunks(bytes_in_a_row as usize) {
            let (padded_row, _) = row.as_chunks::<BYTES_IN_A_PIXEL>();
            pixels.extend_from_slice(&padded_row[..width as usize]);
        }
        Ok(Picture { width, height, pixels })
    }

    /// Copies the last frame to a new buffer, and waits until that can be read.
    fn copy_to_readable_buffer(&self, bytes_in_a_row: u32) -> Result<wgpu::Buffer, RenderError> {
        let texture = &self.target;
        let buffer = self.gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("picture"),
            size: u64::from(bytes_in_a_row) * u64::from(texture.height()),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        self.gpu.check()?;

        let layout =
            wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(bytes_in_a_row), rows_per_image: None };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        let mut encoder = self.gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
        self.gpu.queue.submit([encoder.finish()]);

        // If the mapping fails, then so does reading the buffer, which gives the error.
        buffer.map_async(wgpu::MapMode::Read, .., |_result| {});
        self.wait_for_device()?;
        Ok(buffer)
    }

    fn paint(&mut self, frame: &Frame, pace: Pace) -> Result<(), RenderError> {
        let most = self.gpu.largest_picture_side();
        if frame.size.iter().any(|side| !(1..=most).contains(side)) {
            return Err(RenderError::Size { size: frame.size, most });
        }
        if frame.size != [self.target.width(), self.target.height()] {
            self.target = self.painter.new_target(&self.gpu, frame.size);
        }
        self.painter.paint(&self.gpu, frame, &self.target, pace)?;
        self.wait_for_device()
    }

    fn wait_for_device(&self) -> Result<(), RenderError> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::device)?;
        self.gpu.check()
    }
}

impl Renderer for Offscreen {
    type Error = RenderError;

    /// Draws a frame as a window would, and returns when the device has finished it.
    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        self.paint(frame, self.gpu.pace())
    }
}

#[cfg(test)]
mod tests;
