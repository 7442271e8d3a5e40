//! Draws the core's compiled pictures, in their own colours or through a palette.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Affine2, IVec2, Vec2};
use huebox_core::art::{self, FINE, Part, Picture, Stroke};
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};

use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::theme::{Tint, WHITE, luminance, rgb};

/// Pairs of a colour in the file and the colour to draw in its place.
pub type Palette = [(u32, Colour)];

/// What a drawing was made from.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    /// Parts are compiled in and never move, so an address names one.
    part_address: usize,
    colouring: Colouring,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Colouring {
    Palette(Vec<(u32, [u8; 4])>),
    LineArt { ink: [u8; 4], paper: [u8; 4] },
}

thread_local! {
    /// Every drawing made so far. None is ever dropped, so that a renderer tessellates each only once.
    static DRAWINGS: RefCell<BTreeMap<Source, Arc<Drawing>>> = RefCell::default();
}

/// Returns a part of a picture as a drawing, in the units of its SVG file.
pub fn drawing(part: &'static Part, palette: &Palette) -> Arc<Drawing> {
    let colours = palette.iter().map(|(original, replacement)| (*original, replacement.0)).collect();
    let through_palette = |original| recolour(original, palette);
    kept_drawing(part, Colouring::Palette(colours), |stroke| path_of(stroke, through_palette, through_palette))
}

/// Returns a part of a picture with its colours taken out. Black fills and all but white lines are in ink, and the rest
/// is paper.
pub fn line_art(part: &'static Part, ink: Colour, paper: Colour) -> Arc<Drawing> {
    const BLACK_IN_FILE: u32 = 0x000000;
    const WHITE_IN_FILE: u32 = 0xffffff;

    let fill = |original| if original == BLACK_IN_FILE { ink } else { paper };
    let line = |original| if original == WHITE_IN_FILE { paper } else { ink };
    kept_drawing(part, Colouring::LineArt { ink: ink.0, paper: paper.0 }, |stroke| path_of(stroke, fill, line))
}

fn kept_drawing(part: &'static Part, colouring: Colouring, make_path: impl Fn(&Stroke) -> Path) -> Arc<Drawing> {
    let source = Source { part_address: std::ptr::from_ref(part).addr(), colouring };
    DRAWINGS.with_borrow_mut(|drawings| {
        let make = || Arc::new(Drawing { paths: part.strokes.iter().map(make_path).collect() });
        Arc::clone(drawings.entry(source).or_insert_with(make))
    })
}

/// Takes a point from the core's fine whole units to the units of an SVG file.
pub fn coarse(point: [i32; 2]) -> Vec2 {
    IVec2::from(point).as_vec2() / FINE as f32
}

fn path_of(stroke: &Stroke, fill_colour: impl Fn(u32) -> Colour, line_colour: impl Fn(u32) -> Colour) -> Path {
    let mut contours = Vec::new();
    for (fine_points, closed) in &stroke.contours {
        let points = fine_points.iter().map(|point| coarse(point.map(i32::from)).into()).collect();
        contours.push(Contour { points, closed: *closed });
    }
    Path {
        contours,
        fill: stroke.fill.map(fill_colour),
        even_odd: stroke.even_odd,
        stroke: stroke.line.map(|(original, width)| (line_colour(original), width as f32 / FINE as f32)),
    }
}

fn recolour(original: u32, palette: &Palette) -> Colour {
    match palette.iter().find(|(listed, _)| *listed == original) {
        Some((_, replacement)) => *replacement,
        None => rgb(original),
    }
}

/// Returns the picture `core/art/NAME.svg`.
fn named(name: &str) -> Option<&'static Picture> {
    let picture = art::picture(name);
    debug_assert!(picture.is_some() || !art::is_whole(), "there is no picture {name}");
    picture
}

/// Returns the drawings of a picture, each with the transform that fits it to a rectangle.
pub fn placed(name: &str, rect: Rect, palette: &Palette) -> Vec<(Arc<Drawing>, Affine2)> {
    let Some(picture) = named(name) else {
        return Vec::new();
    };
    let size = coarse(picture.size);
    let transform = rect.fitting(size);
    picture.parts.iter().map(|part| (drawing(part, palette), transform)).collect()
}

/// Returns a palette that gives every colour of a picture another.
pub fn repainting(name: &str, repaint: impl Fn(Colour) -> Colour) -> Vec<(u32, Colour)> {
    let mut originals = BTreeSet::new();
    for stroke in named(name).iter().flat_map(|picture| &picture.parts).flat_map(|part| &part.strokes) {
        originals.extend(stroke.fill);
        originals.extend(stroke.line.map(|(original, _)| original));
    }
    originals.into_iter().map(|original| (original, repaint(rgb(original)))).collect()
}

impl Canvas {
    /// Draws `core/art/NAME.svg` as big as fits a rectangle.
    pub fn art(&mut self, name: &str, rect: Rect, palette: &Palette) {
        for (drawing, transform) in placed(name, rect, palette) {
            self.drawing(&drawing, transform, WHITE);
        }
    }

    /// Draws a picture in the theme's own greys, as something that is not yet earned.
    pub fn unearned_art(&mut self, name: &str, rect: Rect) {
        /// The darkest parts of the picture have this much of the soft ink.
        const DEEPEST_SHADE: f32 = 0.5;

        let theme = self.theme;
        let palette = repainting(name, |colour| {
            let brightness = luminance(colour).sqrt();
            theme.well.mix(theme.soft_ink, DEEPEST_SHADE * theme.light_or_dark(1.0 - brightness, brightness))
        });
        self.art(name, rect, &palette);
    }

    /// Covers a rectangle with a square picture, whose middle shows. The renderer keeps it as pixels.
    pub fn backdrop(&mut self, name: &str, rect: Rect) {
        let square = Rect::square(rect.size / 2.0, rect.size.max_element());
        self.panorama(placed(name, square, &[]), rect.size, self.theme.paper, Affine2::from_translation(rect.min));
    }
}
