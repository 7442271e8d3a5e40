//! Draws one of Klink It's shapes as it is dealt, in the tray or in a string.

use glam::Vec2;
use huebox_core::Millis;
use huebox_core::games::klink::Shape;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;
use huebox_ui::motion::overshoot;

use super::ingredients;

/// A new puzzle's shapes grow from this fraction of their size, in this many milliseconds.
const DEALT_SCALE: f32 = 0.5;
const DEAL_MS: u64 = 170;
/// The side of the rosette is this many times the radius of a shape.
const ROSETTE_SIDE: f32 = 2.6;

#[derive(Clone, Copy)]
pub(super) enum ShapeStyle {
    Gems,
    Ingredients,
}

impl ShapeStyle {
    /// Draws a shape, or with `None` the rosette that stands for any.
    pub(super) fn draw(
        self,
        canvas: &mut Canvas,
        shape: Option<Shape>,
        centre: Vec2,
        full_radius: f32,
        dealt_at: Millis,
    ) {
        let growth = overshoot(canvas.progress(dealt_at, DEAL_MS));
        let radius = full_radius * (DEALT_SCALE + (1.0 - DEALT_SCALE) * growth);
        match (shape, self) {
            (None, _) => canvas.art("pieces/wild", Rect::square(centre, radius * ROSETTE_SIDE), &[]),
            (Some(shape), Self::Gems) => canvas.gem(shape.hue(), centre, radius),
            (Some(shape), Self::Ingredients) => ingredients::draw(canvas, shape, centre, radius),
        }
    }
}
