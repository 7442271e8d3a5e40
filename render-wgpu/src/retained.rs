//! Triangles that stay on the device for as long as the drawing or the mesh that they came from lives.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Arc, Weak};

use bytemuck::cast_slice;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::batch::Kind;
use crate::tessellate::tessellate;

/// By the address of the source, which its weak pointer keeps from being used again.
#[derive(Default)]
pub(crate) struct Retained(HashMap<usize, Triangles>);

struct Triangles {
    source: Weak<dyn Any>,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    count: u32,
}

impl Retained {
    pub(crate) fn upload(&mut self, device: &wgpu::Device, kind: Kind<'_>) {
        match kind {
            Kind::Drawing(drawing) => self.0.entry(Arc::as_ptr(drawing).addr()).or_insert_with(|| {
                let triangles = tessellate(drawing);
                Triangles::new(device, drawing, cast_slice(&triangles.vertices), &triangles.indices)
            }),
            Kind::Solid(mesh) => self.0.entry(Arc::as_ptr(mesh).addr()).or_insert_with(|| {
                Triangles::new(device, mesh, cast_slice(&mesh.vertices), mesh.triangles.as_flattened())
            }),
            Kind::Boxes | Kind::Figures | Kind::Particles => return,
        };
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
        }
    }
}
