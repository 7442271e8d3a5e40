//! A move that the camera makes by itself: to a hint, or over a room that has been won.

use glam::vec2;
use huebox_core::Millis;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::{ease_both, progress};

use super::camera::Camera;

const QUICK_MS: u64 = 550;
/// How long an upright window takes to drift along a won room.
const DRIFT_MS: u64 = 9000;

pub(super) struct Glide {
    from: Camera,
    pub(super) to: Camera,
    since: Millis,
    millis: u64,
}

impl Glide {
    pub(super) fn quick(from: Camera, to: Camera, now: Millis) -> Self {
        Self { from, to, since: now, millis: QUICK_MS }
    }

    /// Drifts slowly to the room's further end, with the viewport just filled.
    pub(super) fn drift(camera: Camera, viewport: Rect, now: Millis) -> Self {
        let size = camera.room_size();
        let here = camera.in_room(viewport.centre(), viewport);
        let further_end = vec2(if here.x < size.x / 2.0 { size.x } else { 0.0 }, here.y);
        let from = Camera::new(size).looking_at(here, viewport);
        Self { from, to: from.looking_at(further_end, viewport), since: now, millis: DRIFT_MS }
    }

    pub(super) fn camera_at(&self, now: Millis) -> Camera {
        if self.is_over(now) {
            return self.to;
        }
        self.from.towards(self.to, ease_both(progress(now, self.since, self.millis)))
    }

    pub(super) fn is_over(&self, now: Millis) -> bool {
        now >= self.since + Millis(self.millis)
    }
}
