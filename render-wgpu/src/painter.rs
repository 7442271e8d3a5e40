//! Keeps a picture up to date with the frames that it is given. The window and the PNG writer both go through here.

use huebox_core::ports::frame::{Burst, Frame, Item, Panorama};

use crate::batch::{self, Batch, Kind, Packed};
use crate::cover;
use crate::damage::Tiles;
use crate::error::RenderError;
use crate::gpu::Gpu;
use crate::panoramas::{self, Panoramas};
use crate::patch::Patch;
use crate::pipelines::Pipelines;
use crate::retained::Retained;
use crate::text::Typesetter;

pub(crate) struct Painter {
    pipelines: Pipelines,
    /// The last frame, and what is in each of its tiles.
    pub(crate) picture: wgpu::Texture,
    tiles: Tiles,
    instances: wgpu::Buffer,
    retained: Retained,
    panoramas: Panoramas,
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
            picture: texture(device, format, [1, 1]),
            tiles: Tiles::default(),
            instances: instance_buffer(device, 1 << 16),
            retained: Retained::default(),
            panoramas: Panoramas::default(),
            typesetter: Typesetter::default(),
            glyphs: glyphon::SwashCache::new(),
            atlas: glyphon::TextAtlas::with_color_mode(device, queue, &cache, format, mode),
            viewport: glyphon::Viewport::new(device, &cache),
            text: Vec::new(),
        }
    }

    /// Has the next frame drawn from nothing.
    pub(crate) fn forget(&mut self) {
        (self.tiles, self.panoramas) = Default::default();
    }

    pub(crate) fn paint(&mut self, gpu: &Gpu, frame: &Frame, size: [u32; 2]) -> Result<(), RenderError> {
        let (target, before) = (Patch::of_size(size), std::mem::take(&mut self.tiles));
        if size != [self.picture.width(), self.picture.height()] {
            self.picture = texture(&gpu.device, self.picture.format(), size);
        }
        for layer in &frame.layers {
            for item in &layer.items {
                if let Item::Panorama(panorama) = item {
                    self.keep(gpu, panorama, frame.scale, cover::layer(layer, frame.scale, target))?;
                }
            }
        }
        let tiles = self.repaint(gpu, frame, &self.picture.clone(), &before)?;
        self.atlas.trim();
        self.typesetter.trim();
        self.retained.trim();
        self.panoramas.trim();
        gpu.check().map(|()| self.tiles = tiles)
    }

    fn keep(&mut self, gpu: &Gpu, panorama: &Panorama, scale: f32, clip: Patch) -> Result<(), RenderError> {
        let (key, whole) = (Panoramas::key(panorama, scale), cover::panorama(panorama, scale));
        let lacking = self.panoramas.lacking(key, whole, whole.overlap(clip), gpu.largest_side().min(8192));
        let Some(part) = lacking.filter(|_| whole.meets(clip)) else { return Ok(()) };
        let frame = panoramas::frame(panorama, scale, part);
        let pixels = texture(&gpu.device, self.picture.format(), frame.size);
        self.repaint(gpu, &frame, &pixels, &Tiles::default())?;
        let view = pixels.create_view(&wgpu::TextureViewDescriptor::default());
        let pixels = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.pipelines.kept,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) }],
        });
        self.panoramas.keep(key, part, pixels);
        Ok(())
    }

    /// Draws what differs from what the texture holds.
    fn repaint(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        texture: &wgpu::Texture,
        before: &Tiles,
    ) -> Result<Tiles, RenderError> {
        let size = [texture.width(), texture.height()];
        frame.layers.iter().flat_map(|layer| &layer.items).for_each(|item| self.retained.upload(&gpu.device, item));
        let packed = batch::pack(frame, Patch::of_size(size), &self.retained, &self.panoramas);
        let patches = packed.tiles.changed_since(before);
        self.upload(gpu, frame, &packed, &patches, size)?;
        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &texture.create_view(&wgpu::TextureViewDescriptor::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        for patch in patches {
            self.begin(&mut pass, patch);
            pass.set_pipeline(&self.pipelines.flats);
            pass.set_vertex_buffer(0, self.instances.slice(..));
            pass.draw(0..6, 0..1);
            for (layer, text) in packed.layers.iter().zip(&self.text).filter(|(layer, _)| layer.clip.meets(patch)) {
                let patch = patch.overlap(layer.clip);
                self.begin(&mut pass, patch);
                layer.batches.iter().for_each(|batch| self.draw(&mut pass, batch, patch));
                if layer.texts.iter().any(|text| text.meets(patch)) {
                    text.render(&self.atlas, &self.viewport, &mut pass).map_err(RenderError::device)?;
                }
            }
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        Ok(packed.tiles)
    }

    fn upload(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        packed: &Packed<'_>,
        patches: &[Patch],
        size: [u32; 2],
    ) -> Result<(), RenderError> {
        let Gpu { device, queue, .. } = gpu;
        let target = [size[0] as f32, size[1] as f32, frame.scale, self.picture.format().is_srgb().into()];
        queue.write_buffer(&self.pipelines.target, 0, bytemuck::bytes_of(&target));
        if packed.data.len() as u64 > self.instances.size() {
            self.instances = instance_buffer(device, packed.data.len().next_power_of_two() as u64);
        }
        queue.write_buffer(&self.instances, 0, &packed.data);

        self.viewport.update(queue, glyphon::Resolution { width: size[0], height: size[1] });
        while self.text.len() < frame.layers.len() {
            self.text.push(glyphon::TextRenderer::new(
                &mut self.atlas,
                device,
                wgpu::MultisampleState::default(),
                None,
            ));
        }
        for ((layer, packed), text) in frame.layers.iter().zip(&packed.layers).zip(&mut self.text) {
            let (areas, fonts) = self.typesetter.areas(&layer.texts, frame.scale, &packed.texts);
            let is_drawn = |bounds: &Patch| patches.iter().any(|patch| patch.meets(*bounds));
            let areas =
                areas.into_iter().zip(&packed.texts).filter(|(_, bounds)| is_drawn(bounds)).map(|(area, _)| area);
            text.prepare(device, queue, fonts, &mut self.atlas, &self.viewport, areas, &mut self.glyphs)
                .map_err(RenderError::device)?;
        }
        Ok(())
    }

    fn begin(&self, pass: &mut wgpu::RenderPass<'_>, patch: Patch) {
        let (corner, size) = (patch.min.as_uvec2(), patch.size().as_uvec2());
        pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        pass.set_bind_group(0, &self.pipelines.bind_group, &[]);
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, batch: &Batch<'_>, patch: Patch) {
        let Some((bytes, count)) = batch.part_in(patch) else { return };
        pass.set_vertex_buffer(0, self.instances.slice(bytes));
        pass.set_pipeline(match batch.kind {
            Kind::Flats => &self.pipelines.flats,
            Kind::Boxes => &self.pipelines.boxes,
            Kind::Figures => &self.pipelines.figures,
            Kind::Particles => &self.pipelines.particles,
            Kind::Drawing(_) => &self.pipelines.paths,
            Kind::Solid(_) => &self.pipelines.solids,
            Kind::Panorama(_) => &self.pipelines.copies,
        });
        match batch.kind {
            Kind::Flats | Kind::Boxes | Kind::Figures => pass.draw(0..6, 0..count),
            Kind::Particles => pass.draw(0..6 * Burst::MOST, 0..count),
            Kind::Drawing(drawing) => self.retained.draw(pass, drawing, count),
            Kind::Solid(mesh) => self.retained.draw(pass, mesh, count),
            Kind::Panorama(key) => {
                pass.set_bind_group(1, self.panoramas.pixels(key), &[]);
                pass.draw(0..6, 0..count);
            }
        }
    }
}

fn instance_buffer(device: &wgpu::Device, size: u64) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: Some("instances"), size, usage, mapped_at_creation: false })
}

fn texture(device: &wgpu::Device, format: wgpu::TextureFormat, [width, height]: [u32; 2]) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: Some("picture"),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::COPY_SRC
            | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    })
}
