//! Which part of a room is in sight. A point of the room is in the units of its SVG file.

use glam::{Affine2, Vec2};
use huebox_ui::geometry::Rect;

/// At the least zoom the room just fills the viewport.
const LEAST_ZOOM: f32 = 1.0;
const MOST_ZOOM: f32 = 4.0;
/// A viewport with no size must still give a transform that can be inverted.
const SMALLEST_SCALE: f32 = 0.01;

pub(super) struct Camera {
    room_size: Vec2,
    /// The point of the room that the player would have in the middle.
    focus: Vec2,
    zoom: f32,
}

impl Camera {
    pub(super) fn new(room_size: Vec2) -> Self {
        Self { room_size, focus: room_size / 2.0, zoom: LEAST_ZOOM }
    }

    pub(super) fn room_size(&self) -> Vec2 {
        self.room_size
    }

    pub(super) fn can_zoom_in(&self) -> bool {
        self.zoom < MOST_ZOOM
    }

    pub(super) fn can_zoom_out(&self) -> bool {
        self.zoom > LEAST_ZOOM
    }

    /// Returns how many of the screen's units one of the room's takes.
    pub(super) fn scale(&self, viewport: Rect) -> f32 {
        let filling_scale = (viewport.size / self.room_size).max_element();
        filling_scale.max(SMALLEST_SCALE) * self.zoom
    }

    /// Returns the transform that takes the room to the screen. It never shows past the room's edge.
    pub(super) fn transform(&self, viewport: Rect) -> Affine2 {
        let scale = self.scale(viewport);
        let half_in_sight = viewport.size / scale / 2.0;
        let middle = self.focus.max(half_in_sight).min(self.room_size - half_in_sight);
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, viewport.centre() - middle * scale)
    }

    pub(super) fn on_screen(&self, point: Vec2, viewport: Rect) -> Vec2 {
        self.transform(viewport).transform_point2(point)
    }

    pub(super) fn in_room(&self, at: Vec2, viewport: Rect) -> Vec2 {
        self.transform(viewport).inverse().transform_point2(at)
    }

    /// Pans so that a point of the room is at a point of the screen, as nearly as it can.
    pub(super) fn bring(&mut self, point: Vec2, to: Vec2, viewport: Rect) {
        self.focus = point + (viewport.centre() - to) / self.scale(viewport);
        // A focus past the room's edge would have to be dragged back before the room moved again.
        self.focus = self.in_room(viewport.centre(), viewport);
    }

    /// Zooms by a factor, and keeps what is at a point of the screen there.
    pub(super) fn zoom_about(&mut self, at: Vec2, factor: f32, viewport: Rect) {
        let point = self.in_room(at, viewport);
        self.zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        self.bring(point, at, viewport);
    }
}
