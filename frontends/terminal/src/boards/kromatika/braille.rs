//! Draws a room's own polygons as braille, with eight dots to a cell.

use huebox_core::art::{FINE, Stroke};
use huebox_core::games::kromatika::room::View;
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

/// What is drawn in a pixel's red channel: nothing, a line, or a found thing's line.
const BLANK: u8 = 0;
const INK: u8 = 1;
const FOUND: u8 = 2;

/// A part of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Window {
    /// Its top left, in the room's units.
    pub(super) corner: [f32; 2],
    /// The room's units in a dot.
    pub(super) pitch: f32,
    /// In cells.
    pub(super) size: [u16; 2],
}

/// Row by row: each cell's braille, and whether it shows a thing that has been found.
pub(super) fn draw(view: &View, window: Window) -> Vec<(char, bool)> {
    let [columns, rows] = window.size.map(u32::from);
    let Some(mut pixmap) = Pixmap::new(2 * columns, 4 * rows) else { return Vec::new() };
    let camera = Transform::from_translate(-window.corner[0], -window.corner[1])
        .post_scale(1.0 / window.pitch, 1.0 / window.pitch);
    for (place, part) in view.scene.picture.parts.iter().enumerate() {
        part.strokes.iter().for_each(|stroke| trace(&mut pixmap, stroke, camera, INK, 1.0));
        for (number, thing) in view.scene.things.iter().enumerate().filter(|(_, thing)| thing.part == place) {
            let scale = thing.scale as f32 / 100.0;
            let placed = camera.pre_translate(thing.at[0] as f32, thing.at[1] as f32).pre_scale(scale, scale);
            let ink = if view.coloured.contains(&number) { FOUND } else { INK };
            thing.picture.strokes().for_each(|stroke| trace(&mut pixmap, stroke, placed, ink, 1.0 / scale));
        }
    }
    let cell = |(column, row): (u32, u32)| {
        // Braille numbers its dots down the left, down the right, and then across the bottom.
        let dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
        let inks = dots.map(|(x, y)| pixmap.pixel(2 * column + x, 4 * row + y).map_or(BLANK, |pixel| pixel.red()));
        let bits = inks.iter().enumerate().fold(0, |bits, (bit, ink)| bits | u32::from(*ink != BLANK) << bit);
        (char::from_u32(0x2800 + bits).filter(|_| bits > 0).unwrap_or(' '), inks.contains(&FOUND))
    };
    (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))).map(cell).collect()
}

/// Every line is one dot wide, so thin ones are left out from afar, where they would only clog the picture.
fn trace(pixmap: &mut Pixmap, stroke: &Stroke, transform: Transform, ink: u8, weight: f32) {
    let mut corners = stroke.bounds.map(|[x, y]| tiny_skia::Point::from_xy(x as f32, y as f32));
    transform.map_points(&mut corners);
    let [min, max] = corners;
    if max.x < 0.0 || max.y < 0.0 || min.x > pixmap.width() as f32 || min.y > pixmap.height() as f32 {
        return;
    }
    let mut builder = PathBuilder::new();
    for (points, is_closed) in &stroke.contours {
        for (place, [x, y]) in points.iter().map(|point| point.map(f32::from)).enumerate() {
            if place == 0 { builder.move_to(x, y) } else { builder.line_to(x, y) }
        }
        if *is_closed {
            builder.close();
        }
    }
    let Some(path) = builder.finish() else { return };
    let paint = |ink: u8| {
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        paint.set_color(Color::from_rgba8(ink, 0, 0, 255));
        paint
    };
    if let Some(fill) = stroke.fill {
        let rule = if stroke.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        pixmap.fill_path(&path, &paint(if fill == 0 { ink } else { BLANK }), rule, transform, None);
    }
    let in_dots = |width: i32| width as f32 * transform.sx * weight;
    if let Some((colour, _)) = stroke.line.filter(|(_, width)| *width >= 5 * FINE / 2 || in_dots(*width) >= 0.7) {
        // Not tiny-skia's own hairline, which can write past the right edge and panic.
        let hairline = tiny_skia::Stroke {
            width: 1.0 / transform.sx,
            line_join: tiny_skia::LineJoin::Bevel,
            ..Default::default()
        };
        pixmap.stroke_path(&path, &paint(if colour == 0 { ink } else { BLANK }), &hairline, transform, None);
    }
}
