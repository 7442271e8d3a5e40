//! Packs a frame's items into instance data, and into as few batches as their order allows.

use std::hash::Hash;

use bytemuck::{Pod, bytes_of};
use glam::{IVec2, Vec2};
use huebox_core::ports::frame::{Colour, Form, Item, Layer, Panorama, Placed, Shape, Solid, Text};

use crate::batch::{Batch, Kind};
use crate::damage::Tiles;
use crate::detail::Detail;
use crate::hash::hash;
use crate::patch::{FAR, Patch};
use crate::scene::{Scene, ShownSheet};
use crate::shader_data::{BurstInstance, CopyInstance, PathInstance, ShapeInstance, SolidInstance};
use crate::triangle_cache::TriangleCache;
use crate::{bounds, silhouette};

/// To cut round fewer hidden pixels than this would cost more than to draw them.
const LEAST_HIDDEN_PART: i64 = 48 * 48;

/// A scene in the form that the device draws.
pub(crate) struct PackedFrame<'a> {
    pub(crate) scene: Scene<'a>,
    /// The bytes of every instance.
    pub(crate) instance_data: Vec<u8>,
    /// There is one for each of the scene's.
    pub(crate) layers: Vec<PackedLayer>,
    pub(crate) background: PackedLayer,
    /// The sheets that batches copy from.
    pub(crate) sources: Vec<&'a wgpu::BindGroup>,
    pub(crate) tiles: Tiles,
}

#[derive(Default)]
pub(crate) struct PackedLayer {
    pub(crate) clip: Patch,
    pub(crate) batches: Vec<Batch>,
    /// What each of the layer's texts is clipped to.
    pub(crate) text_clips: Vec<Patch>,
}

/// Packs a scene for drawing on the `target`.
pub(crate) fn pack<'a>(
    scene: Scene<'a>,
    target: Patch,
    device: &wgpu::Device,
    triangles: &mut TriangleCache,
) -> PackedFrame<'a> {
    let mut packer = Packer {
        scale: scene.scale,
        device,
        triangles,
        has_full_detail: scene.has_full_detail,
        panoramas: scene.panoramas.iter(),
        instance_data: Vec::new(),
        sources: Vec::new(),
        tiles: Tiles::new(target),
        layer: PackedLayer::default(),
        items_packed: 0,
        covers: covers(scene, target),
    };
    let background = scene.background.map(|colour| packer.pack_background(colour, target)).unwrap_or_default();
    let mut layers = Vec::with_capacity(scene.layers.len());
    for layer in scene.layers {
        layers.push(packer.pack_layer(layer, target));
    }
    let Packer { instance_data, sources, tiles, .. } = packer;
    PackedFrame { scene, instance_data, layers, background, sources, tiles }
}

fn background_box(colour: Colour) -> Shape {
    Shape {
        form: Form::Box,
        centre: [0.0, 0.0],
        half: [FAR, FAR],
        axes: [[1.0, 0.0], [0.0, 1.0]],
        round: 0.0,
        fill: [colour, colour],
        outline: 0.0,
        blur: 0.0,
    }
}

/// A part of an item that hides all that is under it.
struct Cover {
    /// The item's place among all of the frame's items.
    item_number: usize,
    patch: Patch,
}

