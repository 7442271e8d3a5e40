//! Keeps a picture up to date with the frames that it is given. The window and the PNG writer both go through here.

use huebox_core::ports::frame::{Burst, Frame, Item, Panorama};

use crate::batch::{Batch, Kind};
use crate::bounds;
use crate::damage::Tiles;
use crate::error::RenderError;
use crate::glyphs::GlyphPainter;
use crate::gpu::Gpu;
use crate::packing::{self, PackedFrame};
use crate::panorama_cache::{self, PanoramaCache, PanoramaKey};
use crate::patch::Patch;
use crate::pipelines::{INSTANCE_SLOT, Pipelines, SOURCE_GROUP, TARGET_GROUP};
use crate::shader_data::VERTICES_IN_A_QUAD;
use crate::triangle_cache::TriangleCache;

/// The first size of the buffer of instances, which is enough for most frames. It grows when it must.
const FIRST_INSTANCE_BYTES: u64 = 64 * 1024;

/// A picture on the device, with all that is kept from one frame to the next for painting it.
pub(crate) struct Painter {
    picture: wgpu::Texture,
    /// What is in each tile of the picture.
    tiles: Tiles,
    pipelines: Pipelines,
    instances: wgpu::Buffer,
    triangles: TriangleCache,
    panoramas: PanoramaCache,
    glyphs: GlyphPainter,
}

