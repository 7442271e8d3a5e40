//! Keeps triangles on the device for as long as the drawing or the mesh that they came from lives.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use huebox_core::ports::frame::{Drawing, Frame, Item, Mesh};
use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::pipelines::VERTEX_SLOT;
use crate::tessellate::{self, Extent};

/// The triangles of every drawing and mesh that has been drawn and still lives.
#[derive(Default)]
pub(crate) struct TriangleCache {
    /// An entry's key is the address of its source.
    entries: HashMap<usize, Entry>,
}

struct Entry {
    /// It tells when the source has been dropped, and until then keeps anything else from being given its address.
    source: Weak<dyn Any>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    index_count: u32,
    /// It is empty for a mesh, whose bounds come from its outline.
    extent: Extent,
}

impl TriangleCache {
    /// Puts on the device each of a frame's drawings and meshes that is not there yet.
    pub(crate) fn upload_missing(&mut self, device: &wgpu::Device, frame: &Frame) {
        for item in frame.layers.iter().flat_map(|layer| &layer.items) {
            match item {
                Item::Drawing(placed) => {
                    let drawing = &placed.drawing;
                    self.entries.entry(address(drawing)).or_insert_with(|| Entry::of_drawing(device, drawing));
                }
                Item::Solid(solid) => {
                    let mesh = &solid.mesh;
                    self.entries.entry(address(mesh)).or_insert_with(|| Entry::of_mesh(device, mesh));
                }
                Item::Shape(_) | Item::Burst(_) | Item::Panorama(_) => {}
            }
        }
    }

    /// Returns the extent of a drawing that has been uploaded.
    pub(crate) fn extent(&self, drawing: &Arc<Drawing>) -> Extent {
        self.entries.get(&address(drawing)).map(|entry| entry.extent).unwrap_or_default()
    }

    /// Draws a drawing or a mesh once for each instance. The pass must have its pipeline and its instances already.
    pub(crate) fn draw<T>(&self, pass: &mut wgpu::RenderPass<'_>, source: &Arc<T>, instance_count: u32) {
        let Some(entry) = self.entries.get(&address(source)) else { return };
        // wgpu refuses to bind an empty buffer.
        if entry.index_count == 0 || entry.vertices.size() == 0 {
            return;
        }
        pass.set_vertex_buffer(VERTEX_SLOT, entry.vertices.slice(..));
        pass.set_index_buffer(entry.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..entry.index_count, 0, 0..instance_count);
    }

    /// Forgets the triangles whose source has been dropped.
    pub(crate) fn trim(&mut self) {
        self.entries.retain(|_, entry| entry.source.strong_count() > 0);
    }
}

impl Entry {
    fn of_drawing(device: &wgpu::Device, drawing: &Arc<Drawing>) -> Self {
        let triangles = tessellate::triangles(drawing);
        Self {
            source: Arc::<Drawing>::downgrade(drawing),
            vertices: upload(device, cast_slice(&triangles.vertices), BufferUsages::VERTEX),
            indices: upload(device, cast_slice(&triangles.indices), BufferUsages::INDEX),
            index_count: triangles.indices.len() as u32,
            extent: Extent::of(&triangles),
        }
    }

    fn of_mesh(device: &wgpu::Device, mesh: &Arc<Mesh>) -> Self {
        let indices = mesh.triangles.as_flattened();
        Self {
            source: Arc::<Mesh>::downgrade(mesh),
            vertices: upload(device, cast_slice(&mesh.vertices), BufferUsages::VERTEX),
            indices: upload(device, cast_slice(indices), BufferUsages::INDEX),
            index_count: indices.len() as u32,
            extent: Extent::default(),
        }
    }
}

fn address<T>(source: &Arc<T>) -> usize {
    Arc::as_ptr(source).addr()
}

fn upload(device: &wgpu::Device, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
}
