//! Packs a frame's items into instance data, and into as few draw calls as their order allows.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::Pod;
use huebox_core::ports::frame::{Burst, Drawing, Form, Item, Mesh, Shape};

use crate::pipelines::{BurstInstance, PathInstance, ShapeInstance, SolidInstance};
use crate::silhouette;

/// A run of items that one draw call draws.
pub(crate) struct Batch<'a> {
    pub(crate) kind: Kind<'a>,
    /// Where its instances lie in the packed data.
    pub(crate) bytes: Range<u64>,
    pub(crate) count: u32,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    Boxes,
    Figures,
    Particles,
    Drawing(&'a Arc<Drawing>),
    Solid(&'a Arc<Mesh>),
}

impl PartialEq for Kind<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Drawing(a), Self::Drawing(b)) => Arc::ptr_eq(a, b),
            (Self::Solid(a), Self::Solid(b)) => Arc::ptr_eq(a, b),
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

pub(crate) fn pack<'a>(items: &'a [Item], scale: f32, data: &mut Vec<u8>) -> Vec<Batch<'a>> {
    let mut packer = Packer { data, batches: Vec::new() };
    for item in items {
        match item {
            Item::Shape(shape) => packer.shape(shape),
            Item::Drawing(placed) => {
                packer.push(
                    Kind::Drawing(&placed.drawing),
                    PathInstance { transform: placed.transform, tint: placed.tint.0 },
                );
            }
            Item::Solid(solid) => {
                packer.push(
                    Kind::Solid(&solid.mesh),
                    SolidInstance { transform: solid.transform, light: solid.light, colour: solid.colour.0 },
                );
                silhouette::outline(solid, scale).for_each(|line| packer.shape(&line));
            }
            Item::Burst(burst) => packer.push(
                Kind::Particles,
                BurstInstance {
                    origin: burst.origin,
                    flight: [burst.age, burst.reach, burst.fall, burst.radius],
                    kind: [burst.seed, burst.count.min(Burst::MOST), burst.confetti.into()],
                    colour: burst.colour.0,
                },
            ),
        }
    }
    packer.batches
}

struct Packer<'a, 'd> {
    data: &'d mut Vec<u8>,
    batches: Vec<Batch<'a>>,
}

impl<'a> Packer<'a, '_> {
    fn shape(&mut self, shape: &Shape) {
        let form = match shape.form {
            Form::Box => [0.0; 3],
            Form::Star { points, inner } => [1.0, points.into(), inner],
            Form::Heart => [2.0, 0.0, 0.0],
            Form::Flower { petals } => [3.0, petals.into(), 0.0],
            Form::Arc { sweep } => [4.0, 0.0, sweep],
        };
        let instance = ShapeInstance {
            centre_half: [shape.centre, shape.half],
            axes: shape.axes,
            edge: [shape.round, shape.outline, shape.blur],
            form,
            fill: shape.fill.map(|colour| colour.0),
        };
        self.push(if shape.form == Form::Box { Kind::Boxes } else { Kind::Figures }, instance);
    }

    fn push(&mut self, kind: Kind<'a>, instance: impl Pod) {
        let start = self.data.len() as u64;
        self.data.extend_from_slice(bytemuck::bytes_of(&instance));
        let end = self.data.len() as u64;
        match self.batches.last_mut().filter(|last| last.kind == kind) {
            Some(last) => (last.bytes.end, last.count) = (end, last.count + 1),
            None => self.batches.push(Batch { kind, bytes: start..end, count: 1 }),
        }
    }
}
