//! Chooses how many pixels a unit of layout takes, and converts points between the two.

use glam::{UVec2, Vec2, vec2};
use huebox_core::ports::frame::Point;
use huebox_ui::geometry::Rect;

use super::state::App;

// Layouts are made for windows between these sizes in units, when the window is wide and when it is upright.
const LEAST_WIDE: Vec2 = vec2(960.0, 600.0);
const MOST_WIDE: Vec2 = vec2(1280.0, 800.0);
const LEAST_UPRIGHT: Vec2 = vec2(360.0, 640.0);
const MOST_UPRIGHT: Vec2 = vec2(600.0, 900.0);

impl App {
    pub(super) fn to_pixels(&self, point: Vec2) -> Point {
        (point * self.scale).into()
    }

    /// Turns a point in pixels into the units that layouts are made in.
    pub fn to_units(&self, point: Point) -> Vec2 {
        Vec2::from(point) / self.scale
    }

    /// Follows the window to a new size, and notes where the board now is.
    ///
    /// The scale is the system's, unless that makes the window too many units or too few for the layouts.
    pub(super) fn resize(&mut self, size_in_pixels: [u32; 2], system_scale: f32) {
        let size = UVec2::from(size_in_pixels).as_vec2().max(Vec2::ONE);
        let is_wide = Rect { min: Vec2::ZERO, size }.is_wide();
        let least = if is_wide { LEAST_WIDE } else { LEAST_UPRIGHT };
        let most = if is_wide { MOST_WIDE } else { MOST_UPRIGHT };
        let scale_for_most = (size / most).min_element();
        let scale_for_least = (size / least).min_element();

        self.scale = system_scale.max(scale_for_most).min(scale_for_least);
        self.size_in_pixels = size_in_pixels;
        self.source.window.size = size / self.scale;
        let board_area = self.source.board_area();
        if board_area != self.board_area {
            // They were placed on the board where it stood.
            self.effects.clear();
        }
        self.board_area = board_area;
    }
}
