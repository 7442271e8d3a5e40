//! Draws ice and fire. A length is a fraction of the side of what is drawn, unless its name says otherwise.

use std::sync::{Arc, LazyLock};

use glam::{Affine2, Vec2, vec2};
use huebox_core::Hue;
use huebox_core::games::switch::Element;
use huebox_core::ports::frame::{Colour, Drawing};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::sketch::Sketch;
use huebox_ui::theme::{self, Font, HEADING, NIGHT, Tint, WHITE, rgb};

pub(super) const FROST: Colour = rgb(0xc4ecff);
pub(super) const DEEP_FROST: Colour = rgb(0x58b6e8);

/// The height of the flame's sketch, and the side of the ice's, in their own units.
const SKETCH_SIZE: f32 = 100.0;

/// A flame of three tongues, one inside another, which stands on its origin.
static FLAME: LazyLock<Arc<Drawing>> = LazyLock::new(|| {
    Sketch::default()
        .fill(rgb(0xf0482c), "M0 0C-24 0-36-16-34-34-33-46-26-52-24-64-18-60-15-55-14-50-14-70-4-88 8-100 7-82 18-72 26-60 30-54 35-44 35-33 35-14 22 0 0 0z")
        .fill(rgb(0xfb9a28), "M0-3C-16-3-24-14-22-27-21-35-17-38-15-43-12-39-9-37-6-36-7-50-2-61 5-69 6-54 23-44 23-26 23-12 14-3 0-3z")
        .fill(rgb(0xffe568), "M0-5C-9-5-13-11-12-18-11-27-3-30 1-42 5-32 13-27 13-17 13-10 8-5 0-5z")
        .done()
});

/// The glints, the cracks, the icicles and the cap of snow on a block of ice, round its origin.
static FACETS: LazyLock<Arc<Drawing>> = LazyLock::new(|| {
    Sketch::default()
        .fill(WHITE.fade(0.45), "M-47 2-47-14-14-47 2-47zM-47 16-47 11 11-47 16-47z")
        .stroke(WHITE.fade(0.9), 1.8, "M47 8 33 17 30 31 16 47M33 17 22 14M30 31 42 38M-47 30-34 33-26 47M-34 33-28 25")
        .fill(DEEP_FROST, "M-36 46h14l-6 17zM-16 46h11l-6 11zM12 46h15l-7 20z")
        .fill(FROST, "M-34 46h10l-4 12zM-14 46h7l-4 7zM14 46h11l-5 14z")
        .fill(WHITE, "M-51-36C-52-48-45-53-35-53H35C45-53 52-48 51-36 48-29 42-30 40-36 35-40 31-38 29-33 25-26 18-28 17-35 12-42 4-40 0-36-5-32-10-34-13-38-19-41-23-38-25-32-29-24-36-27-37-34-41-38-45-30-51-36z")
        .done()
});

/// One of the flames on a burning block.
struct Flame {
    /// Where it stands, from the block's centre.
    foot: Vec2,
    height: f32,
}

const FLAMES: [Flame; 4] = [
    Flame { foot: vec2(-0.34, -0.34), height: 0.4 },
    Flame { foot: vec2(0.33, -0.34), height: 0.44 },
    Flame { foot: vec2(0.0, -0.3), height: 0.6 },
    Flame { foot: vec2(-0.42, 0.56), height: 0.36 },
];

/// Draws a clear block of ice, over whatever is frozen in it.
pub(super) fn draw_ice(canvas: &mut Canvas, centre: Vec2, side: f32) {
    const DROP: f32 = 0.02;
    const CORNER: f32 = 0.15;
    const TOP_OPACITY: f32 = 0.22;
    const BOTTOM_OPACITY: f32 = 0.42;
    const EDGE_WIDTH: f32 = 0.025;
    // A band of frost lies just inside the edge.
    const BAND_WIDTH: f32 = 0.05;
    const BAND_CORNER: f32 = 0.13;
    const BAND_OPACITY: f32 = 0.85;

    let rect = Rect::square(centre + vec2(0.0, side * DROP), side);
    canvas.add(Primitive::rect(rect, side * CORNER, FROST.fade(TOP_OPACITY)).down_to(FROST.fade(BOTTOM_OPACITY)));
    let band = Primitive::rect(rect.inset(side * EDGE_WIDTH), side * BAND_CORNER, FROST.fade(BAND_OPACITY));
    canvas.add(band.outline(side * BAND_WIDTH));
    canvas.add(Primitive::rect(rect, side * CORNER, DEEP_FROST).outline(side * EDGE_WIDTH));
    canvas.drawing_at(&FACETS, rect.centre(), side / SKETCH_SIZE);
}

