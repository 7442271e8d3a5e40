//! Packs a frame's items into instance data, and into as few batches as their order allows.

use std::hash::Hash;

use bytemuck::{Pod, bytes_of};
use glam::{IVec2, Vec2};
use huebox_core::ports::frame::{Colour, Form, Frame, Item, Layer, Panorama, Placed, Shape, Solid, Text};

use crate::batch::{Batch, Kind};
use crate::damage::Tiles;
use crate::hash::hash;
use crate::panorama_cache::{PanoramaCache, PanoramaKey};
use crate::patch::{FAR, Patch};
use crate::shader_data::{BurstInstance, CopyInstance, PathInstance, ShapeInstance, SolidInstance};
use crate::triangle_cache::TriangleCache;
use crate::{bounds, silhouette};

/// A frame in the form that the device draws.
pub(crate) struct PackedFrame<'a> {
    /// The bytes of every instance. The first is one box of the background's colour, which is in no batch.
    pub(crate) instance_data: Vec<u8>,
    pub(crate) layers: Vec<PackedLayer<'a>>,
    pub(crate) tiles: Tiles,
    /// The largest patch in which an item hides the background.
    pub(crate) covered: Patch,
}

#[derive(Default)]
pub(crate) struct PackedLayer<'a> {
    pub(crate) clip: Patch,
    pub(crate) batches: Vec<Batch<'a>>,
    /// What each of the layer's texts is clipped to.
    pub(crate) text_clips: Vec<Patch>,
}

/// Packs a frame for drawing on the `target`. Its drawings, meshes and panoramas must be in the caches already.
pub(crate) fn pack<'a>(
    frame: &'a Frame,
    target: Patch,
    triangles: &TriangleCache,
    panoramas: &PanoramaCache,
) -> PackedFrame<'a> {
    let mut tiles = Tiles::new(target);
    tiles.note(target, hash((frame.background.0, frame.scale.to_bits())));
    let covers = covers(frame, target);
    let covered = covers.iter().map(|cover| cover.patch).max_by_key(|patch| patch.area()).unwrap_or_default();
    let mut packer = Packer {
        scale: frame.scale,
        triangles,
        panoramas,
        instance_data: bytes_of(&background_box(frame.background)).to_vec(),
        tiles,
        layer: PackedLayer::default(),
        items_packed: 0,
        covers,
    };

    let mut layers = Vec::with_capacity(frame.layers.len());
    for layer in &frame.layers {
        layers.push(packer.pack_layer(layer, target));
    }
    PackedFrame { instance_data: packer.instance_data, layers, tiles: packer.tiles, covered }
}

fn background_box(colour: Colour) -> ShapeInstance {
    ShapeInstance::of(&Shape {
        form: Form::Box,
        centre: [0.0, 0.0],
        half: [FAR, FAR],
        axes: [[1.0, 0.0], [0.0, 1.0]],
        round: 0.0,
        fill: [colour, colour],
        outline: 0.0,
        blur: 0.0,
    })
}

/// A part of an item that hides all that is under it.
struct Cover {
    /// The item's place among all of the frame's items.
    item_number: usize,
    patch: Patch,
}

/// Returns a frame's covers, from front to back.
fn covers(frame: &Frame, target: Patch) -> Vec<Cover> {
    let mut covers = Vec::new();
    let mut item_number = 0;
    for layer in &frame.layers {
        let clip = bounds::layer(layer, frame.scale, target);
        for item in &layer.items {
            if let Some(patch) = opaque_part(item, frame.scale) {
                covers.push(Cover { item_number, patch: patch.overlap(clip) });
            }
            item_number += 1;
        }
    }
    covers.reverse();
    covers
}

fn opaque_part(item: &Item, scale: f32) -> Option<Patch> {
    match item {
        Item::Shape(shape) if bounds::is_opaque(shape) => bounds::interior(shape, scale),
        Item::Panorama(panorama) => Some(bounds::panorama(panorama, scale)),
        _ => None,
    }
}

/// A frame that is being packed, from back to front.
struct Packer<'frame, 'caches> {
    scale: f32,
    triangles: &'caches TriangleCache,
    panoramas: &'caches PanoramaCache,
    instance_data: Vec<u8>,
    tiles: Tiles,
    /// The layer that is being packed.
    layer: PackedLayer<'frame>,
    items_packed: usize,
    /// The covers of the items that are still to come, from front to back.
    covers: Vec<Cover>,
}

