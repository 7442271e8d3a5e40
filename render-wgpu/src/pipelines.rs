//! The render pipelines, and the data that each one reads.

use bytemuck::{Pod, Zeroable};
use wgpu::{VertexAttribute, VertexBufferLayout, VertexStepMode, vertex_attr_array};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct ShapeInstance {
    pub(crate) centre_half: [[f32; 2]; 2],
    pub(crate) axes: [[f32; 2]; 2],
    pub(crate) edge: [f32; 3],
    pub(crate) form: [f32; 3],
    pub(crate) fill: [[u8; 4]; 2],
    pub(crate) part: [[f32; 2]; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct CopyInstance {
    pub(crate) bounds: [[f32; 2]; 2],
    pub(crate) corner: [f32; 2],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PathVertex {
    pub(crate) point: [f32; 2],
    pub(crate) normal: [f32; 2],
    pub(crate) side_width: [f32; 2],
    pub(crate) colour: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PathInstance {
    pub(crate) transform: [[f32; 3]; 3],
    pub(crate) tint: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct BurstInstance {
    pub(crate) origin: [f32; 2],
    pub(crate) flight: [f32; 4],
    pub(crate) kind: [u32; 3],
    pub(crate) colour: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct SolidInstance {
    pub(crate) transform: [[f32; 3]; 4],
    pub(crate) light: [f32; 3],
    pub(crate) colour: [u8; 4],
}

const MESH: &[VertexAttribute] = &vertex_attr_array![0 => Float32x3, 1 => Float32x3];
const SOLID: &[VertexAttribute] =
    &vertex_attr_array![2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x3, 6 => Float32x3, 7 => Unorm8x4];
const SHAPE: &[VertexAttribute] = &vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x3, 3 => Float32x3, 4 => Unorm8x4, 5 => Unorm8x4, 6 => Float32x4];
const COPY: &[VertexAttribute] = &vertex_attr_array![0 => Float32x4, 1 => Float32x2];
const PATH: &[VertexAttribute] = &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Unorm8x4];
const CAMERA: &[VertexAttribute] = &vertex_attr_array![4 => Float32x3, 5 => Float32x3, 6 => Float32x3, 7 => Unorm8x4];
const BURST: &[VertexAttribute] = &vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Uint32x3, 3 => Unorm8x4];

pub(crate) struct Pipelines {
    pub(crate) flats: wgpu::RenderPipeline,
    pub(crate) copies: wgpu::RenderPipeline,
    pub(crate) boxes: wgpu::RenderPipeline,
    pub(crate) figures: wgpu::RenderPipeline,
    pub(crate) paths: wgpu::RenderPipeline,
    pub(crate) solids: wgpu::RenderPipeline,
    pub(crate) particles: wgpu::RenderPipeline,
    /// The shaders' `Target`.
    pub(crate) target: wgpu::Buffer,
    pub(crate) bind_group: wgpu::BindGroup,
    /// The layout of what is copied from.
    pub(crate) kept: wgpu::BindGroupLayout,
}

impl Pipelines {
    pub(crate) fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let target = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("target"),
            size: size_of::<[f32; 4]>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty: wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                count: None,
            }],
        });
        let bind_group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &bindings,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: target.as_entire_binding() }],
        });
        let kept = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: false },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                count: None,
            }],
        });
        let [usual, copying] = [&[Some(&bindings)][..], &[Some(&bindings), Some(&kept)]].map(|bind_group_layouts| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts, ..Default::default() })
        });
        let (blended, opaque) = ((&usual, Some(wgpu::BlendState::ALPHA_BLENDING)), (&usual, None));
        let shader = |source: &str| {
            let source = wgpu::ShaderSource::Wgsl([include_str!("shaders/common.wgsl"), source].concat().into());
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        };
        let pipeline = |module: &wgpu::ShaderModule,
                        fragment: &str,
                        (layout, blend),
                        cull_mode,
                        buffers: &[Option<VertexBufferLayout<'_>>]| {
            let compilation_options = wgpu::PipelineCompilationOptions::default;

            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: compilation_options(),
                    buffers,
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(fragment),
                    compilation_options: compilation_options(),
                    targets: &[Some(wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL })],
                }),
                primitive: wgpu::PrimitiveState { front_face: wgpu::FrontFace::Cw, cull_mode, ..Default::default() },
                depth_stencil: None,
                multisample: wgpu::MultisampleState::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let shapes = shader(include_str!("shaders/shapes.wgsl"));
        let shape_buffers = [buffer::<ShapeInstance>(VertexStepMode::Instance, SHAPE)];
        let path_buffers = [
            buffer::<PathInstance>(VertexStepMode::Instance, CAMERA),
            buffer::<PathVertex>(VertexStepMode::Vertex, PATH),
        ];
        let burst_buffers = [buffer::<BurstInstance>(VertexStepMode::Instance, BURST)];
        let copy_buffers = [buffer::<CopyInstance>(VertexStepMode::Instance, COPY)];
        let solid_buffers = [
            buffer::<SolidInstance>(VertexStepMode::Instance, SOLID),
            buffer::<[[f32; 3]; 2]>(VertexStepMode::Vertex, MESH),
        ];
        Self {
            solids: pipeline(
                &shader(include_str!("shaders/solids.wgsl")),
                "fragment",
                blended,
                Some(wgpu::Face::Back),
                &solid_buffers,
            ),
            flats: pipeline(&shapes, "flats", opaque, None, &shape_buffers),
            boxes: pipeline(&shapes, "boxes", blended, None, &shape_buffers),
            figures: pipeline(&shapes, "figures", blended, None, &shape_buffers),
            paths: pipeline(&shader(include_str!("shaders/paths.wgsl")), "fragment", blended, None, &path_buffers),
            particles: pipeline(
                &shader(include_str!("shaders/particles.wgsl")),
                "fragment",
                blended,
                None,
                &burst_buffers,
            ),
            copies: pipeline(
                &shader(include_str!("shaders/copy.wgsl")),
                "fragment",
                (&copying, None),
                None,
                &copy_buffers,
            ),
            kept,
            target,
            bind_group,
        }
    }
}

fn buffer<T>(step_mode: VertexStepMode, attributes: &[VertexAttribute]) -> Option<VertexBufferLayout<'_>> {
    Some(VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode, attributes })
}
