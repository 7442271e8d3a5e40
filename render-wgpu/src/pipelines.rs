//! Builds the render pipeline for each kind of batch when it is first needed, so that the first frame waits for few.

use std::collections::HashMap;
use std::mem::{self, Discriminant};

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

const SHAPES: &str = include_str!("shaders/shapes.wgsl");
const PARTICLES: &str = include_str!("shaders/particles.wgsl");
const PATHS: &str = include_str!("shaders/paths.wgsl");
const SOLIDS: &str = include_str!("shaders/solids.wgsl");
const COPY: &str = include_str!("shaders/copy.wgsl");

/// The pipelines, with the bindings that they share.
pub(crate) struct Pipelines {
    format: wgpu::TextureFormat,
    built: HashMap<Discriminant<Kind>, RenderPipeline>,
    /// The shaders that have been compiled, by their source.
    shaders: HashMap<&'static str, ShaderModule>,
    target_buffer: wgpu::Buffer,
    target_layout: BindGroupLayout,
    target_group: BindGroup,
    source_layout: BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl Pipelines {
    /// Makes the bindings for drawing on textures of one format.
    pub(crate) fn new(device: &Device, format: wgpu::TextureFormat) -> Self {
        let target_layout = target_layout(device);
        let target_buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("target"),
            size: size_of::<TargetUniform>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let smooth = wgpu::FilterMode::Linear;
        let sampler = wgpu::SamplerDescriptor { mag_filter: smooth, min_filter: smooth, ..Default::default() };
        Self {
            format,
            built: HashMap::new(),
            shaders: HashMap::new(),
            target_group: bind_group(device, &target_layout, [target_buffer.as_entire_binding()]),
            target_buffer,
            target_layout,
            source_layout: source_layout(device),
            sampler: device.create_sampler(&sampler),
        }
    }

    /// Returns the pipeline that draws batches of a kind.
    pub(crate) fn for_kind(&mut self, device: &Device, kind: Kind) -> &RenderPipeline {
        self.built.entry(mem::discriminant(&kind)).or_insert_with(|| {
            let recipe = Recipe::of(kind);
            let shader =
                self.shaders.entry(recipe.shader).or_insert_with(|| compile_shader(device, recipe.shader, self.format));
            let source_layout = (recipe.shader == COPY).then_some(&self.source_layout);
            recipe.build(device, shader, &[Some(&self.target_layout), source_layout], self.format)
        })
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
        let resources = [wgpu::BindingResource::TextureView(&view), wgpu::BindingResource::Sampler(&self.sampler)];
        bind_group(device, &self.source_layout, resources)
    }
}

/// All that sets one pipeline apart.
#[derive(Clone, Copy)]
struct Recipe {
    /// The shader's source, which has only one entry point for vertices.
    shader: &'static str,
    fragment_entry: &'static str,
    buffers: &'static [Option<VertexBufferLayout<'static>>],
    blend: Option<BlendState>,
    cull_mode: Option<wgpu::Face>,
}

impl Recipe {
    fn of(kind: Kind) -> Self {
        let shapes = |fragment_entry| Self {
            shader: SHAPES,
            fragment_entry,
            buffers: &[Some(ShapeInstance::LAYOUT)],
            blend: Some(BlendState::ALPHA_BLENDING),
            cull_mode: None,
        };
        let sheets = |entry| Self { shader: COPY, buffers: &[Some(CopyInstance::LAYOUT)], ..shapes(entry) };
        match kind {
            Kind::Interiors => Self { blend: None, ..shapes("interiors") },
            Kind::Veils => shapes("interiors"),
            Kind::Boxes => shapes("boxes"),
            Kind::Stars => shapes("stars"),
            Kind::Hearts => shapes("hearts"),
            Kind::Flowers => shapes("flowers"),
            Kind::Arcs => shapes("arcs"),
            Kind::Bursts => Self { shader: PARTICLES, buffers: &[Some(BurstInstance::LAYOUT)], ..shapes("particles") },
            Kind::Drawing(_) => Self {
                shader: PATHS,
                buffers: &[Some(PathInstance::LAYOUT), Some(PathVertex::LAYOUT)],
                ..shapes("paths")
            },
            Kind::Solid(_) => Self {
                shader: SOLIDS,
                buffers: &[Some(SolidInstance::LAYOUT), Some(MESH_VERTEX_LAYOUT)],
                cull_mode: Some(wgpu::Face::Back),
                ..shapes("solids")
            },
            Kind::Copies(_) => Self { blend: None, ..sheets("copies") },
            Kind::Fades(_) => sheets("copies"),
            Kind::Stretches(_) => sheets("stretches"),
        }
    }

    fn build(
        self,
        device: &Device,
        shader: &ShaderModule,
        groups: &[Option<&BindGroupLayout>],
        format: wgpu::TextureFormat,
    ) -> RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: groups,
            ..Default::default()
        });
        let target = wgpu::ColorTargetState { format, blend: self.blend, write_mask: wgpu::ColorWrites::ALL };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.fragment_entry),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: shader,
                entry_point: None,
                compilation_options: wgpu::PipelineCompilationOptions::default(),
                buffers: self.buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module: shader,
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
fn compile_shader(device: &Device, own_source: &str, format: wgpu::TextureFormat) -> ShaderModule {
    let constant = format!("const WANTS_LINEAR: bool = {};\n", format.is_srgb());
    let whole_source = [&constant, include_str!("shaders/common.wgsl"), own_source].concat();
    let source = wgpu::ShaderSource::Wgsl(whole_source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
}

fn target_layout(device: &Device) -> BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    layout(device, [uniform], wgpu::ShaderStages::VERTEX_FRAGMENT)
}

fn source_layout(device: &Device) -> BindGroupLayout {
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    layout(device, [texture, sampler], wgpu::ShaderStages::FRAGMENT)
}

/// Makes the layout of some bindings, which are numbered from 0.
fn layout(
    device: &Device,
    types: impl IntoIterator<Item = wgpu::BindingType>,
    visibility: wgpu::ShaderStages,
) -> BindGroupLayout {
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn bind_group<'a>(
    device: &Device,
    layout: &BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries: Vec<_> = (0..).zip(resources).map(entry).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
