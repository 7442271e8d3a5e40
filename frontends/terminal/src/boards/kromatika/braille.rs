//! Draws a room's own polygons as braille, with eight dots to a cell.

use std::sync::Arc;

use glam::Vec2;
use huebox_core::Status;
use huebox_core::art::{FINE, Stroke};
use huebox_core::games::kromatika::room::{Scene, View};
use ratatui::layout::Size;
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Transform};

pub(super) const DOTS_ACROSS: u32 = 2;
pub(super) const DOTS_DOWN: u32 = 4;
/// The place in a cell of each bit's dot. Braille counts down the left, down the right, and then across the bottom.
const DOT_PLACES: [(u32, u32); 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)];
/// Unicode's braille letters start here, and each has its dots as its low bits.
const FIRST_BRAILLE_LETTER: u32 = 0x2800;

/// Each dot is drawn as a pixel, whose red channel says what is there: nothing, a line, or a found thing's line. Its
/// green channel has the fill's colour, as one of the terminal's 256.
const BLANK: u8 = 0;
const INK: u8 = 1;
const FOUND_INK: u8 = 2;
const NO_PAINT: u8 = 0;
/// A black fill is ink, and so is any line but a white one. The rest hides what is behind it.
const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xffffff;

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
    /// Its colour, in a painted room that has been won.
    pub(super) paint: Option<ratatui::style::Color>,
}

/// A region of a room as braille. It is kept from frame to frame, since it is slow to draw.
#[derive(Default)]
pub(super) struct Picture {
    region: Region,
    scene: Option<Arc<Scene>>,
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
    /// A line of this width is drawn from any distance.
    bold_line: i32,
    /// The room's units in a dot. A line is judged by this alone, so that a small thing keeps its lines.
    pitch: f32,
}

impl Picture {
    pub(super) fn cells(&self) -> &[BrailleCell] {
        &self.cells
    }

    /// Draws it again, if the region or the scene has changed, or another thing has been found.
    pub(super) fn update(&mut self, room: &View, region: Region) {
        let things_found = room.coloured.len();
        if self.region != region || self.scene.as_ref() != Some(&room.scene) || self.things_found != things_found {
            *self = Self { region, scene: Some(Arc::clone(&room.scene)), things_found, cells: draw(room, region) };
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
    let shows_paint = room.is_painted && room.status == Status::Won;
    for row in 0..rows {
        for column in 0..columns {
            let mut cell = read_cell(&dots, column, row);
            if !shows_paint {
                cell.paint = None;
            }
            cells.push(cell);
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
            draw_stroke(dots, stroke, Pen { transform: camera, ink: INK, bold_line: BOLD_LINE, pitch });
        }
        for (thing_index, thing) in room.scene.things.iter().enumerate().filter(|(_, thing)| thing.part == part_index) {
            let [x, y] = thing.at;
            let scale = thing.scale as f32 / PERCENT;
            let transform = camera.pre_translate(x as f32, y as f32).pre_scale(scale, scale);
            let ink = if room.coloured.contains(&thing_index) { FOUND_INK } else { INK };
            // A thing's outline is drawn however fine it is, or the thing could not be found.
            let outline = thing.picture.strokes().filter_map(|stroke| stroke.line).map(|(_, width)| width).max();
            let bold_line = outline.unwrap_or(BOLD_LINE).min(BOLD_LINE);
            for stroke in thing.picture.strokes() {
                draw_stroke(dots, stroke, Pen { transform, ink, bold_line, pitch });
            }
        }
    }
}

fn read_cell(dots: &Pixmap, column: u32, row: u32) -> BrailleCell {
    let mut bits = 0;
    let mut is_found = false;
    let mut paint = None;
    for (bit, (across, down)) in DOT_PLACES.into_iter().enumerate() {
        let pixel = dots.pixel(DOTS_ACROSS * column + across, DOTS_DOWN * row + down);
        let ink = pixel.map_or(BLANK, |pixel| pixel.red());
        if ink != BLANK {
            bits |= 1 << bit;
        }
        is_found |= ink == FOUND_INK;
        paint = paint.or(pixel.map(|pixel| pixel.green()).filter(|index| *index != NO_PAINT));
    }
    // Some fonts draw rings for the missing dots of an empty braille letter.
    let dots = if bits == 0 { ' ' } else { char::from_u32(FIRST_BRAILLE_LETTER + bits).unwrap_or(' ') };
    BrailleCell { dots, is_found, paint: paint.map(ratatui::style::Color::Indexed) }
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
        let paint = if colour == BLACK { paint_of(pen.ink, NO_PAINT) } else { paint_of(BLANK, nearest_of_256(colour)) };
        dots.fill_path(&path, &paint, rule, pen.transform, None);
    }
    if let Some((colour, width)) = stroke.line
        && (width >= pen.bold_line || width as f32 / pen.pitch >= THINNEST_LINE_DOTS)
    {
        // This is not tiny-skia's own hairline, which can write past the right edge and panic.
        let one_dot = pen.transform.sx.recip();
        let hairline = tiny_skia::Stroke { width: one_dot, line_join: LineJoin::Bevel, ..Default::default() };
        let ink = if colour == WHITE { BLANK } else { pen.ink };
        dots.stroke_path(&path, &paint_of(ink, NO_PAINT), &hairline, pen.transform, None);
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

fn paint_of(ink: u8, colour_index: u8) -> Paint<'static> {
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color(Color::from_rgba8(ink, colour_index, 0, u8::MAX));
    paint
}

/// Returns the index of the nearest colour in the cube that a terminal has among its 256.
fn nearest_of_256(colour: u32) -> u8 {
    const FIRST_OF_THE_CUBE: u8 = 16;
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

    let [_, red, green, blue] = colour.to_be_bytes();
    let mut index = 0;
    for channel in [red, green, blue] {
        let nearest = (0..).zip(LEVELS).min_by_key(|(_, level)| level.abs_diff(channel));
        index = index * LEVELS.len() as u8 + nearest.map_or(0, |(step, _)| step);
    }
    FIRST_OF_THE_CUBE + index
}