/// Draws the fire on a block, with the moves that are left on its fuse.
pub(super) fn draw_fire(canvas: &mut Canvas, centre: Vec2, side: f32, fuse: u8) {
    draw_glow(canvas, centre, side);
    for flame in &FLAMES {
        draw_flame(canvas, flame, centre, side);
    }
    draw_fuse(canvas, centre, side, fuse);
}

/// Draws an element by itself, on no block.
pub(super) fn draw_emblem(canvas: &mut Canvas, element: Element, centre: Vec2, radius: f32) {
    // These are multiples of the radius.
    const CORE_SIDE: f32 = 1.5;
    const CORE_CORNER: f32 = 0.25;
    const ICE_SIDE: f32 = 1.6;
    const FLAME_HEIGHT: f32 = 2.08;

    match element {
        Element::Ice => {
            canvas.add(Primitive::rect(Rect::square(centre, radius * CORE_SIDE), radius * CORE_CORNER, DEEP_FROST));
            draw_ice(canvas, centre, radius * ICE_SIDE);
        }
        Element::Fire => {
            let foot = centre + vec2(0.0, radius);
            canvas.drawing_at(&FLAME, foot, radius * FLAME_HEIGHT / SKETCH_SIZE);
        }
    }
}

fn draw_glow(canvas: &mut Canvas, centre: Vec2, side: f32) {
    const SIDE: f32 = 1.12;
    const CORNER: f32 = 0.28;
    const WIDTH: f32 = 0.11;
    const BLUR: f32 = 0.05;
    const OPACITY: f32 = 0.9;

    let glow = Primitive::rect(Rect::square(centre, side * SIDE), side * CORNER, theme::hue(Hue::Orange).fade(OPACITY));
    canvas.add(glow.outline(side * WIDTH).blur(side * BLUR));
}

fn draw_flame(canvas: &mut Canvas, flame: &Flame, block_centre: Vec2, side: f32) {
    const FLICKER_RADIANS_PER_SECOND: f32 = 9.0;
    // Flames that stand a whole side apart are this far out of step.
    const RADIANS_PER_SIDE: f32 = 13.0;
    // As a flame flickers, it narrows and stretches by these fractions.
    const NARROWING: f32 = 0.05;
    const STRETCHING: f32 = 0.1;
    // It also sways, at a fraction of the speed at which it flickers.
    const SWAY_SPEED: f32 = 0.6;
    const SWAY_RADIANS: f32 = 0.08;

    canvas.keep_moving();
    let phase = canvas.looping_seconds() * FLICKER_RADIANS_PER_SECOND + flame.foot.x * RADIANS_PER_SIDE;
    let stretch = vec2(1.0 - NARROWING * phase.sin(), 1.0 + STRETCHING * phase.sin());
    let scale = stretch * flame.height * side / SKETCH_SIZE;
    let sway = (phase * SWAY_SPEED).sin() * SWAY_RADIANS;
    let foot = block_centre + flame.foot * side;
    canvas.drawing(&FLAME, Affine2::from_scale_angle_translation(scale, sway, foot), WHITE);
}

/// Draws the count of moves on a badge at the block's lower right corner.
fn draw_fuse(canvas: &mut Canvas, block_centre: Vec2, side: f32, fuse: u8) {
    const OFFSET: f32 = 0.45;
    const DIAMETER: f32 = 0.42;
    const LEAST_DIAMETER_IN_UNITS: f32 = 18.0;
    const RIM_WIDTH: f32 = 0.025;
    const FONT_FRACTION_OF_BADGE: f32 = 0.55;
    // The badge turns red with this many moves left.
    const SHORT_FUSE: u8 = 4;
    const SHORT_FUSE_COLOUR: Colour = rgb(0xb3122a);

    let centre = block_centre + side * OFFSET;
    let diameter = (side * DIAMETER).max(LEAST_DIAMETER_IN_UNITS);
    let colour = if fuse <= SHORT_FUSE { SHORT_FUSE_COLOUR } else { NIGHT };
    canvas.add(Primitive::circle(centre, diameter / 2.0 + side * RIM_WIDTH, theme::hue(Hue::Orange)));
    canvas.add(Primitive::circle(centre, diameter / 2.0, colour));
    let font = Font { size: diameter * FONT_FRACTION_OF_BADGE, weight: HEADING.weight };
    canvas.centred(huebox_text::number(fuse), Rect::square(centre, diameter), font, WHITE);
}
