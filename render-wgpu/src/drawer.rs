//! Draws layers on a texture, in the patches that it is told to.

use huebox_core::ports::frame::Burst;

use crate::batch::{Batch, Kind};
use crate::error::RenderError;
use crate::glyphs::GlyphPainter;
use crate::gpu::Gpu;
use crate::packing::{self, PackedFrame};
use crate::patch::Patch;
use crate::pipelines::{Pipelines, SOURCE_GROUP, TARGET_GROUP};
use crate::scene::Scene;
use crate::shader_data::{INSTANCE_SLOT, VERTICES_IN_A_QUAD};
use crate::triangle_cache::TriangleCache;

/// The first size of the buffer of instances, which is enough for most frames. It grows when it must.
const FIRST_INSTANCE_BYTES: u64 = 64 * 1024;

/// All that is kept on the device for drawing on textures of one format.
pub(crate) struct Drawer {
    format: wgpu::TextureFormat,
    pipelines: Pipelines,
    instances: wgpu::Buffer,
    triangles: TriangleCache,
    glyphs: GlyphPainter,
}

impl Drawer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            format,
            pipelines: Pipelines::new(&gpu.device, format),
            instances: new_instance_buffer(&gpu.device, FIRST_INSTANCE_BYTES),
            triangles: TriangleCache::default(),
            glyphs: GlyphPainter::new(gpu, format),
        }
    }

    /// Makes a texture that can be drawn on, and copied from and to.
    pub(crate) fn new_texture(&self, gpu: &Gpu, [width, height]: [u32; 2]) -> wgpu::Texture {
        gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("picture"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                | wgpu::TextureUsages::COPY_SRC
                | wgpu::TextureUsages::COPY_DST
                | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    /// Returns the binding through which a texture's pixels are drawn on another.
    pub(crate) fn source_group(&self, gpu: &Gpu, texture: &wgpu::Texture) -> wgpu::BindGroup {
        self.pipelines.source_group(&gpu.device, texture)
    }

    /// Packs a scene for a texture, and puts any of its triangles on the device that are not there yet.
    pub(crate) fn pack<'a>(&mut self, gpu: &Gpu, scene: Scene<'a>, texture: &wgpu::Texture) -> PackedFrame<'a> {
        packing::pack(scene, Patch::of_texture(texture), &gpu.device, &mut self.triangles)
    }

    /// Draws all of a packed scene that lies in some patches of its texture.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        packed: &PackedFrame<'_>,
        texture: &wgpu::Texture,
        patches: &[Patch],
    ) -> Result<(), RenderError> {
        // Even with nothing to draw, this keeps the texts from being forgotten.
        self.glyphs.set_target(gpu, texture);
        self.glyphs.prepare(gpu, packed, patches)?;
        if patches.is_empty() {
            return Ok(());
        }
        self.pipelines.set_target(&gpu.queue, texture, packed.scene.scale);
        self.upload_instances(gpu, &packed.instance_data);

        let mut encoder = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let mut pass = begin_pass(&mut encoder, texture);
        for &patch in patches {
            self.draw_patch(gpu, &mut pass, packed, patch)?;
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        Ok(())
    }

    /// Drops from the caches what is no longer needed. It is called once after each frame.
    pub(crate) fn trim(&mut self) {
        self.glyphs.trim();
        self.triangles.trim();
    }

    fn upload_instances(&mut self, gpu: &Gpu, data: &[u8]) {
        let length = data.len() as u64;
        if length > self.instances.size() {
            self.instances = new_instance_buffer(&gpu.device, length.next_power_of_two());
        }
        gpu.queue.write_buffer(&self.instances, 0, data);
    }

    /// Draws all of a scene that lies in one patch, from its background up.
    fn draw_patch(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass<'_>,
        packed: &PackedFrame<'_>,
        patch: Patch,
    ) -> Result<(), RenderError> {
        self.begin_drawing_in(pass, patch);
        for batch in &packed.background.batches {
            self.draw_batch(gpu, pass, batch, patch, packed);
        }
        for (index, layer) in packed.layers.iter().enumerate() {
            let visible = patch.overlap(layer.clip);
            if visible.is_empty() {
                continue;
            }
            self.begin_drawing_in(pass, visible);
            for batch in &layer.batches {
                self.draw_batch(gpu, pass, batch, visible, packed);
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

    fn draw_batch(
        &mut self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass<'_>,
        batch: &Batch,
        patch: Patch,
        packed: &PackedFrame<'_>,
    ) {
        let Some(instances) = batch.instances_in(patch) else { return };
        let count = instances.count;
        pass.set_vertex_buffer(INSTANCE_SLOT, self.instances.slice(instances.bytes));
        pass.set_pipeline(self.pipelines.for_kind(&gpu.device, batch.kind));
        match batch.kind {
            Kind::Interiors | Kind::Veils | Kind::Boxes | Kind::Stars | Kind::Hearts | Kind::Flowers | Kind::Arcs => {
                pass.draw(0..VERTICES_IN_A_QUAD, 0..count)
            }
            Kind::Bursts => pass.draw(0..VERTICES_IN_A_QUAD * Burst::MOST, 0..count),
            Kind::Drawing(key) | Kind::Solid(key) => self.triangles.draw(pass, key, count),
            Kind::Copies(source) | Kind::Fades(source) | Kind::Stretches(source) => {
                pass.set_bind_group(SOURCE_GROUP, packed.sources[source], &[]);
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

fn new_instance_buffer(device: &wgpu::Device, size: u64) -> wgpu::Buffer {
    let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: Some("instances"), size, usage, mapped_at_creation: false })
}