/// Returns a scene's covers, from front to back.
fn covers(scene: Scene<'_>, target: Patch) -> Vec<Cover> {
    let mut covers = Vec::new();
    let mut item_number = 0;
    for layer in scene.layers {
        let clip = bounds::layer(layer, scene.scale, target);
        for item in &layer.items {
            if let Some(patch) = opaque_part(item, scene.scale) {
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
        Item::Panorama(panorama) if panorama.opacity >= 1.0 => Some(bounds::panorama(panorama, scale)),
        _ => None,
    }
}

/// A frame that is being packed, from back to front.
struct Packer<'frame, 'caches> {
    scale: f32,
    device: &'caches wgpu::Device,
    triangles: &'caches mut TriangleCache,
    has_full_detail: bool,
    /// The sheets of the panoramas that are still to come.
    panoramas: std::slice::Iter<'frame, Vec<ShownSheet>>,
    instance_data: Vec<u8>,
    sources: Vec<&'frame wgpu::BindGroup>,
    tiles: Tiles,
    /// The layer that is being packed.
    layer: PackedLayer,
    items_packed: usize,
    /// The covers of the items that are still to come, from front to back.
    covers: Vec<Cover>,
}

impl Packer<'_, '_> {
    fn pack_background(&mut self, colour: Colour, target: Patch) -> PackedLayer {
        self.layer.clip = target;
        self.note_in_tiles(target, (colour.0, self.scale.to_bits()));
        for piece in self.unhidden_pieces(target) {
            self.push_piece_of_box(Kind::Interiors, &background_box(colour), piece);
        }
        std::mem::take(&mut self.layer)
    }

    fn pack_layer(&mut self, layer: &Layer, target: Patch) -> PackedLayer {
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

    fn pack_item(&mut self, item: &Item) {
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
            let kind = match shape.form {
                Form::Box => Kind::Boxes,
                Form::Star { .. } => Kind::Stars,
                Form::Heart => Kind::Hearts,
                Form::Flower { .. } => Kind::Flowers,
                Form::Arc { .. } => Kind::Arcs,
            };
            self.note_and_push(kind, ShapeInstance::of(shape), bounds::shape(shape, self.scale));
        }
    }

    /// Packs a box in pieces, and leaves out what is hidden or hollow, because a software driver pays for every pixel.
    fn pack_big_box(&mut self, shape: &Shape, interior: Patch) {
        let whole = bounds::shape(shape, self.scale);
        self.note_in_tiles(whole, bytes_of(&ShapeInstance::of(shape)));
        let interior_kind = if bounds::is_opaque(shape) { Kind::Interiors } else { Kind::Veils };
        let is_filled = shape.outline <= 0.0;
        let pieces = self.unhidden_pieces(whole);
        for piece in &pieces {
            for piece_of_edge in piece.without(interior) {
                self.push_piece_of_box(Kind::Boxes, shape, piece_of_edge);
            }
        }
        if is_filled {
            for piece in &pieces {
                self.push_piece_of_box(interior_kind, shape, piece.overlap(interior));
            }
        }
    }

    /// Cuts out of a patch each sizeable part that a later item hides, and returns what is left.
    fn unhidden_pieces(&self, patch: Patch) -> Vec<Patch> {
        let mut pieces = Vec::new();
        let mut uncut = vec![patch.overlap(self.layer.clip)];
        while let Some(piece) = uncut.pop() {
            let hidden_parts = self.covers.iter().map(|cover| cover.patch.overlap(piece));
            match hidden_parts.max_by_key(|part| part.area()) {
                Some(hidden) if hidden.area() >= LEAST_HIDDEN_PART => uncut.extend(piece.without(hidden)),
                _ => pieces.push(piece),
            }
        }
        pieces
    }

    /// Adds the part of an upright box that lies in a patch.
    fn push_piece_of_box(&mut self, kind: Kind, shape: &Shape, piece: Patch) {
        let centre = Vec2::from(shape.centre);
        let stretch = Vec2::new(shape.axes[0][0], shape.axes[1][1]);
        let in_own_units = |pixel: IVec2| (pixel.as_vec2() / self.scale - centre) / stretch;
        let instance = ShapeInstance::of(shape).cut_to(in_own_units(piece.min), in_own_units(piece.max));
        self.push_instance(kind, instance, piece);
    }

    fn pack_drawing(&mut self, placed: &Placed) {
        let detail = if self.has_full_detail { Detail::Full } else { Detail::for_placed(placed, self.scale) };
        for (key, extent) in self.triangles.sections_of(self.device, &placed.drawing, detail) {
            let bounds = bounds::drawing(placed, extent, self.scale);
            self.note_and_push(Kind::Drawing(key), PathInstance::of(placed), bounds);
        }
    }

    /// Packs a solid, and over it the smooth lines of its outline.
    fn pack_solid(&mut self, solid: &Solid) {
        let outline = silhouette::outline(solid, self.scale);
        let bounds_of_lines = outline.iter().map(|line| bounds::shape(line, self.scale));
        let bounds = bounds_of_lines.reduce(Patch::joined).unwrap_or_default();
        let key = self.triangles.key_of(self.device, &solid.mesh);
        self.note_and_push(Kind::Solid(key), SolidInstance::of(solid), bounds);
        for line in &outline {
            self.pack_shape(line);
        }
    }

    /// Packs what shows of a panorama, each pixel from the best sheet that has it.
    fn pack_panorama(&mut self, panorama: &Panorama) {
        let Some(sheets) = self.panoramas.next() else { return };
        let visible = bounds::panorama(panorama, self.scale).overlap(self.layer.clip);
        let mut drawn = Patch::default();
        for (number, sheet) in (1..).zip(sheets) {
            let ShownSheet { min, max, .. } = *sheet;
            // The last sheet fills in all the rest, though rounding may leave it a pixel short.
            let reached = if number == sheets.len() { visible } else { Patch::within(min, max).overlap(visible) };
            let instance = CopyInstance::new(min, max, panorama.opacity);
            let source = self.sources.len();
            self.sources.push(&sheet.pixels);
            let kind = if sheet.is_stretched {
                Kind::Stretches(source)
            } else if panorama.opacity < 1.0 {
                Kind::Fades(source)
            } else {
                Kind::Copies(source)
            };
            self.note_in_tiles(visible, (sheet.contents, bytes_of(&instance)));
            for piece in reached.without(drawn) {
                for shown in self.unhidden_pieces(piece) {
                    self.push_instance(kind, instance.cut_to(shown), shown);
                }
            }
            drawn = reached;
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
    fn note_and_push(&mut self, kind: Kind, instance: impl Pod, bounds: Patch) {
        self.note_in_tiles(bounds, (kind, bytes_of(&instance)));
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
    fn push_instance(&mut self, kind: Kind, instance: impl Pod, bounds: Patch) {
        if !bounds.meets(self.layer.clip) {
            return;
        }
        let start = self.instance_data.len() as u64;
        self.instance_data.extend_from_slice(bytes_of(&instance));
        let end = self.instance_data.len() as u64;
        match self.layer.batches.last_mut() {
            Some(last) if last.kind == kind => last.extend(bounds),
            _ => self.layer.batches.push(Batch::new(kind, start..end, bounds)),
        }
    }
}
