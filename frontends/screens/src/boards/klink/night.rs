//! The night behind the Witch's Ball, and behind the pictures of its two endings.

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Colour, Form};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CARD_CORNER, Tint, WHITE, rgb};

const DUSK: Colour = rgb(0x4a3a78);
const MOON: Colour = rgb(0xfdf0c4);
const CRATER: Colour = rgb(0xecd9a0);

/// A crater of the moon. Its lengths are fractions of the sky's width.
struct Crater {
    from_centre: Vec2,
    radius: f32,
}

const CRATERS: [Crater; 3] = [
    Crater { from_centre: vec2(-0.04, -0.03), radius: 0.025 },
    Crater { from_centre: vec2(0.045, 0.03), radius: 0.034 },
    Crater { from_centre: vec2(-0.03, 0.065), radius: 0.015 },
];

/// Draws a starry sky down to the height of a horizon, and a floor below it.
pub(super) fn draw_night(canvas: &mut Canvas, scene: Rect, horizon: f32, has_moon: bool) {
    /// A low scene has corners of this fraction of its height.
    const LOW_CORNER: f32 = 0.14;
    const SKY_TOP_DARKNESS: f32 = 0.25;
    const SKY_BOTTOM_LIGHTNESS: f32 = 0.1;
    const FLOOR_DARKNESS: f32 = 0.3;

    let corner = CARD_CORNER.min(scene.size.y * LOW_CORNER);
    let whole = Primitive::rect(scene, corner, DUSK.darker(SKY_TOP_DARKNESS));
    canvas.add(whole.down_to(DUSK.lighter(SKY_BOTTOM_LIGHTNESS)));

    let mut sky = scene;
    let floor = sky.cut_bottom(scene.max().y - horizon);
    // The floor's upper half is drawn again with square corners, so that only its lower corners are round.
    let upper_floor = Rect { size: floor.size * vec2(1.0, 0.5), ..floor };
    canvas.add(Primitive::rect(floor, corner, DUSK.darker(FLOOR_DARKNESS)));
    canvas.add(Primitive::rect(upper_floor, 0.0, DUSK.darker(FLOOR_DARKNESS)));

    if has_moon {
        draw_moon(canvas, sky);
    }
    draw_stars(canvas, sky);
}

fn draw_moon(canvas: &mut Canvas, sky: Rect) {
    /// The moon's centre, as fractions of the sky's width and height.
    const CENTRE: Vec2 = vec2(0.62, 0.27);
    const GLOW_OPACITY: f32 = 0.25;
    // These lengths are fractions of the sky's width.
    const RADIUS: f32 = 0.125;
    const GLOW_RADIUS: f32 = 0.15;
    const GLOW_BLUR: f32 = 0.05;

    let centre = sky.at(CENTRE.x, CENTRE.y);
    let width = sky.size.x;
    canvas.add(Primitive::circle(centre, width * GLOW_RADIUS, MOON.fade(GLOW_OPACITY)).blur(width * GLOW_BLUR));
    canvas.add(Primitive::circle(centre, width * RADIUS, MOON));
    for crater in CRATERS {
        canvas.add(Primitive::circle(centre + crater.from_centre * width, crater.radius * width, CRATER));
    }
}

fn draw_stars(canvas: &mut Canvas, sky: Rect) {
    const COUNT: u8 = 17;
    const FORM: Form = Form::Star { points: 4, inner: 0.35 };
    const ROUNDING: f32 = 0.3;
    const OPACITY: f32 = 0.55;
    /// Steps of these irrational sizes, wrapped round, scatter the stars evenly and in no pattern.
    const SCATTER: Vec2 = vec2(0.618, 0.414);
    // The stars lie in this part of the sky, as fractions of its width and height.
    const FIELD_MIN: Vec2 = vec2(0.06, 0.06);
    const FIELD_SIZE: Vec2 = vec2(0.9, 0.55);
    /// The stars take turns at these radii, which are fractions of the sky's width.
    const RADII: [f32; 3] = [0.006, 0.009, 0.012];

    for star in 1..=COUNT {
        let place = FIELD_MIN + FIELD_SIZE * (SCATTER * f32::from(star)).fract();
        let radius = sky.size.x * RADII[usize::from(star) % RADII.len()];
        canvas.add(Primitive::new(FORM, sky.at(place.x, place.y), radius, ROUNDING, WHITE.fade(OPACITY)));
    }
}

/// Draws the result's picture for a ball at which every guest was fed.
pub(super) fn draw_feast(canvas: &mut Canvas, rect: Rect) {
    draw_ending(canvas, rect, "stew/feast");
}

/// Draws the result's picture for a ball at which a guest went hungry.
pub(super) fn draw_cooked_witch(canvas: &mut Canvas, rect: Rect) {
    draw_ending(canvas, rect, "stew/cooked");
}

fn draw_ending(canvas: &mut Canvas, rect: Rect, picture: &str) {
    const CORNER: f32 = 16.0;
    const MARGIN: f32 = 4.0;

    canvas.add(Primitive::rect(rect, CORNER, DUSK));
    canvas.art(picture, rect.inset(MARGIN), &[]);
}
