//! Draws the core's compiled pictures, in their own colours or through a palette.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use huebox_core::art::{self, FINE, Part};
use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};

use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::theme::rgb;

/// Pairs of a colour in the file and the colour to draw in its place.
pub type Palette = [(u32, Colour)];

/// The address of a part, and a palette.
type Key = (usize, Vec<(u32, [u8; 4])>);

thread_local! {
    /// A renderer tessellates a drawing once for as long as it lives, so these are kept.
    static DRAWINGS: RefCell<BTreeMap<Key, Arc<Drawing>>> = RefCell::default();
}

/// In the units of the SVG file.
pub fn drawing(part: &'static Part, palette: &Palette) -> Arc<Drawing> {
    let colour = |hex: u32| palette.iter().find(|(from, _)| *from == hex).map_or(rgb(hex), |(_, to)| *to);
    let path = |stroke: &art::Stroke| {
        let coarse = |point: &[i16; 2]| point.map(|fine| f32::from(fine) / FINE as f32);
        Path {
            contours: stroke
                .contours
                .iter()
                .map(|(points, closed)| Contour { points: points.iter().map(coarse).collect(), closed: *closed })
                .collect(),
            fill: stroke.fill.map(colour),
            even_odd: stroke.even_odd,
            stroke: stroke.line.map(|(hex, width)| (colour(hex), width as f32 / FINE as f32)),
        }
    };
    let key = (std::ptr::from_ref(part).addr(), palette.iter().map(|(from, to)| (*from, to.0)).collect());
    DRAWINGS.with_borrow_mut(|kept| {
        Arc::clone(
            kept.entry(key).or_insert_with(|| Arc::new(Drawing { paths: part.strokes.iter().map(path).collect() })),
        )
    })
}

pub fn coarse(point: [i32; 2]) -> Vec2 {
    IVec2::from(point).as_vec2() / FINE as f32
}

impl Canvas {
    /// Draws `core/art/NAME.svg` as big as fits a rectangle.
    pub fn art(&mut self, name: &str, rect: Rect, palette: &Palette) {
        let picture = art::picture(name);
        debug_assert!(picture.is_some(), "there is no picture {name}");
        if let Some(picture) = picture {
            self.fitted(rect, coarse(picture.size), |canvas| {
                picture.parts.iter().for_each(|part| canvas.sketch(&drawing(part, palette), Vec2::ZERO, 1.0));
            });
        }
    }
}