impl<'frame> Packer<'frame, '_> {
    fn pack_layer(&mut self, layer: &'frame Layer, target: Patch) -> PackedLayer<'frame> {
        self.layer.clip = bounds::layer(layer, self.scale, target);
        for item in &layer.items {
            // An item does not hide itself, nor any that comes after it.
            self.covers.pop_if(|cover| cover.item_number == self.items_packed);
            self.pack_item(item);
            self.items_packed += 1;
        }
        for text in &layer.texts {
            self.pack_text(text);
        }
        std::mem::take(&mut self.layer)
    }

    fn pack_item(&mut self, item: &'frame Item) {
        match item {
            Item::Shape(shape) => self.pack_shape(shape),
            Item::Drawing(placed) => self.pack_drawing(placed),
            Item::Solid(solid) => self.pack_solid(solid),
            Item::Burst(burst) => {
                self.note_and_push(Kind::Bursts, BurstInstance::of(burst), bounds::burst(burst, self.scale))
            }
            Item::Panorama(panorama) => self.pack_panorama(panorama),
        }
    }

    fn pack_shape(&mut self, shape: &Shape) {
        if let Some(interior) = bounds::interior(shape, self.scale) {
            self.pack_big_box(shape, interior);
        } else {
            let kind = if shape.form == Form::Box { Kind::Boxes } else { Kind::Figures };
            self.note_and_push(kind, ShapeInstance::of(shape), bounds::shape(shape, self.scale));
        }
    }

    /// Packs a box in pieces, and leaves out what is hidden or hollow, because a software driver pays for every pixel.
    fn pack_big_box(&mut self, shape: &Shape, interior: Patch) {
        let whole = bounds::shape(shape, self.scale);
        self.note_in_tiles(whole, bytes_of(&ShapeInstance::of(shape)));
        let hidden = self.largest_hidden_part(whole);

        for visible in whole.without(hidden) {
            for piece_of_edge in visible.without(interior) {
                self.push_piece_of_box(Kind::Boxes, shape, piece_of_edge);
            }
        }
        let is_filled = shape.outline <= 0.0;
        if is_filled {
            let kind = if bounds::is_opaque(shape) { Kind::Interiors } else { Kind::Boxes };
            for piece in interior.without(hidden) {
                self.push_piece_of_box(kind, shape, piece);
            }
        }
    }

    /// Returns the most of a patch that any one later item hides.
    fn largest_hidden_part(&self, patch: Patch) -> Patch {
        let hidden_parts = self.covers.iter().map(|cover| cover.patch.overlap(patch));
        hidden_parts.max_by_key(|part| part.area()).unwrap_or_default()
    }

    /// Adds the part of an upright box that lies in a patch.
    fn push_piece_of_box(&mut self, kind: Kind<'frame>, shape: &Shape, piece: Patch) {
        let centre = Vec2::from(shape.centre);
        let stretch = Vec2::new(shape.axes[0][0], shape.axes[1][1]);
        let in_own_units = |pixel: IVec2| (pixel.as_vec2() / self.scale - centre) / stretch;
        let instance = ShapeInstance::of(shape).cut_to(in_own_units(piece.min), in_own_units(piece.max));
        self.push_instance(kind, instance, piece);
    }

    fn pack_drawing(&mut self, placed: &'frame Placed) {
        let extent = self.triangles.extent(&placed.drawing);
        let bounds = bounds::drawing(placed, extent, self.scale);
        self.note_and_push(Kind::Drawing(&placed.drawing), PathInstance::of(placed), bounds);
    }

    /// Packs a solid, and over it the smooth lines of its outline.
    fn pack_solid(&mut self, solid: &'frame Solid) {
        let outline = silhouette::outline(solid, self.scale);
        let bounds_of_lines = outline.iter().map(|line| bounds::shape(line, self.scale));
        let bounds = bounds_of_lines.reduce(Patch::joined).unwrap_or_default();
        self.note_and_push(Kind::Solid(&solid.mesh), SolidInstance::of(solid), bounds);
        for line in &outline {
            self.pack_shape(line);
        }
    }

    fn pack_panorama(&mut self, panorama: &Panorama) {
        let key = PanoramaKey::of(panorama, self.scale);
        let whole = bounds::panorama(panorama, self.scale);
        let visible = whole.overlap(self.layer.clip);
        let first_cached_pixel = whole.min + self.panoramas.first_pixel(key);
        self.note_in_tiles(visible, (key, bytes_of(&CopyInstance::new(visible, first_cached_pixel))));
        // A backdrop is mostly behind a board, or behind two, which is where the frames differ.
        for beside_one in visible.without(self.largest_hidden_part(visible)) {
            for piece in beside_one.without(self.largest_hidden_part(beside_one)) {
                self.push_instance(Kind::Panorama(key), CopyInstance::new(piece, first_cached_pixel), piece);
            }
        }
    }

    /// Notes a text in the tiles, and gives it its clip. It has no instance, since glyphon draws it.
    fn pack_text(&mut self, text: &Text) {
        let bounds = bounds::text(text, self.scale);
        let Text { text: words, area, size, weight, colour, align, wrap } = text;
        let place = [area.min[0], area.min[1], area.max[0], area.max[1]].map(f32::to_bits);
        self.note_in_tiles(bounds, (words, place, size.to_bits(), weight, colour.0, align, wrap));
        self.layer.text_clips.push(bounds.overlap(self.layer.clip));
    }

    /// Notes an instance that is a whole item in the tiles, and puts it in a batch.
    fn note_and_push(&mut self, kind: Kind<'frame>, instance: impl Pod, bounds: Patch) {
        self.note_in_tiles(bounds, (kind.id(), bytes_of(&instance)));
        self.push_instance(kind, instance, bounds);
    }

    /// Notes something in each tile that it shows on. `looks` must differ whenever its pixels would.
    fn note_in_tiles(&mut self, bounds: Patch, looks: impl Hash) {
        let visible = bounds.overlap(self.layer.clip);
        self.tiles.note(visible, hash((visible, looks)));
    }

    /// Puts an instance in the last batch if that is of its kind, or else in a new one.
    ///
    /// One that lies outside the layer's clip is left out.
    fn push_instance(&mut self, kind: Kind<'frame>, instance: impl Pod, bounds: Patch) {
        if !bounds.meets(self.layer.clip) {
            return;
        }
        let start = self.instance_data.len() as u64;
        self.instance_data.extend_from_slice(bytes_of(&instance));
        let end = self.instance_data.len() as u64;
        match self.layer.batches.last_mut() {
            Some(last) if last.kind.id() == kind.id() => last.extend(bounds),
            _ => self.layer.batches.push(Batch::new(kind, start..end, bounds)),
        }
    }
}
