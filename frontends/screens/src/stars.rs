//! The three stars of a level or a room, of which some are earned.

use glam::Vec2;
use huebox_core::ports::frame::Form;
use huebox_core::{Hue, Millis, StarMarks};
use huebox_text::text;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::motion::overshoot;
use huebox_ui::theme::{self, NIGHT, Tint};
use huebox_ui::widgets::{Role, Widget, picture};

const FORM: Form = Form::Star { points: 5, inner: 0.5 };
// These are fractions of a star's radius.
const ROUNDING: f32 = 0.1;
const EDGE: f32 = 0.12;
const EDGE_DARKNESS: f32 = 0.45;
/// A star's radius is this fraction of the height of its row.
const RADIUS: f32 = 0.48;

// On a result the stars pop up one after another.
const FIRST_POP: Millis = Millis(250);
const BETWEEN_POPS_MS: u64 = 280;
const POP_MS: u64 = 320;

/// Paints one star. An earned one is filled, and another is only an outline, so that they differ in greyscale too.
pub(crate) fn paint_star(canvas: &mut Canvas, centre: Vec2, radius: f32, is_earned: bool) {
    let gold = theme::hue(Hue::Yellow);
    let theme = canvas.theme;
    let (fill, edge) = if is_earned { (gold, gold.mix(NIGHT, EDGE_DARKNESS)) } else { (theme.well, theme.line) };
    canvas.add(Primitive::new(FORM, centre, radius, radius * ROUNDING, fill));
    canvas.add(Primitive::new(FORM, centre, radius, radius * ROUNDING, edge).outline(radius * EDGE));
}

/// Paints three stars in a row, in the middle of a rectangle.
pub(crate) fn paint_row(canvas: &mut Canvas, rect: Rect, earned: u8) {
    for (star, centre) in (1..).zip(centres(rect)) {
        paint_star(canvas, centre, rect.size.y * RADIUS, star <= earned);
    }
}

pub(crate) fn row<'a, M: 'a>(earned: u8, height: f32) -> Widget<'a, M> {
    let stars = picture(move |canvas, rect| paint_row(canvas, rect, earned));
    stars.described_as(Role::Image, text!("stars-earned", stars = earned)).height(height).width(row_width(height))
}

/// Makes a row whose earned stars pop up one after another, from a time on.
pub(crate) fn popping<'a, M: 'a>(earned: u8, height: f32, since: Millis) -> Widget<'a, M> {
    let stars = picture(move |canvas, rect| {
        paint_row(canvas, rect, 0);
        for (index, centre) in (0..u64::from(earned)).zip(centres(rect)) {
            let popped = canvas.progress(since + FIRST_POP + Millis(index * BETWEEN_POPS_MS), POP_MS);
            if popped > 0.0 {
                paint_star(canvas, centre, rect.size.y * RADIUS * overshoot(popped), true);
            }
        }
    });
    stars.described_as(Role::Image, text!("stars-earned", stars = earned)).height(height)
}

fn row_width(height: f32) -> f32 {
    height * f32::from(StarMarks::MOST)
}

fn centres(rect: Rect) -> impl Iterator<Item = Vec2> {
    let row = Rect::around(rect.centre(), rect.size.with_x(row_width(rect.size.y)));
    row.split(StarMarks::MOST.into(), 1, 0.0).map(Rect::centre)
}
