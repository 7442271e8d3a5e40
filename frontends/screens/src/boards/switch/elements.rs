//! How ice and fire look and sound.

use std::sync::{Arc, LazyLock};

use glam::{Affine2, Vec2, vec2};
use huebox_core::Hue;
use huebox_core::games::switch::{BoardView, Element};
use huebox_core::ports::Voice;
use huebox_core::ports::frame::{Colour, Drawing};

use crate::boards::board::Context;
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::sketch::Sketch;
use huebox_ui::theme::{self, Font, HEADING, NIGHT, Tint, WHITE, rgb};

const FROST: Colour = rgb(0xc4ecff);
const DEEP_FROST: Colour = rgb(0x58b6e8);

/// Stands on its origin, and is 100 tall.
static FLAME: LazyLock<Arc<Drawing>> = LazyLock::new(|| {
    Sketch::default()
        .fill(rgb(0xf0482c), "M0 0C-24 0-36-16-34-34-33-46-26-52-24-64-18-60-15-55-14-50-14-70-4-88 8-100 7-82 18-72 26-60 30-54 35-44 35-33 35-14 22 0 0 0z")
        .fill(rgb(0xfb9a28), "M0-3C-16-3-24-14-22-27-21-35-17-38-15-43-12-39-9-37-6-36-7-50-2-61 5-69 6-54 23-44 23-26 23-12 14-3 0-3z")
        .fill(rgb(0xffe568), "M0-5C-9-5-13-11-12-18-11-27-3-30 1-42 5-32 13-27 13-17 13-10 8-5 0-5z")
        .done()
});

/// In a square from -50 to 50: glints, cracks, a cap of snow and icicles.
static FACETS: LazyLock<Arc<Drawing>> = LazyLock::new(|| {
    Sketch::default()
        .fill(WHITE.fade(0.45), "M-47 2-47-14-14-47 2-47zM-47 16-47 11 11-47 16-47z")
        .stroke(WHITE.fade(0.9), 1.8, "M47 8 33 17 30 31 16 47M33 17 22 14M30 31 42 38M-47 30-34 33-26 47M-34 33-28 25")
        .fill(DEEP_FROST, "M-36 46h14l-6 17zM-16 46h11l-6 11zM12 46h15l-7 20z")
        .fill(FROST, "M-34 46h10l-4 12zM-14 46h7l-4 7zM14 46h11l-5 14z")
        .fill(WHITE, "M-51-36C-52-48-45-53-35-53H35C45-53 52-48 51-36 48-29 42-30 40-36 35-40 31-38 29-33 25-26 18-28 17-35 12-42 4-40 0-36-5-32-10-34-13-38-19-41-23-38-25-32-29-24-36-27-37-34-41-38-45-30-51-36z")
        .done()
});

pub(super) fn ice(canvas: &mut Canvas, centre: Vec2, side: f32) {
    let rect = Rect::square(centre + vec2(0.0, side * 0.02), side);
    canvas.add(Primitive::rect(rect, side * 0.15, FROST.fade(0.22)).down_to(FROST.fade(0.42)));
    canvas.add(Primitive::rect(rect.inset(side * 0.025), side * 0.13, FROST.fade(0.85)).outline(side * 0.05));
    canvas.add(Primitive::rect(rect, side * 0.15, DEEP_FROST).outline(side * 0.025));
    canvas.sketch(&FACETS, rect.centre(), side / 100.0);
}

pub(super) fn fire(canvas: &mut Canvas, centre: Vec2, side: f32, fuse: u8) {
    canvas.keep_moving();
    let seconds = (canvas.now.0 % 3_600_000) as f32 / 1000.0;
    canvas.add(
        Primitive::rect(Rect::square(centre, side * 1.12), side * 0.28, theme::hue(Hue::Orange).fade(0.9))
            .outline(side * 0.11)
            .blur(side * 0.05),
    );
    for (x, y, size) in [(-0.34, -0.34, 0.4), (0.33, -0.34, 0.44), (0.0, -0.3, 0.6), (-0.42, 0.56, 0.36)] {
        let flicker = seconds * 9.0 + x * 13.0;
        let scale = vec2(1.0 - 0.05 * flicker.sin(), 1.0 + 0.1 * flicker.sin()) * size * side / 100.0;
        canvas.drawing(
            &FLAME,
            Affine2::from_scale_angle_translation(scale, (flicker * 0.6).sin() * 0.08, centre + vec2(x, y) * side),
            WHITE,
        );
    }
    let badge = Rect::square(centre + side * 0.45, (side * 0.42).max(18.0));
    canvas.add(Primitive::rect(badge.inset(-side * 0.025), side, theme::hue(Hue::Orange)));
    canvas.add(Primitive::rect(badge, side, if fuse <= 4 { rgb(0xb3122a) } else { NIGHT }));
    canvas.centred(fuse.to_string(), badge, Font { size: badge.size.x * 0.55, weight: HEADING.weight }, WHITE);
}

/// An element by itself.
pub(super) fn emblem(canvas: &mut Canvas, element: Element, centre: Vec2, radius: f32) {
    match element {
        Element::Ice => {
            canvas.add(Primitive::rect(Rect::square(centre, radius * 1.5), radius * 0.25, DEEP_FROST));
            ice(canvas, centre, radius * 1.6);
        }
        Element::Fire => canvas.sketch(&FLAME, centre + vec2(0.0, radius), radius / 48.0),
    }
}

/// Shows what the rival has sent that has had no room yet, at the right of a strip.
pub(super) fn queue(canvas: &mut Canvas, board: &BoardView, strip: &mut Rect) {
    for (element, count) in [(Element::Ice, board.ice_waiting), (Element::Fire, board.fire_waiting)] {
        (0..count.min(3)).for_each(|_| emblem(canvas, element, strip.cut_right(22.0).centre(), 10.0));
    }
}

/// Ice shatters, and fire goes up in steam.
pub(super) fn burst(element: Element, centre: Vec2, reach: f32, cx: &mut Context<'_>) {
    if element == Element::Ice {
        [FROST, DEEP_FROST].into_iter().for_each(|colour| cx.effects.shards(centre, colour, reach * 1.1));
        cx.effects.ring(centre, reach * 0.8, FROST);
        cx.sounds.tune(Voice::Glass, &[8, 11], 50, 60);
    } else {
        cx.effects.sparks(centre, rgb(0xb9b4c4), reach * 0.8, 26);
        cx.effects.ring(centre, reach * 0.7, theme::hue(Hue::Orange));
        cx.sounds.note(Voice::Whoosh, 14, 60);
    }
}