impl Painter {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            picture: new_texture(&gpu.device, format, [1, 1]),
            tiles: Tiles::default(),
            pipelines: Pipelines::new(&gpu.device, format),
            instances: new_instance_buffer(&gpu.device, FIRST_INSTANCE_BYTES),
            triangles: TriangleCache::default(),
            panoramas: PanoramaCache::default(),
            glyphs: GlyphPainter::new(gpu, format),
        }
    }

    /// Returns the texture that holds the last frame.
    pub(crate) fn picture(&self) -> &wgpu::Texture {
        &self.picture
    }

    /// Makes the next frame be drawn whole, with no pixels kept from the last.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn forget(&mut self) {
        self.tiles = Tiles::default();
        self.panoramas = PanoramaCache::default();
    }

    /// Makes the picture show a frame, at a size in pixels, and drops from the caches what is no longer needed.
    pub(crate) fn paint(&mut self, gpu: &Gpu, frame: &Frame, size: [u32; 2]) -> Result<(), RenderError> {
        // The tiles are left empty until the end, so that after a failure the next frame is drawn whole.
        let old_tiles = std::mem::take(&mut self.tiles);
        if size != texture_size(&self.picture) {
            self.picture = new_texture(&gpu.device, self.picture.format(), size);
        }
        for layer in &frame.layers {
            let clip = bounds::layer(layer, frame.scale, Patch::of_size(size));
            for item in &layer.items {
                if let Item::Panorama(panorama) = item {
                    self.cache_panorama(gpu, panorama, frame.scale, clip)?;
                }
            }
        }

        let picture = self.picture.clone();
        let new_tiles = self.draw_changes(gpu, frame, &picture, &old_tiles)?;
        self.glyphs.trim();
        self.triangles.trim();
        self.panoramas.trim();
        gpu.check()?;
        self.tiles = new_tiles;
        Ok(())
    }

    /// Draws a panorama into the cache, unless that has all of it that shows through a clip already.
    fn cache_panorama(&mut self, gpu: &Gpu, panorama: &Panorama, scale: f32, clip: Patch) -> Result<(), RenderError> {
        let key = PanoramaKey::of(panorama, scale);
        self.panoramas.note_shown(key);
        let whole = bounds::panorama(panorama, scale);
        if !whole.meets(clip) {
            return Ok(());
        }
        let Some(part) = self.panoramas.part_to_draw(key, whole, clip, gpu.largest_picture_side()) else {
            return Ok(());
        };

        let frame = panorama_cache::frame_of_part(panorama, scale, part);
        let texture = new_texture(&gpu.device, self.picture.format(), frame.size);
        self.draw_changes(gpu, &frame, &texture, &Tiles::default())?;
        self.panoramas.insert(key, part, self.pipelines.source_group(&gpu.device, &texture));
        Ok(())
    }

    /// Draws a frame on a texture, only where it differs from the `old_tiles`, and returns the new tiles.
    fn draw_changes(
        &mut self,
        gpu: &Gpu,
        frame: &Frame,
        texture: &wgpu::Texture,
        old_tiles: &Tiles,
    ) -> Result<Tiles, RenderError> {
        self.triangles.upload_missing(&gpu.device, frame);
        let packed = packing::pack(frame, Patch::of_size(texture_size(texture)), &self.triangles, &self.panoramas);
        let changed = packed.tiles.changed_since(old_tiles);

        self.pipelines.set_target(&gpu.queue, texture, frame.scale);
        self.upload_instances(gpu, &packed.instance_data);
        self.glyphs.set_target(gpu, texture);
        self.glyphs.prepare(gpu, frame, &packed.layers, &changed)?;

        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut pass = begin_pass(&mut encoder, texture);
        for patch in changed {
            self.draw_patch(&mut pass, &packed, patch)?;
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        Ok(packed.tiles)
    }

    fn upload_instances(&mut self, gpu: &Gpu, data: &[u8]) {
        let length = data.len() as u64;
        if length > self.instances.size() {
            self.instances = new_instance_buffer(&gpu.device, length.next_power_of_two());
        }
        gpu.queue.write_buffer(&self.instances, 0, data);
    }

    /// Draws all of a frame that lies in one patch, from its background up.
    fn draw_patch(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        packed: &PackedFrame<'_>,
        patch: Patch,
    ) -> Result<(), RenderError> {
        if patch.overlap(packed.covered) != patch {
            self.begin_drawing_in(pass, patch);
            self.draw_background(pass);
        }
        for (index, layer) in packed.layers.iter().enumerate() {
            let visible = patch.overlap(layer.clip);
            if visible.is_empty() {
                continue;
            }
            self.begin_drawing_in(pass, visible);
            for batch in &layer.batches {
                self.draw_batch(pass, batch, visible);
            }
            if layer.text_clips.iter().any(|clip| clip.meets(visible)) {
                self.glyphs.draw(pass, index)?;
            }
        }
        Ok(())
    }

    /// Confines a pass to a patch, and binds the target again, since drawing text replaces that binding.
    fn begin_drawing_in(&self, pass: &mut wgpu::RenderPass<'_>, patch: Patch) {
        let corner = patch.min.as_uvec2();
        let size = patch.size().as_uvec2();
        pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
        pass.set_bind_group(TARGET_GROUP, self.pipelines.target_group(), &[]);
    }

    /// Draws the frame's first instance, which is its background.
    fn draw_background(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(self.pipelines.for_kind(Kind::Interiors));
        pass.set_vertex_buffer(INSTANCE_SLOT, self.instances.slice(..));
        pass.draw(0..VERTICES_IN_A_QUAD, 0..1);
    }

    fn draw_batch(&self, pass: &mut wgpu::RenderPass<'_>, batch: &Batch<'_>, patch: Patch) {
        let Some(instances) = batch.instances_in(patch) else { return };
        let count = instances.count;
        pass.set_vertex_buffer(INSTANCE_SLOT, self.instances.slice(instances.bytes));
        pass.set_pipeline(self.pipelines.for_kind(batch.kind));
        match batch.kind {
            Kind::Interiors | Kind::Boxes | Kind::Figures => pass.draw(0..VERTICES_IN_A_QUAD, 0..count),
            Kind::Bursts => pass.draw(0..VERTICES_IN_A_QUAD * Burst::MOST, 0..count),
            Kind::Drawing(drawing) => self.triangles.draw(pass, drawing, count),
            Kind::Solid(mesh) => self.triangles.draw(pass, mesh, count),
            Kind::Panorama(key) => {
                pass.set_bind_group(SOURCE_GROUP, self.panoramas.pixels(key), &[]);
                pass.draw(0..VERTICES_IN_A_QUAD, 0..count);
            }
        }
    }
}

/// Begins a pass that draws over what a texture already holds.
fn begin_pass<'a>(encoder: &'a mut wgpu::CommandEncoder, texture: &wgpu::Texture) -> wgpu::RenderPass<'a> {
    let attachment = wgpu::RenderPassColorAttachment {
        view: &texture.create_view(&wgpu::TextureViewDescriptor::default()),
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
    };
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() })
}

fn texture_size(texture: &wgpu::Texture) -> [u32; 2] {
    [texture.width(), texture.height()]
}

fn new_instance_buffer(device: &wgpu::Device, size: u64) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: Some("instances"), size, usage, mapped_at_creation: false })
}

fn new_texture(device: &wgpu::Device, format: wgpu::TextureFormat, [width, height]: [u32; 2]) -> wgpu::Texture {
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
