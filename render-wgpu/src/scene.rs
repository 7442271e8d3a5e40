//! A scene, which is all that is drawn on one texture: some of a frame's layers, or a panorama's drawings.

use glam::Vec2;
use huebox_core::ports::frame::{Colour, Layer};

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) layers: &'a [Layer],
    /// The pixels in one unit.
    pub(crate) scale: f32,
    /// With none, the layers lie over what the texture holds.
    pub(crate) background: Option<Colour>,
    /// For each panorama in the layers, in order, the sheets that it is shown from, with the best first.
    pub(crate) panoramas: &'a [Vec<ShownSheet>],
    /// Whether small drawings keep all of their points.
    pub(crate) has_full_detail: bool,
}

/// The pixels of a part of a panorama, and where they go in a frame.
pub(crate) struct ShownSheet {
    pub(crate) pixels: wgpu::BindGroup,
    /// A hash of what they show.
    pub(crate) contents: u64,
    /// The corners, in the frame's pixels.
    pub(crate) min: Vec2,
    pub(crate) max: Vec2,
    /// Whether they were drawn for another zoom.
    pub(crate) is_stretched: bool,
}
