//! Draws frames with no window, and reads them back as pictures.

use huebox_core::ports::{Frame, Renderer};

use crate::error::RenderError;
use crate::gpu::{self, Gpu};
use crate::painter::Painter;

pub struct Offscreen {
    gpu: Gpu,
    painter: Painter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: [u32; 2],
    pixels: Vec<[u8; 4]>,
}

impl Offscreen {
    pub fn new() -> Result<Self, RenderError> {
        Self::with_format(wgpu::TextureFormat::Rgba8Unorm)
    }

    fn with_format(format: wgpu::TextureFormat) -> Result<Self, RenderError> {
        let gpu = Gpu::new(&gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle()), None)?;
        Ok(Self { painter: Painter::new(&gpu, format), gpu })
    }

    /// Has the next frame drawn whole, with nothing kept from the last.
    pub fn forget(&mut self) {
        self.painter.forget();
    }

    /// Draws a frame and reads it back.
    pub fn picture(&mut self, frame: &Frame) -> Result<Picture, RenderError> {
        self.draw(frame)?;
        let Gpu { device, queue, .. } = &self.gpu;
        let [width, height] = frame.size;
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("picture"),
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        self.gpu.check()?;
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(self.painter.picture.as_image_copy(), destination, self.painter.picture.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(RenderError::device)?;
        let rows = bytes.chunks(stride as usize).flat_map(|row| &row.as_chunks().0[..width as usize]);
        Ok(Picture { size: frame.size, pixels: rows.copied().collect() })
    }

    fn wait(&self) -> Result<(), RenderError> {
        self.gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(RenderError::device)?;
        self.gpu.check()
    }
}

/// `draw` returns when the device has finished the frame.
impl Renderer for Offscreen {
    type Error = RenderError;

    fn draw(&mut self, frame: &Frame) -> Result<(), RenderError> {
        // A bigger picture would not fit the 256 MiB buffer that every device allows.
        let most = self.gpu.largest_side().min(8192);
        if frame.size.iter().any(|side| !(1..=most).contains(side)) {
            return Err(RenderError::Size { size: frame.size, most });
        }
        self.painter.paint(&self.gpu, frame, frame.size)?;
        self.wait()
    }
}

impl Picture {
    /// Red, green, blue and opacity.
    pub fn pixel(&self, x: u32, y: u32) -> Option<[u8; 4]> {
        (x < self.size[0] && y < self.size[1]).then(|| self.pixels[(y * self.size[0] + x) as usize])
    }

    pub fn to_png(&self) -> Result<Vec<u8>, RenderError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.size[0], self.size[1]);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

#[cfg(test)]
mod tests;
