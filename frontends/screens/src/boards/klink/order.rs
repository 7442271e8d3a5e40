//! Draws one string that is wanted, on its card.

use glam::{Vec2, vec2};
use huebox_core::Millis;
use huebox_core::games::klink::{Guest, Order};
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::{Canvas, Primitive, about};
use huebox_ui::geometry::Rect;
use huebox_ui::icons::Icon;
use huebox_ui::theme::Tint;

use super::shapes::ShapeStyle;

const LIFT: f32 = 4.0;
/// The card's corners are this fraction of its height.
const CORNER: f32 = 0.36;
// The string takes at most these fractions of its card.
const MOST_WIDTH: f32 = 0.94;
const MOST_HEIGHT: f32 = 0.95;
// These lengths are fractions of the distance from one shape to the next.
const THREAD_WIDTH: f32 = 0.06;
const BAND_WIDTH: f32 = 0.88;
const SHAPE_RADIUS: f32 = 0.31;
const FADED_RADIUS: f32 = 0.24;
const FADED_OUTLINE: f32 = 0.04;
const ARROW_SIDE: f32 = 0.3;
/// A string that will fade grows pale over this many milliseconds.
const FADING_MS: f32 = 900.0;
/// The band under what has been traced has this fraction of the path's colour.
const BAND_TINT: f32 = 0.22;

pub(super) struct OrderCard<'a> {
    pub(super) rect: Rect,
    pub(super) order: &'a Order,
    /// How many shapes it has, even when it has faded.
    pub(super) length: usize,
    pub(super) style: ShapeStyle,
    pub(super) dealt_at: Millis,
    /// How many of its shapes the band of the player's trace lies under, and that trace's colour.
    pub(super) traced: usize,
    pub(super) path_colour: Colour,
}

impl OrderCard<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let pitch = self.pitch();
        canvas.card(self.rect, self.rect.size.y * CORNER, LIFT, theme.card);
        let first = self.place(0);
        canvas.add(Primitive::line(first, self.place(self.length - 1), pitch * THREAD_WIDTH, theme.line));
        if let Some(last_traced) = self.traced.checked_sub(1) {
            let tint = theme.card.mix(self.path_colour, BAND_TINT);
            canvas.add(Primitive::line(first, self.place(last_traced), pitch * BAND_WIDTH, tint));
        }
        if self.order.fades_in.is_some() || self.order.shapes.is_empty() {
            self.draw_empty_places(canvas);
        }
        if self.order.guest == Some(Guest::Vampire) {
            for index in 1..self.length {
                let between = self.place(index).midpoint(self.place(index - 1));
                canvas.icon(Icon::Back, between, pitch * ARROW_SIDE, theme.danger);
            }
        }
        let opacity = self.order.fades_in.map_or(1.0, |left| (left.0 as f32 / FADING_MS).min(1.0));
        canvas.within(about(Vec2::ZERO, 1.0, 0.0), opacity, |canvas| {
            for (index, &shape) in self.order.shapes.iter().enumerate() {
                self.style.draw(canvas, shape, self.place(index), pitch * SHAPE_RADIUS, self.dealt_at);
            }
        });
    }

    /// Draws the rings that are left when the shapes have faded.
    fn draw_empty_places(&self, canvas: &mut Canvas) {
        let is_still_whole = self.order.fades_in.is_some_and(|left| left.0 as f32 >= FADING_MS);
        if is_still_whole {
            return;
        }
        for index in 0..self.length {
            let disc = Primitive::circle(self.place(index), self.pitch() * FADED_RADIUS, canvas.theme.well);
            let ring = Primitive::circle(self.place(index), self.pitch() * FADED_RADIUS, canvas.theme.line);
            canvas.add(disc);
            canvas.add(ring.outline(self.pitch() * FADED_OUTLINE));
        }
    }

    /// Returns the distance from one shape to the next.
    fn pitch(&self) -> f32 {
        (self.rect.size.x * MOST_WIDTH / self.length as f32).min(self.rect.size.y * MOST_HEIGHT)
    }

    /// Returns the centre of one of the shapes.
    fn place(&self, index: usize) -> Vec2 {
        let middle_index = (self.length - 1) as f32 / 2.0;
        self.rect.centre() + vec2((index as f32 - middle_index) * self.pitch(), 0.0)
    }
}
