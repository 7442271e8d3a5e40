//! Draws a frame onto any texture. The window and the PNG writer both go through here.

use huebox_core::ports::frame::{Burst, Colour, Frame, Layer};

use crate::batch::{self, Batch, Kind};
use crate::gpu::{Gpu, RenderError};
use crate::pipelines::Pipelines;
use crate::retained::Retained;
use crate::text::Typesetter;

pub(crate) struct Painter {
    pipelines: Pipelines,
    /// Whether the target encodes to sRGB by itself.
    linear: bool,
    instances: wgpu::Buffer,
    retained: Retained,
    typesetter: Typesetter,
    glyphs: glyphon::SwashCache,
    atlas: glyphon::TextAtlas,
    viewport: glyphon::Viewport,
    /// One for each layer.
    text: Vec<glyphon::TextRenderer>,
}

impl Painter {
    pub(crate) fn new(Gpu { device, queue, .. }: &Gpu, format: wgpu::TextureFormat) -> Self {
        let cache = glyphon::Cache::new(device);
        let mode = if format.is_srgb() { glyphon::ColorMode::Accurate } else { glyphon::ColorMode::Web };
        Self {
            pipelines: Pipelines::new(device, format),
            linear: format.is_srgb(),
            instances: instance_buffer(device, 1 << 16),
            retained: Retained::default(),
            typesetter: Typesetter::default(),
            glyphs: glyphon::SwashCache::new(),
            atlas: glyphon::TextAtlas::with_color_mode(device, queue, &cache, format, mode),
            viewport: glyphon::Viewport::new(device, &cache),
            text: Vec::new(),
        }
    }

    pub(crate) fn paint(&mut self, gpu: &Gpu, frame: &Frame, target: &wgpu::Texture) -> Result<(), RenderError> {
        let size = [target.width(), target.height()];
        let batches = self.upload(gpu, frame, size)?;
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&wgpu::TextureViewDescriptor::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(self.clear(frame.background)),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        for ((layer, batches), text) in frame.layers.iter().zip(&batches).zip(&self.text) {
            let [left, top, right, bottom] = scissor(layer, frame.scale, size);
            if left < right && top < bottom {
                pass.set_scissor_rect(left, top, right - left, bottom - top);
                pass.set_bind_group(0, &self.pipelines.bind_group, &[]);
                batches.iter().for_each(|batch| self.draw(&mut pass, batch));
                text.render(&self.atlas, &self.viewport, &mut pass).map_err(RenderError::device)?;
            }
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        self.atlas.trim();
        self.typesetter.trim();
        self.retained.trim();
        gpu.check()
    }

    /// Sends the device all that the frame needs, and gives each layer's draw calls.
    fn upload<'a>(&mut self, gpu: &Gpu, frame: &'a Frame, size: [u32; 2]) -> Result<Vec<Vec<Batch<'a>>>, RenderError> {
        let Gpu { device, queue, .. } = gpu;
        let target = [size[0] as f32, size[1] as f32, frame.scale, self.linear.into()];
        queue.write_buffer(&self.pipelines.target, 0, bytemuck::bytes_of(&target));

        let mut data = Vec::new();
        let batches: Vec<_> =
            frame.layers.iter().map(|layer| batch::pack(&layer.items, frame.scale, &mut data)).collect();
        if data.len() as u64 > self.instances.size() {
            self.instances = instance_buffer(device, data.len().next_power_of_two() as u64);
        }
        queue.write_buffer(&self.instances, 0, &data);
        batches.iter().flatten().for_each(|batch| self.retained.upload(device, batch.kind));

        self.viewport.update(queue, glyphon::Resolution { width: size[0], height: size[1] });
        while self.text.len() < frame.layers.len() {
            self.text.push(glyphon::TextRenderer::new(
                &mut self.atlas,
                device,
                wgpu::MultisampleState::default(),
                None,
            ));
        }
        for (layer, text) in frame.layers.iter().zip(&mut self.text) {
            let [left, top, right, bottom] = scissor(layer, frame.scale, size).map(|edge| edge as i32);
            let bounds = glyphon::TextBounds { left, top, right, bottom };
            let (areas, fonts) = self.typesetter.areas(&layer.texts, frame.scale, bounds);
            text.prepare(device, queue, fonts, &mut self.atlas, &self.viewport, areas, &mut self.glyphs)
                .map_err(RenderError::device)?;
        }
        Ok(batches)
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, batch: &Batch<'_>) {
        pass.set_vertex_buffer(0, self.instances.slice(batch.bytes.clone()));
        pass.set_pipeline(match batch.kind {
            Kind::Boxes => &self.pipelines.boxes,
            Kind::Figures => &self.pipelines.figures,
            Kind::Particles => &self.pipelines.particles,
            Kind::Drawing(_) => &self.pipelines.paths,
            Kind::Solid(_) => &self.pipelines.solids,
        });
        match batch.kind {
            Kind::Boxes | Kind::Figures => pass.draw(0..6, 0..batch.count),
            Kind::Particles => pass.draw(0..6 * Burst::MOST, 0..batch.count),
            Kind::Drawing(drawing) => self.retained.draw(pass, drawing, batch.count),
            Kind::Solid(mesh) => self.retained.draw(pass, mesh, batch.count),
        }
    }

    fn clear(&self, Colour(colour): Colour) -> wgpu::Color {
        let [r, g, b, _] = colour.map(|byte| f64::from(byte) / 255.0).map(|value| match self.linear {
            false => value,
            true if value <= 0.04045 => value / 12.92,
            true => ((value + 0.055) / 1.055).powf(2.4),
        });
        wgpu::Color { r, g, b, a: 1.0 }
    }
}

fn instance_buffer(device: &wgpu::Device, size: u64) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: Some("instances"), size, usage, mapped_at_creation: false })
}

/// A layer's left, top, right and bottom, in pixels and within the target.
fn scissor(layer: &Layer, scale: f32, [width, height]: [u32; 2]) -> [u32; 4] {
    let pixel = |units: f32, most: u32| ((units * scale).round() as u32).min(most);
    layer.clip.map_or([0, 0, width, height], |clip| {
        [pixel(clip.min[0], width), pixel(clip.min[1], height), pixel(clip.max[0], width), pixel(clip.max[1], height)]
    })
}
