//! The data that the shaders read. Each struct matches one in `shaders/`, field for field, and is explained there.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use huebox_core::ports::frame::{Burst, Form, Placed, Shape, Solid};
use wgpu::{VertexAttribute, VertexBufferLayout, VertexStepMode, vertex_attr_array};

use crate::patch::Patch;

/// The vertex buffer that holds a batch's instances.
pub(crate) const INSTANCE_SLOT: u32 = 0;
/// The vertex buffer that holds a drawing's or a mesh's vertices.
pub(crate) const VERTEX_SLOT: u32 = 1;
/// A quad is two triangles, whose corners a shader works out from their numbers.
pub(crate) const VERTICES_IN_A_QUAD: u32 = 6;

/// `Target` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct TargetUniform {
    size: [f32; 2],
    scale: f32,
    padding: f32,
}

impl TargetUniform {
    pub(crate) fn new(texture: &wgpu::Texture, scale: f32) -> Self {
        let size = [texture.width() as f32, texture.height() as f32];
        Self { size, scale, padding: 0.0 }
    }
}

/// `Shape` in `shapes.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct ShapeInstance {
    centre: [f32; 2],
    half: [f32; 2],
    axes: [[f32; 2]; 2],
    corner_radius: f32,
    outline: f32,
    blur: f32,
    form: FormData,
    top_colour: [u8; 4],
    bottom_colour: [u8; 4],
    part_min: [f32; 2],
    part_max: [f32; 2],
}

/// The numbers of a shape's form, which the shader reads as one vector.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct FormData {
    /// A star's points, or a flower's petals.
    count: f32,
    /// A star's inner radius, or an arc's sweep.
    fraction: f32,
}

impl FormData {
    fn of(form: Form) -> Self {
        match form {
            Form::Box | Form::Heart => Self { count: 0.0, fraction: 0.0 },
            Form::Star { points, inner } => Self { count: points.into(), fraction: inner },
            Form::Flower { petals } => Self { count: petals.into(), fraction: 0.0 },
            Form::Arc { sweep } => Self { count: 0.0, fraction: sweep },
        }
    }
}

impl ShapeInstance {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_instance::<Self>(&vertex_attr_array![
        0 => Float32x2, // centre
        1 => Float32x2, // half
        2 => Float32x4, // axes
        3 => Float32, // corner_radius
        4 => Float32, // outline
        5 => Float32, // blur
        6 => Float32x2, // form
        7 => Unorm8x4, // top_colour
        8 => Unorm8x4, // bottom_colour
        9 => Float32x2, // part_min
        10 => Float32x2, // part_max
    ]);

    /// Returns an instance that draws the whole of a shape.
    pub(crate) fn of(shape: &Shape) -> Self {
        let [top_colour, bottom_colour] = shape.fill;
        Self {
            centre: shape.centre,
            half: shape.half,
            axes: shape.axes,
            corner_radius: shape.round,
            outline: shape.outline,
            blur: shape.blur,
            form: FormData::of(shape.form),
            top_colour: top_colour.0,
            bottom_colour: bottom_colour.0,
            part_min: [f32::MIN; 2],
            part_max: [f32::MAX; 2],
        }
    }

    /// Returns an instance that draws only the part between two corners, which are in the shape's own units.
    pub(crate) fn cut_to(self, min: Vec2, max: Vec2) -> Self {
        Self { part_min: min.into(), part_max: max.into(), ..self }
    }
}

/// `Copy` in `copy.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct CopyInstance {
    min: [f32; 2],
    max: [f32; 2],
    source_origin: [f32; 2],
    source_size: [f32; 2],
    opacity: f32,
}

impl CopyInstance {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_instance::<Self>(&vertex_attr_array![
        0 => Float32x2, // min
        1 => Float32x2, // max
        2 => Float32x2, // source_origin
        3 => Float32x2, // source_size
        4 => Float32, // opacity
    ]);

