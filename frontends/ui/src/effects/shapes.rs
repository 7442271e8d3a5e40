//! Draws each kind of effect as it is when it has come some way, from 0 to 1.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Colour, Form};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::measure;
use crate::motion::{arch, ease_out, overshoot};
use crate::theme::{GAP, HEADING, Tint, WHITE};

pub(super) fn draw_ring(canvas: &mut Canvas, centre: Vec2, full_radius: f32, colour: Colour, progress: f32) {
    // How it starts, as fractions of its full radius.
    const FIRST_RADIUS: f32 = 0.3;
    const FIRST_WIDTH: f32 = 0.18;
    // An outline with no width would fill the whole circle.
    const LEAST_WIDTH: f32 = 0.1;

    let radius = full_radius * (FIRST_RADIUS + (1.0 - FIRST_RADIUS) * ease_out(progress));
    let width = full_radius * FIRST_WIDTH * (1.0 - progress) + LEAST_WIDTH;
    let opacity = 1.0 - progress * progress;
    canvas.add(Primitive::circle(centre, radius, colour.fade(opacity)).outline(width));
}

pub(super) fn draw_beam(canvas: &mut Canvas, from: Vec2, to: Vec2, full_width: f32, colour: Colour, progress: f32) {
    // The fraction of its time that its tip takes to arrive.
    const TRAVEL_TIME: f32 = 0.4;
    const FIRST_OPACITY: f32 = 0.85;
    const LOST_OPACITY: f32 = 0.5;
    // The blur of its glow and the width of its bright core, as fractions of its width.
    const BLUR: f32 = 0.15;
    const CORE_WIDTH: f32 = 0.35;
    const CORE_WHITENESS: f32 = 0.8;

    let tip = from.lerp(to, ease_out(progress / TRAVEL_TIME));
    let width = full_width * (1.0 - progress * progress);
    let glow = colour.fade(FIRST_OPACITY - LOST_OPACITY * progress);
    canvas.add(Primitive::line(from, tip, width, glow).blur(width * BLUR));
    canvas.add(Primitive::line(from, tip, width * CORE_WIDTH, colour.lighter(CORE_WHITENESS)));
}

/// Draws a text on a pill that pops up, rises and fades.
pub(super) fn draw_float(canvas: &mut Canvas, start: Vec2, text: &str, progress: f32) {
    const RISE: f32 = 34.0;
    const PILL_HEIGHT: f32 = 36.0;
    // The fractions of its time in which the pill pops up, the text fades in, and both fade out.
    const POP_TIME: f32 = 1.0 / 6.0;
    const FADE_IN_TIME: f32 = 1.0 / 12.0;
    const FADE_OUT_TIME: f32 = 1.0 / 4.0;

    let risen = if canvas.is_calm { 0.0 } else { RISE * ease_out(progress) };
    let centre = start - vec2(0.0, risen);
    let size = vec2(measure::width(text, HEADING) + 2.0 * GAP, PILL_HEIGHT);
    let pill = Rect::around(centre, size * overshoot(progress / POP_TIME));
    let pill_opacity = ((1.0 - progress) / FADE_OUT_TIME).min(1.0);
    let text_opacity = pill_opacity.min(progress / FADE_IN_TIME);

    canvas.layer(None);
    canvas.add(Primitive::rect(pill, PILL_HEIGHT / 2.0, canvas.theme.ink.fade(pill_opacity)));
    canvas.centred(text, Rect::around(centre, size), HEADING, canvas.theme.paper.fade(text_opacity));
}

/// Draws a ball of light with a white heart, which swells and burns out.
pub(super) fn draw_flash(canvas: &mut Canvas, centre: Vec2, full_radius: f32, colour: Colour, progress: f32) {
    const RAYS: Form = Form::Star { points: 9, inner: 0.62 };
    // These are fractions of its radius.
    const FIRST_RADIUS: f32 = 0.45;
    const RAY_ROUNDING: f32 = 0.06;
    const HEART: f32 = 0.6;
    /// The rays turn by this many radians.
    const TURN: f32 = 0.5;

    let radius = full_radius * (FIRST_RADIUS + (1.0 - FIRST_RADIUS) * ease_out(progress));
    let opacity = 1.0 - progress * progress;
    canvas
        .add(Primitive::new(RAYS, centre, radius, radius * RAY_ROUNDING, colour.fade(opacity)).turned(TURN * progress));
    let heart = Primitive::new(RAYS, centre, radius * HEART * opacity, radius * RAY_ROUNDING, WHITE.fade(opacity));
    canvas.add(heart.turned(-TURN * progress));
}

/// Draws a four-pointed glint, which comes and goes.
pub(super) fn draw_twinkle(canvas: &mut Canvas, centre: Vec2, full_radius: f32, colour: Colour, progress: f32) {
    const GLINT: Form = Form::Star { points: 4, inner: 0.24 };
    const HEART: f32 = 0.6;

    let radius = full_radius * arch(progress);
    canvas.add(Primitive::new(GLINT, centre, radius, 0.0, colour));
    canvas.add(Primitive::new(GLINT, centre, radius * HEART, 0.0, WHITE));
}
