//! Packs a frame's items into instance data, and into as few draw calls as their order allows.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, bytes_of};
use foldhash::quality::FixedState;
use glam::Vec2;
use huebox_core::ports::frame::{Burst, Colour, Drawing, Form, Frame, Item, Mesh, Shape, Text};

use crate::damage::Tiles;
use crate::panoramas::Panoramas;
use crate::patch::Patch;
use crate::pipelines::{BurstInstance, CopyInstance, PathInstance, ShapeInstance, SolidInstance};
use crate::retained::Retained;
use crate::{cover, silhouette};

pub(crate) struct Packed<'a> {
    /// It starts with one flat box of the background's colour.
    pub(crate) data: Vec<u8>,
    pub(crate) layers: Vec<PackedLayer<'a>>,
    pub(crate) tiles: Tiles,
}

#[derive(Default)]
pub(crate) struct PackedLayer<'a> {
    pub(crate) clip: Patch,
    pub(crate) batches: Vec<Batch<'a>>,
    /// What each text is clipped to.
    pub(crate) texts: Vec<Patch>,
}

/// A run of instances that one draw call can draw.
pub(crate) struct Batch<'a> {
    pub(crate) kind: Kind<'a>,
    /// Where its instances lie in the packed data.
    bytes: Range<u64>,
    bounds: Vec<Patch>,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind<'a> {
    /// The opaque interiors of boxes.
    Flats,
    Boxes,
    Figures,
    Particles,
    Drawing(&'a Arc<Drawing>),
    Solid(&'a Arc<Mesh>),
    /// By its key.
    Panorama(u64),
}

impl Kind<'_> {
    fn identity(self) -> (std::mem::Discriminant<Self>, u64) {
        let source = match self {
            Self::Drawing(drawing) => Arc::as_ptr(drawing).addr() as u64,
            Self::Solid(mesh) => Arc::as_ptr(mesh).addr() as u64,
            Self::Panorama(key) => key,
            _ => 0,
        };
        (std::mem::discriminant(&self), source)
    }
}

impl Batch<'_> {
    /// The bytes and the count of its instances, from the first that meets a patch to the last.
    pub(crate) fn part_in(&self, patch: Patch) -> Option<(Range<u64>, u32)> {
        let meets = |bounds: &Patch| bounds.meets(patch);
        let (first, end) =
            (self.bounds.iter().position(meets)? as u64, self.bounds.iter().rposition(meets)? as u64 + 1);
        let stride = (self.bytes.end - self.bytes.start) / self.bounds.len() as u64;
        Some((self.bytes.start + first * stride..self.bytes.start + end * stride, (end - first) as u32))
    }
}

pub(crate) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// All of the frame's drawings, meshes and panoramas must be on the device already.
pub(crate) fn pack<'a>(frame: &'a Frame, target: Patch, retained: &Retained, panoramas: &Panoramas) -> Packed<'a> {
    let (scale, background) = (frame.scale, backdrop(frame.background));
    let mut packer = Packer {
        packed: Packed { data: bytes_of(&background).to_vec(), layers: Vec::new(), tiles: Tiles::new(target) },
        layer: PackedLayer::default(),
        covers: covers(frame, target),
        scale,
    };
    packer.packed.tiles.note(target, hash((frame.background.0, scale.to_bits())));
    let mut number = 0;
    for layer in &frame.layers {
        packer.layer.clip = cover::layer(layer, scale, target);
        for item in &layer.items {
            packer.covers.pop_if(|(cover, _)| *cover == number);
            packer.item(item, retained, panoramas);
            number += 1;
        }
        layer.texts.iter().for_each(|text| packer.text(text));
        packer.packed.layers.push(std::mem::take(&mut packer.layer));
    }
    packer.packed
}

/// The patches that hide all that is under them, each with its item's number, from front to back.
fn covers(frame: &Frame, target: Patch) -> Vec<(usize, Patch)> {
    let items = frame.layers.iter().flat_map(|layer| layer.items.iter().map(move |item| (layer, item)));
    let hidden = |(number, (layer, item)): (usize, (_, &Item))| {
        let patch = match item {
            Item::Shape(shape) if cover::is_opaque(shape) => cover::interior(shape, frame.scale)?,
            Item::Panorama(panorama) => cover::panorama(panorama, frame.scale),
            _ => return None,
        };
        Some((number, patch.overlap(cover::layer(layer, frame.scale, target))))
    };
    let mut covers: Vec<_> = items.enumerate().filter_map(hidden).collect();
    covers.reverse();
    covers
}

fn backdrop(colour: Colour) -> ShapeInstance {
    let (centre, half, axes) = ([0.0; 2], [1e6; 2], [[1.0, 0.0], [0.0, 1.0]]);
    let shape = Shape { form: Form::Box, centre, half, axes, round: 0.0, fill: [colour; 2], outline: 0.0, blur: 0.0 };
    instance(&shape)
}

fn instance(shape: &Shape) -> ShapeInstance {
    let form = match shape.form {
        Form::Box => [0.0; 3],
        Form::Star { points, inner } => [1.0, points.into(), inner],
        Form::Heart => [2.0, 0.0, 0.0],
        Form::Flower { petals } => [3.0, petals.into(), 0.0],
        Form::Arc { sweep } => [4.0, 0.0, sweep],
    };
    ShapeInstance {
        centre_half: [shape.centre, shape.half],
        axes: shape.axes,
        edge: [shape.round, shape.outline, shape.blur],
        form,
        fill: shape.fill.map(|colour| colour.0),
        part: [[f32::MIN; 2], [f32::MAX; 2]],
    }
}

