//! Takes the duel's table to the screen, in perspective. On the table, a card's column is one unit wide.

use glam::{Mat3, Mat4, Vec2, Vec4, vec2};
use huebox_core::Cell;
use huebox_core::games::kromatika::duel::SIDE;
use huebox_ui::geometry::{Rect, place};
use huebox_ui::solids::{self, FACES};

/// The distance from one card to the next, across and down.
const CARD_PITCH: Vec2 = vec2(1.0, 1.12);
/// How far the table leans back, in radians.
const TILT: f32 = 0.5;
const EYE_DISTANCE: f32 = 13.0;
/// The size that the leaning table takes on the screen, in the table's units.
const PROJECTED_SIZE: Vec2 = vec2(6.3, 6.1);
/// The table's near half looks bigger than its far half, so its middle is drawn this much higher.
const MIDDLE_RISE: f32 = 0.48;

#[derive(Clone, Copy)]
pub(crate) struct Camera {
    /// It takes a point in space to the screen. The table's top is at height 0.
    pub(super) matrix: Mat4,
    /// How many of the screen's units one of the table's takes, at the table's middle.
    pub(super) scale: f32,
}

/// Returns where on the table the card of a cell lies. The middle card is at the origin.
pub(super) fn spot(cell: Cell) -> Vec2 {
    (place(cell) - f32::from(SIDE / 2)) * CARD_PITCH
}

impl Camera {
    /// Makes the camera that shows the table as big as fits a rectangle.
    pub(super) fn new(rect: Rect) -> Self {
        let scale = (rect.size / PROJECTED_SIZE).min_element();
        let middle = rect.centre() - vec2(0.0, scale * MIDDLE_RISE);
        // A column of the matrix says what a step along an axis adds on the screen, and to the distance from the eye.
        let column =
            |on_screen: Vec2, distance: f32| (on_screen * scale + middle * distance).extend(0.0).extend(distance);

        let (sine, cosine) = TILT.sin_cos();
        let across = column(Vec2::X, 0.0);
        let towards_player = column(vec2(0.0, cosine), -sine / EYE_DISTANCE);
        let upwards = column(vec2(0.0, -sine), -cosine / EYE_DISTANCE) + Vec4::Z;
        let origin = column(Vec2::ZERO, 1.0);
        Self { matrix: Mat4::from_cols(across, towards_player, upwards, origin), scale }
    }

    /// Returns the transform that takes a flat picture on the table's top to the screen. A table with no size has none.
    pub(super) fn table_top(self) -> Option<Mat3> {
        let [top_face, ..] = FACES;
        solids::face(self.matrix, top_face, 0.0)
    }

    pub(super) fn on_screen(self, on_table: Vec2) -> Vec2 {
        self.matrix.project_point3(on_table.extend(0.0)).truncate()
    }

    pub(crate) fn centre_of(self, cell: Cell) -> Vec2 {
        self.on_screen(spot(cell))
    }

    pub(super) fn cell_at(self, at: Vec2) -> Option<Cell> {
        let unprojected = self.table_top()?.inverse() * at.extend(1.0);
        let on_table = unprojected.truncate() / unprojected.z;
        Cell::all(SIDE).find(|cell| Rect::around(spot(*cell), CARD_PITCH).contains(on_table))
    }
}
