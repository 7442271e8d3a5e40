//! Draws a room's own polygons as braille, with eight dots to a cell.

use glam::Vec2;
use huebox_core::art::{FINE, Stroke};
use huebox_core::games::kromatika::room::View;
use ratatui::layout::Size;
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Transform};

pub(super) const DOTS_ACROSS: u32 = 2;
pub(super) const DOTS_DOWN: u32 = 4;
/// The place in a cell of each bit's dot. Braille counts down the left, down the right, and then across the bottom.
const DOT_PLACES: [(u32, u32); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
/// Unicode's braille letters start here, and each has its dots as its low bits.
const FIRST_BRAILLE_LETTER: u32 = 0x2800;

/// Each dot is drawn as a pixel, whose red channel says what is there: nothing, a line, or a found thing's line.
const BLANK: u8 = 0;
const INK: u8 = 1;
const FOUND_INK: u8 = 2;
/// Only what is black in the art's files is ink. Every other colour hides what is behind it.
const BLACK: u32 = 0x000000;

/// A line is drawn only if it is at least this wide in the room, or would be `THINNEST_LINE_DOTS` wide on the screen.
/// Every line is drawn one dot wide, so thinner ones would only clog the picture from afar.
const BOLD_LINE: i32 = 5 * FINE / 2;
const THINNEST_LINE_DOTS: f32 = 0.7;
const PERCENT: f32 = 100.0;

/// The part of a room that is in sight, and how closely it is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Region {
    /// Its top left, in the room's units.
    pub(super) corner: Vec2,
    /// The room's units in a dot.
    pub(super) pitch: f32,
    /// Its size in cells.
    pub(super) size: Size,
}

pub(super) struct BrailleCell {
    pub(super) dots: char,
    /// Whether it shows a thing that has been found.
    pub(super) is_found: bool,
}

/// A region of a room as braille. It is kept from frame to frame, since it is slow to draw.
#[derive(Default)]
pub(super) struct Picture {
    region: Region,
    things_found: usize,
    /// The cells, row by row.
    cells: Vec<BrailleCell>,
}

/// How to draw the strokes of the scenery, or of one thing.
#[derive(Clone, Copy)]
struct Pen {
    /// It takes a stroke's points to dots.
    transform: Transform,
    ink: u8,
    /// The room's units in a dot. A line is judged by this alone, so that a small thing keeps its lines.
    pitch: f32,
}

impl Picture {
    pub(super) fn cells(&self) -> &[BrailleCell] {
        &self.cells
    }

    /// Draws it again, if the region has changed or another thing has been found.
    pub(super) fn update(&mut self, room: &View, region: Region) {
        if self.region != region || self.things_found != room.coloured.len() {
            *self = Self { region, things_found: room.coloured.len(), cells: draw(room, region) };
        }
    }
}

fn draw(room: &View, region: Region) -> Vec<BrailleCell> {
    let columns = u32::from(region.size.width);
    let rows = u32::from(region.size.height);
    let mut cells = Vec::new();
    let Some(mut dots) = Pixmap::new(DOTS_ACROSS * columns, DOTS_DOWN * rows) else {
        return cells;
    };
    draw_scene(&mut dots, room, region);
    for row in 0..rows {
        for column in 0..columns {
            cells.push(read_cell(&dots, column, row));
        }
    }
    cells
}

/// Draws the scenery from back to front, with each thing just after the part that it stands in front of.
fn draw_scene(dots: &mut Pixmap, room: &View, region: Region) {
    let Region { corner, pitch, .. } = region;
    let camera = Transform::from_translate(-corner.x, -corner.y).post_scale(pitch.recip(), pitch.recip());
    for (part_index, scenery) in room.scene.picture.parts.iter().enumerate() {
        for stroke in &scenery.strokes {
            draw_stroke(dots, stroke, Pen { transform: camera, ink: INK, pitch });
        }
        for (thing_index, thing) in room.scene.things.iter().enumerate().filter(|(_, thing)| thing.part == part_index) {
            let [x, y] = thing.at;
            let scale = thing.scale as f32 / PERCENT;
            let transform = camera.pre_translate(x as f32, y as f32).pre_scale(scale, scale);
            let ink = if room.coloured.contains(&thing_index) { FOUND_INK } else { INK };
            for stroke in thing.picture.strokes() {
                draw_stroke(dots, stroke, Pen { transform, ink, pitch });
            }
        }
    }
}

fn read_cell(dots: &Pixmap, column: u32, row: u32) -> BrailleCell {
    let mut bits = 0;
    let mut is_found = false;
    for (bit, (across, down)) in DOT_PLACES.into_iter().enumerate() {
        let pixel = dots.pixel(DOTS_ACROSS * column + across, DOTS_DOWN * row + down);
        let ink = pixel.map_or(BLANK, |pixel| pixel.red());
        if ink != BLANK {
            bits |= 1 << bit;
        }
        is_found |= ink == FOUND_INK;
    }
    // Some fonts draw rings for the missing dots of an empty braille letter.
    let dots = if bits == 0 { ' ' } else { char::from_u32(FIRST_BRAILLE_LETTER + bits).unwrap_or(' ') };
    BrailleCell { dots, is_found }
}

fn draw_stroke(dots: &mut Pixmap, stroke: &Stroke, pen: Pen) {
    if !is_in_sight(dots, stroke, pen.transform) {
        return;
    }
    let Some(path) = path_of(stroke) else {
        return;
    };
    if let Some(colour) = stroke.fill {
        let rule = if stroke.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        dots.fill_path(&path, &paint_for(colour, pen), rule, pen.transform, None);
    }
    if let Some((colour, width)) = stroke.line
        && (width >= BOLD_LINE || width as f32 / pen.pitch >= THINNEST_LINE_DOTS)
    {
        // This is not tiny-skia's own hairline, which can write past the right edge and panic.
        let one_dot = pen.transform.sx.recip();
        let hairline = tiny_skia::Stroke { width: one_dot, line_join: LineJoin::Bevel, ..Default::default() };
        dots.stroke_path(&path, &paint_for(colour, pen), &hairline, pen.transform, None);
    }
}

fn is_in_sight(dots: &Pixmap, stroke: &Stroke, transform: Transform) -> bool {
    let mut corners = stroke.bounds.map(|[x, y]| Point::from_xy(x as f32, y as f32));
    transform.map_points(&mut corners);
    let [min, max] = corners;
    max.x >= 0.0 && max.y >= 0.0 && min.x <= dots.width() as f32 && min.y <= dots.height() as f32
}

fn path_of(stroke: &Stroke) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for (points, is_closed) in &stroke.contours {
        let Some((&[x, y], later_points)) = points.split_first() else {
            continue;
        };
        builder.move_to(x.into(), y.into());
        for &[x, y] in later_points {
            builder.line_to(x.into(), y.into());
        }
        if *is_closed {
            builder.close();
        }
    }
    builder.finish()
}

fn paint_for(colour_in_file: u32, pen: Pen) -> Paint<'static> {
    let ink = if colour_in_file == BLACK { pen.ink } else { BLANK };
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color(Color::from_rgba8(ink, 0, 0, u8::MAX));
    paint
}