    /// Returns an instance that draws the whole of a source between two corners.
    pub(crate) fn new(min: Vec2, max: Vec2, opacity: f32) -> Self {
        Self { min: min.into(), max: max.into(), source_origin: min.into(), source_size: (max - min).into(), opacity }
    }

    /// Returns an instance that draws only some of those pixels.
    pub(crate) fn cut_to(self, drawn: Patch) -> Self {
        Self { min: drawn.min.as_vec2().into(), max: drawn.max.as_vec2().into(), ..self }
    }
}

/// `Vertex` in `paths.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PathVertex {
    pub(crate) point: [f32; 2],
    pub(crate) normal: [f32; 2],
    pub(crate) side: f32,
    pub(crate) half_width: f32,
    pub(crate) colour: [u8; 4],
}

impl PathVertex {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_vertex::<Self>(&vertex_attr_array![
        0 => Float32x2, // point
        1 => Float32x2, // normal
        2 => Float32, // side
        3 => Float32, // half_width
        4 => Unorm8x4, // colour
    ]);
}

/// `Camera` in `paths.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct PathInstance {
    transform: [[f32; 3]; 3],
    tint: [u8; 4],
}

impl PathInstance {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_instance::<Self>(&vertex_attr_array![
        5 => Float32x3, // the transform's x
        6 => Float32x3, // the transform's y
        7 => Float32x3, // the transform's origin
        8 => Unorm8x4, // tint
    ]);

    pub(crate) fn of(placed: &Placed) -> Self {
        Self { transform: placed.transform, tint: placed.tint.0 }
    }
}

/// `Burst` in `particles.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct BurstInstance {
    origin: [f32; 2],
    age: f32,
    reach: f32,
    fall: f32,
    radius: f32,
    seed: u32,
    count: u32,
    is_confetti: u32,
    colour: [u8; 4],
}

impl BurstInstance {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_instance::<Self>(&vertex_attr_array![
        0 => Float32x2, // origin
        1 => Float32, // age
        2 => Float32, // reach
        3 => Float32, // fall
        4 => Float32, // radius
        5 => Uint32, // seed
        6 => Uint32, // count
        7 => Uint32, // is_confetti
        8 => Unorm8x4, // colour
    ]);

    pub(crate) fn of(burst: &Burst) -> Self {
        Self {
            origin: burst.origin,
            age: burst.age,
            reach: burst.reach,
            fall: burst.fall,
            radius: burst.radius,
            seed: burst.seed,
            count: burst.count.min(Burst::MOST),
            is_confetti: burst.confetti.into(),
            colour: burst.colour.0,
        }
    }
}

/// `Vertex` in `solids.wgsl`, which is a vertex of a mesh just as the frame holds it.
pub(crate) const MESH_VERTEX_LAYOUT: VertexBufferLayout<'static> = per_vertex::<[[f32; 3]; 2]>(&vertex_attr_array![
    0 => Float32x3, // point
    1 => Float32x3, // normal
]);

/// `Solid` in `solids.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct SolidInstance {
    transform: [[f32; 3]; 4],
    light: [f32; 3],
    colour: [u8; 4],
}

impl SolidInstance {
    pub(crate) const LAYOUT: VertexBufferLayout<'static> = per_instance::<Self>(&vertex_attr_array![
        2 => Float32x3, // the transform's x
        3 => Float32x3, // the transform's y
        4 => Float32x3, // the transform's z
        5 => Float32x3, // the transform's origin
        6 => Float32x3, // light
        7 => Unorm8x4, // colour
    ]);

    pub(crate) fn of(solid: &Solid) -> Self {
        Self { transform: solid.transform, light: solid.light, colour: solid.colour.0 }
    }
}

const fn per_instance<T>(attributes: &'static [VertexAttribute]) -> VertexBufferLayout<'static> {
    VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode: VertexStepMode::Instance, attributes }
}

const fn per_vertex<T>(attributes: &'static [VertexAttribute]) -> VertexBufferLayout<'static> {
    VertexBufferLayout { array_stride: size_of::<T>() as u64, step_mode: VertexStepMode::Vertex, attributes }
}
