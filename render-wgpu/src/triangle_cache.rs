//! Keeps triangles on the device for as long as the drawing or the mesh that they came from lives.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use huebox_core::ports::frame::{Drawing, Mesh};
use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::detail::Detail;
use crate::sections::{Extent, Section};
use crate::shader_data::VERTEX_SLOT;
use crate::tessellate;

/// The triangles of every drawing and mesh that has been drawn and still lives.
#[derive(Default)]
pub(crate) struct TriangleCache {
    entries: HashMap<Source, Entry>,
}

/// A drawing at one detail, or a mesh. Two are the same only if they are the very same allocation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Source {
    address: usize,
    detail: Detail,
}

/// Names some triangles in the cache, which one call draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TrianglesKey {
    source: Source,
    section: usize,
}

struct Entry {
    /// It tells when the source has been dropped, and until then keeps anything else from being given its address.
    source: Weak<dyn Any>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    sections: Vec<Section>,
}

impl TriangleCache {
    /// Returns the key and the extent of each section of a drawing, which it first puts on the device if need be.
    pub(crate) fn sections_of(
        &mut self,
        device: &wgpu::Device,
        drawing: &Arc<Drawing>,
        detail: Detail,
    ) -> Vec<(TrianglesKey, Extent)> {
        let source = Source { address: Arc::as_ptr(drawing).addr(), detail };
        let entry = self.entries.entry(source).or_insert_with(|| Entry::of_drawing(device, drawing, detail));
        let numbered = entry.sections.iter().enumerate();
        numbered.map(|(section, Section { extent, .. })| (TrianglesKey { source, section }, *extent)).collect()
    }

    /// Returns the key of a mesh, which it first puts on the device if need be.
    pub(crate) fn key_of(&mut self, device: &wgpu::Device, mesh: &Arc<Mesh>) -> TrianglesKey {
        let source = Source { address: Arc::as_ptr(mesh).addr(), detail: Detail::Full };
        self.entries.entry(source).or_insert_with(|| Entry::of_mesh(device, mesh));
        TrianglesKey { source, section: 0 }
    }

    /// Draws some triangles once for each instance. The pass must have its pipeline and its instances already.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, key: TrianglesKey, instance_count: u32) {
        let entry = &self.entries[&key.source];
        let indices = entry.sections[key.section].indices.clone();
        // wgpu refuses to bind an empty buffer.
        if indices.is_empty() || entry.vertices.size() == 0 {
            return;
        }
        pass.set_vertex_buffer(VERTEX_SLOT, entry.vertices.slice(..));
        pass.set_index_buffer(entry.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(indices, 0, 0..instance_count);
    }

    /// Forgets the triangles whose source has been dropped.
    pub(crate) fn trim(&mut self) {
        self.entries.retain(|_, entry| entry.source.strong_count() > 0);
    }
}

impl Entry {
    fn of_drawing(device: &wgpu::Device, drawing: &Arc<Drawing>, detail: Detail) -> Self {
        let (triangles, sections) = tessellate::triangles(drawing, detail);
        Self {
            source: Arc::<Drawing>::downgrade(drawing),
            vertices: upload(device, cast_slice(&triangles.vertices), BufferUsages::VERTEX),
            indices: upload(device, cast_slice(&triangles.indices), BufferUsages::INDEX),
            sections,
        }
    }

    /// A mesh is one section. That needs no extent, since its bounds come from its outline.
    fn of_mesh(device: &wgpu::Device, mesh: &Arc<Mesh>) -> Self {
        let indices = mesh.triangles.as_flattened();
        Self {
            source: Arc::<Mesh>::downgrade(mesh),
            vertices: upload(device, cast_slice(&mesh.vertices), BufferUsages::VERTEX),
            indices: upload(device, cast_slice(indices), BufferUsages::INDEX),
            sections: vec![Section { indices: 0..indices.len() as u32, extent: Extent::default() }],
        }
    }
}

fn upload(device: &wgpu::Device, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
}
