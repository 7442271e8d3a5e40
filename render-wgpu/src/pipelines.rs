//! Builds a render pipeline for each kind of batch.

use wgpu::{BindGroup, BindGroupLayout, BlendState, Device, RenderPipeline, ShaderModule, VertexBufferLayout};

use crate::batch::Kind;
use crate::shader_data::{
    BurstInstance, CopyInstance, MESH_VERTEX_LAYOUT, PathInstance, PathVertex, ShapeInstance, SolidInstance,
    TargetUniform,
};

/// The bind group that tells every shader of the texture that is being drawn on.
pub(crate) const TARGET_GROUP: u32 = 0;
/// The bind group that holds the pixels which `copy.wgsl` copies.
pub(crate) const SOURCE_GROUP: u32 = 1;
/// The vertex buffer that holds a batch's instances.
pub(crate) const INSTANCE_SLOT: u32 = 0;
/// The vertex buffer that holds a drawing's or a mesh's vertices.
pub(crate) const VERTEX_SLOT: u32 = 1;

/// The pipelines, with the bindings that they share.
pub(crate) struct Pipelines {
    interiors: RenderPipeline,
    boxes: RenderPipeline,
    figures: RenderPipeline,
    particles: RenderPipeline,
    paths: RenderPipeline,
    solids: RenderPipeline,
    copies: RenderPipeline,
    target_buffer: wgpu::Buffer,
    target_group: BindGroup,
    source_layout: BindGroupLayout,
}

impl Pipelines {
    /// Builds the pipelines for drawing on textures of one format.
    pub(crate) fn new(device: &Device, format: wgpu::TextureFormat) -> Self {
        let target_layout = target_layout(device);
        let source_layout = source_layout(device);
        let target_buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("target"),
            size: size_of::<TargetUniform>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let target_group = bind_group(device, &target_layout, target_buffer.as_entire_binding());

        let shapes_shader = compile_shader(device, include_str!("shaders/shapes.wgsl"));
        let particles_shader = compile_shader(device, include_str!("shaders/particles.wgsl"));
        let paths_shader = compile_shader(device, include_str!("shaders/paths.wgsl"));
        let solids_shader = compile_shader(device, include_str!("shaders/solids.wgsl"));
        let copy_shader = compile_shader(device, include_str!("shaders/copy.wgsl"));

        // Each pipeline is described by how it differs from the one for boxes.
        let boxes = Recipe {
            format,
            shader: &shapes_shader,
            fragment_entry: "boxes",
            groups: &[Some(&target_layout)],
            buffers: &[Some(ShapeInstance::LAYOUT)],
            blend: Some(BlendState::ALPHA_BLENDING),
            cull_mode: None,
        };
        let interiors = Recipe { fragment_entry: "interiors", blend: None, ..boxes };
        let figures = Recipe { fragment_entry: "figures", ..boxes };
        let particles = Recipe {
            shader: &particles_shader,
            fragment_entry: "particles",
            buffers: &[Some(BurstInstance::LAYOUT)],
            ..boxes
        };
        let paths = Recipe {
            shader: &paths_shader,
            fragment_entry: "paths",
            buffers: &[Some(PathInstance::LAYOUT), Some(PathVertex::LAYOUT)],
            ..boxes
        };
        let solids = Recipe {
            shader: &solids_shader,
            fragment_entry: "solids",
            buffers: &[Some(SolidInstance::LAYOUT), Some(MESH_VERTEX_LAYOUT)],
            cull_mode: Some(wgpu::Face::Back),
            ..boxes
        };
        let copies = Recipe {
            shader: &copy_shader,
            fragment_entry: "copies",
            groups: &[Some(&target_layout), Some(&source_layout)],
            buffers: &[Some(CopyInstance::LAYOUT)],
            blend: None,
            ..boxes
        };

        Self {
            interiors: interiors.build(device),
            boxes: boxes.build(device),
            figures: figures.build(device),
            particles: particles.build(device),
            paths: paths.build(device),
            solids: solids.build(device),
            copies: copies.build(device),
            target_buffer,
            target_group,
            source_layout,
        }
    }

