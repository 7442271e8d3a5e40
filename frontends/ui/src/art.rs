//! Draws the core's compiled pictures, in their own colours or through a palette.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use huebox_core::art::{self, FINE, Part, Stroke};
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};

use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::theme::rgb;

/// Pairs of a colour in the file and the colour to draw in its place.
pub type Palette = [(u32, Colour)];

/// What a drawing was made from.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Source {
    /// Parts are compiled in and never move, so an address names one.
    part_address: usize,
    palette: Vec<(u32, [u8; 4])>,
}

thread_local! {
    /// Every drawing made so far. None is ever dropped, so that a renderer tessellates each only once.
    static DRAWINGS: RefCell<BTreeMap<Source, Arc<Drawing>>> = RefCell::default();
}

/// Returns a part of a picture as a drawing, in the units of its SVG file.
pub fn drawing(part: &'static Part, palette: &Palette) -> Arc<Drawing> {
    let source = Source {
        part_address: std::ptr::from_ref(part).addr(),
        palette: palette.iter().map(|(original, replacement)| (*original, replacement.0)).collect(),
    };
    DRAWINGS.with_borrow_mut(|drawings| {
        let drawing = drawings.entry(source).or_insert_with(|| {
            let paths = part.strokes.iter().map(|stroke| path_of(stroke, palette)).collect();
            Arc::new(Drawing { paths })
        });
        Arc::clone(drawing)
    })
}

/// Takes a point from the core's fine whole units to the units of an SVG file.
pub fn coarse(point: [i32; 2]) -> Vec2 {
    IVec2::from(point).as_vec2() / FINE as f32
}

fn path_of(stroke: &Stroke, palette: &Palette) -> Path {
    let mut contours = Vec::new();
    for (fine_points, closed) in &stroke.contours {
        let points = fine_points.iter().map(|point| coarse(point.map(i32::from)).into()).collect();
        contours.push(Contour { points, closed: *closed });
    }
    Path {
        contours,
        fill: stroke.fill.map(|original| recolour(original, palette)),
        even_odd: stroke.even_odd,
        stroke: stroke.line.map(|(original, width)| (recolour(original, palette), width as f32 / FINE as f32)),
    }
}

fn recolour(original: u32, palette: &Palette) -> Colour {
    match palette.iter().find(|(listed, _)| *listed == original) {
        Some((_, replacement)) => *replacement,
        None => rgb(original),
    }
}

impl Canvas {
    /// Draws `core/art/NAME.svg` as big as fits a rectangle.
    pub fn art(&mut self, name: &str, rect: Rect, palette: &Palette) {
        let picture = art::picture(name);
        debug_assert!(picture.is_some(), "there is no picture {name}");
        let Some(picture) = picture else {
            return;
        };
        self.fitted(rect, coarse(picture.size), |canvas| {
            for part in &picture.parts {
                canvas.drawing_at(&drawing(part, palette), Vec2::ZERO, 1.0);
            }
        });
    }
}
