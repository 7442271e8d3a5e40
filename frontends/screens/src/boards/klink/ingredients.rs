//! Draws a shape as the ingredient that stands for it at the Witch's Ball.

use glam::Vec2;
use huebox_core::games::klink::Shape;
use huebox_ui::canvas::Canvas;
use huebox_ui::geometry::Rect;

/// An ingredient's picture has a margin, so its side is this many times the radius of the gem that it replaces.
const PICTURE_SIDE: f32 = 2.3;

pub(super) fn draw(canvas: &mut Canvas, shape: Shape, centre: Vec2, radius: f32) {
    let picture = match shape {
        Shape::Circle => "stew/circle",
        Shape::Square => "stew/square",
        Shape::Triangle => "stew/triangle",
        Shape::Diamond => "stew/diamond",
        Shape::Star => "stew/star",
    };
    canvas.art(picture, Rect::square(centre, radius * PICTURE_SIDE), &[]);
}