    /// Returns the pipeline that draws batches of a kind.
    pub(crate) fn for_kind(&self, kind: Kind<'_>) -> &RenderPipeline {
        match kind {
            Kind::Interiors => &self.interiors,
            Kind::Boxes => &self.boxes,
            Kind::Figures => &self.figures,
            Kind::Bursts => &self.particles,
            Kind::Drawing(_) => &self.paths,
            Kind::Solid(_) => &self.solids,
            Kind::Panorama(_) => &self.copies,
        }
    }

    /// Tells the shaders of the texture that the next pass draws on, and of the pixels in one of its frame's units.
    pub(crate) fn set_target(&self, queue: &wgpu::Queue, texture: &wgpu::Texture, scale: f32) {
        let uniform = TargetUniform::new(texture, scale);
        queue.write_buffer(&self.target_buffer, 0, bytemuck::bytes_of(&uniform));
    }

    /// Returns what a pass must bind as the [`TARGET_GROUP`].
    pub(crate) fn target_group(&self) -> &BindGroup {
        &self.target_group
    }

    /// Returns what a pass must bind as the [`SOURCE_GROUP`] to copy from a texture.
    pub(crate) fn source_group(&self, device: &Device, texture: &wgpu::Texture) -> BindGroup {
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        bind_group(device, &self.source_layout, wgpu::BindingResource::TextureView(&view))
    }
}

/// All that a pipeline is built from.
#[derive(Clone, Copy)]
struct Recipe<'a> {
    format: wgpu::TextureFormat,
    /// It has only one entry point for vertices.
    shader: &'a ShaderModule,
    fragment_entry: &'a str,
    groups: &'a [Option<&'a BindGroupLayout>],
    buffers: &'a [Option<VertexBufferLayout<'a>>],
    blend: Option<BlendState>,
    cull_mode: Option<wgpu::Face>,
}

impl Recipe<'_> {
    fn build(self, device: &Device) -> RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: self.groups,
            ..Default::default()
        });
        let target =
            wgpu::ColorTargetState { format: self.format, blend: self.blend, write_mask: wgpu::ColorWrites::ALL };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.fragment_entry),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: None,
                compilation_options: wgpu::PipelineCompilationOptions::default(),
                buffers: self.buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some(self.fragment_entry),
                compilation_options: wgpu::PipelineCompilationOptions::default(),
                targets: &[Some(target)],
            }),
            primitive: wgpu::PrimitiveState {
                front_face: wgpu::FrontFace::Cw,
                cull_mode: self.cull_mode,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: wgpu::MultisampleState::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

/// Compiles a shader, with `common.wgsl` put before it.
fn compile_shader(device: &Device, own_source: &str) -> ShaderModule {
    let whole_source = [include_str!("shaders/common.wgsl"), own_source].concat();
    let source = wgpu::ShaderSource::Wgsl(whole_source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

fn target_layout(device: &Device) -> BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    layout_of_one_binding(device, uniform, wgpu::ShaderStages::VERTEX_FRAGMENT)
}

fn source_layout(device: &Device) -> BindGroupLayout {
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: false },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    layout_of_one_binding(device, texture, wgpu::ShaderStages::FRAGMENT)
}

fn layout_of_one_binding(device: &Device, ty: wgpu::BindingType, visibility: wgpu::ShaderStages) -> BindGroupLayout {
    let entry = wgpu::BindGroupLayoutEntry { binding: 0, visibility, ty, count: None };
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &[entry] })
}

fn bind_group(device: &Device, layout: &BindGroupLayout, resource: wgpu::BindingResource<'_>) -> BindGroup {
    let entry = wgpu::BindGroupEntry { binding: 0, resource };
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &[entry] })
}
