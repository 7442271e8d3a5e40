//! Keeps each panorama as pixels for as long as it is shown, so that panning it costs only a copy.

use std::collections::HashMap;
use std::sync::Arc;

use glam::{Affine2, IVec2, Mat3, Vec2};
use huebox_core::ports::frame::{Frame, Item, Layer, Panorama, Placed};

use crate::hash::hash;
use crate::patch::Patch;

/// A hash of how a panorama looks. It stays the same while the panorama pans, and changes when it zooms.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PanoramaKey(pub(crate) u64);

impl PanoramaKey {
    pub(crate) fn of(panorama: &Panorama, scale: f32) -> Self {
        let drawings: Vec<u64> = panorama.drawings.iter().map(hash_of_drawing).collect();
        let pixels_in_a_unit = panorama.zoom * scale;
        Self(hash((drawings, panorama.paper.0, pixels_in_a_unit.to_bits())))
    }
}

fn hash_of_drawing(placed: &Placed) -> u64 {
    let address = Arc::as_ptr(&placed.drawing).addr();
    hash((address, bytemuck::bytes_of(&placed.transform), placed.tint.0))
}

/// The pixels of a part of each panorama that is on show.
#[derive(Default)]
pub(crate) struct PanoramaCache {
    entries: HashMap<PanoramaKey, Entry>,
}

struct Entry {
    /// The part that the pixels are of, measured from the panorama's top left.
    part: Patch,
    pixels: wgpu::BindGroup,
    /// Whether the panorama has been shown since the last call of [`PanoramaCache::trim`].
    is_shown: bool,
}

impl PanoramaCache {
    pub(crate) fn note_shown(&mut self, key: PanoramaKey) {
        if let Some(entry) = self.entries.get_mut(&key) {
            entry.is_shown = true;
        }
    }

    /// Returns the part of a panorama to draw afresh, or `None` if the cache has all that shows through the `clip`.
    ///
    /// `whole` is where the panorama lies in the frame. The part is measured from the panorama's top left, and is at
    /// most `largest_side` pixels each way.
    pub(crate) fn part_to_draw(&self, key: PanoramaKey, whole: Patch, clip: Patch, largest_side: u32) -> Option<Patch> {
        let visible = whole.overlap(clip).moved(-whole.min);
        let Some(entry) = self.entries.get(&key) else {
            // A zooming panorama has a new key in every frame, and would waste a margin.
            return Some(visible);
        };
        if entry.part.overlap(visible) == visible {
            return None;
        }
        // It has panned off what was cached, and is likely to go on.
        let wanted_margin = visible.size() / 2;
        let largest_margin = (largest_side as i32 - visible.size()) / 2;
        let with_margin = visible.grown(wanted_margin.min(largest_margin));
        Some(with_margin.overlap(whole.moved(-whole.min)))
    }

    pub(crate) fn insert(&mut self, key: PanoramaKey, part: Patch, pixels: wgpu::BindGroup) {
        self.entries.insert(key, Entry { part, pixels, is_shown: true });
    }

    /// Returns where a panorama's cached pixels begin, measured from its top left.
    pub(crate) fn first_pixel(&self, key: PanoramaKey) -> IVec2 {
        self.entries.get(&key).map_or(IVec2::ZERO, |entry| entry.part.min)
    }

    pub(crate) fn pixels(&self, key: PanoramaKey) -> Option<&wgpu::BindGroup> {
        self.entries.get(&key).map(|entry| &entry.pixels)
    }

    /// Forgets the panoramas that have not been shown since the last call.
    pub(crate) fn trim(&mut self) {
        self.entries.retain(|_, entry| entry.is_shown);
        for entry in self.entries.values_mut() {
            entry.is_shown = false;
        }
    }
}

/// Returns a frame that shows just one part of a panorama, in which a unit is a pixel.
pub(crate) fn frame_of_part(panorama: &Panorama, scale: f32, part: Patch) -> Frame {
    let zoom = Vec2::splat(panorama.zoom * scale);
    let camera = Mat3::from(Affine2::from_scale_angle_translation(zoom, 0.0, -part.min.as_vec2()));
    let mut layer = Layer::default();
    for placed in &panorama.drawings {
        let transform = camera * Mat3::from_cols_array_2d(&placed.transform);
        layer.items.push(Item::Drawing(Placed { transform: transform.to_cols_array_2d(), ..placed.clone() }));
    }
    Frame { size: part.size().as_uvec2().into(), scale: 1.0, background: panorama.paper, layers: vec![layer] }
}