struct Packer<'a> {
    packed: Packed<'a>,
    layer: PackedLayer<'a>,
    /// Those of the items that are still to come.
    covers: Vec<(usize, Patch)>,
    scale: f32,
}

impl<'a> Packer<'a> {
    fn item(&mut self, item: &'a Item, retained: &Retained, panoramas: &Panoramas) {
        match item {
            Item::Shape(shape) => self.shape(shape),
            Item::Drawing(placed) => {
                let bounds = cover::drawing(placed, retained.extent(&placed.drawing), self.scale);
                self.add(
                    Kind::Drawing(&placed.drawing),
                    PathInstance { transform: placed.transform, tint: placed.tint.0 },
                    bounds,
                );
            }
            Item::Solid(solid) => {
                let outline: Vec<_> = silhouette::outline(solid, self.scale).collect();
                let bounds = outline.iter().map(|line| cover::shape(line, self.scale)).reduce(Patch::joined);
                let instance = SolidInstance { transform: solid.transform, light: solid.light, colour: solid.colour.0 };
                self.add(Kind::Solid(&solid.mesh), instance, bounds.unwrap_or_default());
                outline.iter().for_each(|line| self.shape(line));
            }
            Item::Burst(burst) => {
                let instance = BurstInstance {
                    origin: burst.origin,
                    flight: [burst.age, burst.reach, burst.fall, burst.radius],
                    kind: [burst.seed, burst.count.min(Burst::MOST), burst.confetti.into()],
                    colour: burst.colour.0,
                };
                self.add(Kind::Particles, instance, cover::burst(burst, self.scale));
            }
            Item::Panorama(panorama) => {
                let whole = cover::panorama(panorama, self.scale);
                let (key, seen) = (Panoramas::key(panorama, self.scale), whole.overlap(self.layer.clip));
                let corner = whole.min + panoramas.corner(key);
                let [min, max, corner] = [seen.min, seen.max, corner].map(|pixel| pixel.as_vec2().to_array());
                self.add(Kind::Panorama(key), CopyInstance { bounds: [min, max], corner }, seen);
            }
        }
    }

    /// A software driver pays for every pixel, so a big box is cut up, and what is hidden or hollow is left out.
    fn shape(&mut self, shape: &Shape) {
        let (whole, bounds) = (instance(shape), cover::shape(shape, self.scale));
        let Some(interior) = cover::interior(shape, self.scale) else {
            return self.add(if shape.form == Form::Box { Kind::Boxes } else { Kind::Figures }, whole, bounds);
        };
        self.note(bounds, bytes_of(&whole));
        let covers = self.covers.iter().map(|(_, cover)| cover.overlap(bounds));
        let hidden = covers.max_by_key(|cover| cover.area()).unwrap_or_default();
        let rim = bounds.without(hidden).flat_map(|piece| piece.without(interior)).map(|piece| (Kind::Boxes, piece));
        let kind = if cover::is_opaque(shape) { Kind::Flats } else { Kind::Boxes };
        let fill = interior.without(hidden).filter(|_| shape.outline <= 0.0).map(|piece| (kind, piece));
        let (centre, stretch) = (Vec2::from(shape.centre), Vec2::new(shape.axes[0][0], shape.axes[1][1]));
        for (kind, piece) in rim.chain(fill) {
            let part = [piece.min, piece.max].map(|pixel| ((pixel.as_vec2() / self.scale - centre) / stretch).into());
            self.push(kind, ShapeInstance { part, ..whole }, piece);
        }
    }

    fn text(&mut self, text: &Text) {
        let (bounds, Text { area, size, weight, colour, align, wrap, .. }) = (cover::text(text, self.scale), text);
        let numbers = [area.min[0], area.min[1], area.max[0], area.max[1], *size].map(f32::to_bits);
        self.note(bounds, (&text.text, numbers, weight, colour.0, align, wrap));
        self.layer.texts.push(bounds.overlap(self.layer.clip));
    }

    fn add(&mut self, kind: Kind<'a>, instance: impl Pod, bounds: Patch) {
        self.note(bounds, (kind.identity(), bytes_of(&instance)));
        self.push(kind, instance, bounds);
    }

    fn note(&mut self, bounds: Patch, what: impl Hash) {
        let seen = bounds.overlap(self.layer.clip);
        self.packed.tiles.note(seen, hash((seen, what)));
    }

    fn push(&mut self, kind: Kind<'a>, instance: impl Pod, bounds: Patch) {
        if !bounds.meets(self.layer.clip) {
            return;
        }
        let start = self.packed.data.len() as u64;
        self.packed.data.extend_from_slice(bytes_of(&instance));
        let end = self.packed.data.len() as u64;
        match self.layer.batches.last_mut().filter(|last| last.kind.identity() == kind.identity()) {
            Some(last) => {
                last.bytes.end = end;
                last.bounds.push(bounds);
            }
            None => self.layer.batches.push(Batch { kind, bytes: start..end, bounds: vec![bounds] }),
        }
    }
}
