//! Panoramas that are kept as pixels for as long as they are shown.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Affine2, IVec2, Mat3, Vec2};
use huebox_core::ports::frame::{Frame, Item, Layer, Panorama, Placed};

use crate::batch::hash;
use crate::patch::Patch;

#[derive(Default)]
pub(crate) struct Panoramas(HashMap<u64, Kept>);

struct Kept {
    /// In pixels from the panorama's top left.
    part: Patch,
    pixels: wgpu::BindGroup,
    is_shown: bool,
}

impl Panoramas {
    /// The same for as long as it only pans.
    pub(crate) fn key(panorama: &Panorama, scale: f32) -> u64 {
        let placed = |Placed { drawing, transform, tint }: &Placed| {
            hash((Arc::as_ptr(drawing).addr(), bytemuck::bytes_of(transform), tint.0))
        };
        let drawings: Vec<u64> = panorama.drawings.iter().map(placed).collect();
        hash((drawings, panorama.paper.0, (panorama.zoom * scale).to_bits()))
    }

    /// The part to draw, if what is `seen` of the `whole` is not kept. Only a panorama that has begun to pan gets a
    /// margin, since one that is zooming would waste it.
    pub(crate) fn lacking(&mut self, key: u64, whole: Patch, seen: Patch, largest_side: u32) -> Option<Patch> {
        let [whole, seen] = [whole, seen].map(|patch| patch.moved(-whole.min));
        let Some(kept) = self.0.get_mut(&key) else { return Some(seen) };
        kept.is_shown = true;
        let margin = (seen.size() / 2).min((largest_side as i32 - seen.size()) / 2);
        (kept.part.overlap(seen) != seen).then(|| seen.grown(margin).overlap(whole))
    }

    pub(crate) fn keep(&mut self, key: u64, part: Patch, pixels: wgpu::BindGroup) {
        self.0.insert(key, Kept { part, pixels, is_shown: true });
    }

    /// Where in the panorama its kept pixels begin.
    pub(crate) fn corner(&self, key: u64) -> IVec2 {
        self.0.get(&key).map_or(IVec2::ZERO, |kept| kept.part.min)
    }

    pub(crate) fn pixels(&self, key: u64) -> Option<&wgpu::BindGroup> {
        self.0.get(&key).map(|kept| &kept.pixels)
    }

    pub(crate) fn trim(&mut self) {
        self.0.retain(|_, kept| std::mem::take(&mut kept.is_shown));
    }
}

/// A part of a panorama, as a frame of its own.
pub(crate) fn frame(panorama: &Panorama, scale: f32, part: Patch) -> Frame {
    let camera = Affine2::from_scale_angle_translation(Vec2::splat(panorama.zoom * scale), 0.0, -part.min.as_vec2());
    let item = |placed: &Placed| {
        let transform = (Mat3::from(camera) * Mat3::from_cols_array_2d(&placed.transform)).to_cols_array_2d();
        Item::Drawing(Placed { transform, ..placed.clone() })
    };
    let layer = Layer { items: panorama.drawings.iter().map(item).collect(), ..Layer::default() };
    Frame { size: part.size().as_uvec2().into(), scale: 1.0, background: panorama.paper, layers: vec![layer] }
}
