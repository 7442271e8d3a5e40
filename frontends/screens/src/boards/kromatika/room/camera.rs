//! Which part of a room is in sight. A point of the room is in the units of its SVG file.

use glam::{Affine2, FloatExt, Vec2};
use huebox_ui::geometry::Rect;

/// At this zoom the room just fills the viewport. It can be zoomed further out, until it is seen whole.
const FILLING_ZOOM: f32 = 1.0;
const MOST_ZOOM: f32 = 4.0;
/// A viewport with no size must still give a transform that can be inverted.
const SMALLEST_SCALE: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    room_size: Vec2,
    /// The point of the room that the player would have in the middle.
    focus: Vec2,
    zoom: f32,
}

impl Camera {
    pub(super) fn new(room_size: Vec2) -> Self {
        Self { room_size, focus: room_size / 2.0, zoom: FILLING_ZOOM }
    }

    pub(super) fn room_size(&self) -> Vec2 {
        self.room_size
    }

    pub(super) fn can_zoom_in(&self) -> bool {
        self.zoom < MOST_ZOOM
    }

    pub(super) fn can_zoom_out(&self, viewport: Rect) -> bool {
        self.zoom > self.least_zoom(viewport)
    }

    /// Returns the zoom at which the whole room just fits.
    fn least_zoom(&self, viewport: Rect) -> f32 {
        let scales = (viewport.size / self.room_size).max(Vec2::splat(SMALLEST_SCALE));
        scales.min_element() / scales.max_element()
    }

    /// Returns how many of the screen's units one of the room's takes.
    pub(super) fn scale(&self, viewport: Rect) -> f32 {
        let filling_scale = (viewport.size / self.room_size).max_element();
        filling_scale.max(SMALLEST_SCALE) * self.zoom.max(self.least_zoom(viewport))
    }

    /// Returns the transform that takes the room to the screen. A room that is smaller than the viewport is in its
    /// middle, and a larger one never shows past its edge.
    pub(super) fn transform(&self, viewport: Rect) -> Affine2 {
        let scale = self.scale(viewport);
        let half_in_sight = (viewport.size / scale).min(self.room_size) / 2.0;
        let middle = self.focus.max(half_in_sight).min(self.room_size - half_in_sight);
        Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, viewport.centre() - middle * scale)
    }

    /// Returns the part of the viewport that the room covers.
    pub(super) fn frame(&self, viewport: Rect) -> Rect {
        Rect::around(viewport.centre(), (self.room_size * self.scale(viewport)).min(viewport.size))
    }

    /// Returns this camera zoomed out until the room is seen whole.
    pub(super) fn showing_all(self, viewport: Rect) -> Self {
        Self { zoom: self.least_zoom(viewport), ..Self::new(self.room_size) }
    }

    /// Returns this camera with a point as near the middle as it will come, and the viewport filled.
    pub(super) fn looking_at(self, point: Vec2, viewport: Rect) -> Self {
        let mut camera = Self { zoom: self.zoom.max(FILLING_ZOOM), ..self };
        camera.bring(point, viewport.centre(), viewport);
        camera
    }

    /// Returns a camera that is some fraction of the way from this one to another.
    pub(super) fn towards(self, other: Self, fraction: f32) -> Self {
        Self { focus: self.focus.lerp(other.focus, fraction), zoom: self.zoom.lerp(other.zoom, fraction), ..self }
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
        self.zoom = (self.zoom * factor).clamp(self.least_zoom(viewport), MOST_ZOOM);
        self.bring(point, at, viewport);
    }
}
