//! Triangles that stay on the device for as long as the drawing or the mesh that they came from lives.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use glam::Vec2;
use huebox_core::ports::frame::{Drawing, Item};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::tessellate::tessellate;

/// By the address of the source, which its weak pointer keeps from being used again.
#[derive(Default)]
pub(crate) struct Retained(HashMap<usize, Triangles>);

struct Triangles {
    source: Weak<dyn Any>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    count: u32,
    /// The corners of all that a drawing covers.
    extent: [Vec2; 2],
}

impl Retained {
    pub(crate) fn upload(&mut self, device: &wgpu::Device, item: &Item) {
        match item {
            Item::Drawing(placed) => self.upload_drawing(device, &placed.drawing),
            Item::Solid(solid) => {
                let mesh = &solid.mesh;
                let make = || Triangles::new(device, mesh, cast_slice(&mesh.vertices), mesh.triangles.as_flattened());
                self.0.entry(Arc::as_ptr(mesh).addr()).or_insert_with(make);
            }
            _ => {}
        }
    }

    fn upload_drawing(&mut self, device: &wgpu::Device, drawing: &Arc<Drawing>) {
        self.0.entry(Arc::as_ptr(drawing).addr()).or_insert_with(|| {
            let triangles = tessellate(drawing);
            let extent = triangles.vertices.iter().fold([Vec2::MAX, Vec2::MIN], |[min, max], vertex| {
                let edge = Vec2::from(vertex.point) + Vec2::from(vertex.normal) * vertex.side_width[1];
                [min.min(edge), max.max(edge)]
            });
            let extent = if triangles.vertices.is_empty() { [Vec2::ZERO; 2] } else { extent };
            Triangles { extent, ..Triangles::new(device, drawing, cast_slice(&triangles.vertices), &triangles.indices) }
        });
    }

    pub(crate) fn extent(&self, drawing: &Arc<Drawing>) -> [Vec2; 2] {
        self.0.get(&Arc::as_ptr(drawing).addr()).map(|triangles| triangles.extent).unwrap_or_default()
    }

    pub(crate) fn draw<T>(&self, pass: &mut wgpu::RenderPass<'_>, source: &Arc<T>, instances: u32) {
        let uploaded = self.0.get(&Arc::as_ptr(source).addr());
        if let Some(triangles) = uploaded.filter(|triangles| triangles.count > 0 && triangles.vertices.size() > 0) {
            pass.set_vertex_buffer(1, triangles.vertices.slice(..));
            pass.set_index_buffer(triangles.indices.slice(..), wgpu::IndexFormat::Uint32);
            pass.draw_indexed(0..triangles.count, 0, 0..instances);
        }
    }

    pub(crate) fn trim(&mut self) {
        self.0.retain(|_, triangles| triangles.source.strong_count() > 0);
    }
}

impl Triangles {
    fn new<T: Any>(device: &wgpu::Device, source: &Arc<T>, vertices: &[u8], indices: &[u32]) -> Self {
        let buffer =
            |contents, usage| device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage });
        Self {
            source: Arc::<T>::downgrade(source),
            vertices: buffer(vertices, wgpu::BufferUsages::VERTEX),
            indices: buffer(cast_slice(indices), wgpu::BufferUsages::INDEX),
            count: indices.len() as u32,
            extent: [Vec2::ZERO; 2],
        }
    }
}
