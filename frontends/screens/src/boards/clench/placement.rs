//! Places the track's cells on the screen. Its longer side goes along the area's, so its rows may become columns.

use glam::{Affine2, Mat2, Vec2, vec2};
use huebox_core::Cell;
use huebox_core::games::clench::View;
use huebox_ui::geometry::{Rect, place};

/// The bare ground round the track, in cells.
const MARGIN: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// Takes a place that is counted in cells to the screen.
    pub(super) transform: Affine2,
    /// The side of a cell.
    pub(super) pitch: f32,
}

impl Placement {
    /// Fits the track to an area that has the ratio which [`Self::aspect`] asked for.
    pub(super) fn new(view: &View, area: Rect) -> Self {
        let pitch = area.size.max_element() / size_in_cells(view).max_element();
        let is_turned = view.rows != view.columns && is_tall(area) != (view.rows > view.columns);
        let axes = if is_turned { Mat2::from_cols(Vec2::Y, Vec2::X) } else { Mat2::IDENTITY };
        let first_centre = area.min + (MARGIN + 0.5) * pitch;
        Self { transform: Affine2::from_mat2_translation(axes * pitch, first_centre), pitch }
    }

    /// Returns the ratio of width to height that the track wants on a screen.
    pub(super) fn aspect(view: &View, screen: Rect) -> f32 {
        let size = size_in_cells(view);
        let lying = size.max_element() / size.min_element();
        if is_tall(screen) { lying.recip() } else { lying }
    }

    /// Returns the point for a place that is counted in cells.
    pub(super) fn point(self, place: Vec2) -> Vec2 {
        self.transform.transform_point2(place)
    }

    pub(super) fn centre(self, cell: Cell) -> Vec2 {
        self.point(place(cell))
    }
}

fn size_in_cells(view: &View) -> Vec2 {
    vec2(view.columns.into(), view.rows.into()) + 2.0 * MARGIN
}

fn is_tall(rect: Rect) -> bool {
    rect.size.y > rect.size.x
}
