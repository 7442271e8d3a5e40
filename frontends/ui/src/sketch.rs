//! Small drawings written as SVG path data.

use std::sync::Arc;

use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};
use kurbo::{BezPath, PathEl};

/// How far a flattened curve may stray, in the drawing's units.
const TOLERANCE: f64 = 0.02;

#[derive(Default)]
pub struct Sketch(Drawing);

impl Sketch {
    pub fn fill(self, colour: Colour, data: &str) -> Self {
        self.path(data, Some(colour), None)
    }

    pub fn stroke(self, colour: Colour, width: f32, data: &str) -> Self {
        self.path(data, None, Some((colour, width)))
    }

    pub fn done(self) -> Arc<Drawing> {
        Arc::new(self.0)
    }

    fn path(mut self, data: &str, fill: Option<Colour>, stroke: Option<(Colour, f32)>) -> Self {
        let curves =
            BezPath::from_svg(data).expect("path data is written in the source, and the gallery draws all of it");
        let mut contours: Vec<Contour> = Vec::new();
        kurbo::flatten(curves, TOLERANCE, |element| match (element, contours.last_mut()) {
            (PathEl::MoveTo(to), _) => {
                contours.push(Contour { points: vec![[to.x as f32, to.y as f32]], closed: false })
            }
            (PathEl::LineTo(to), Some(contour)) => contour.points.push([to.x as f32, to.y as f32]),
            (PathEl::ClosePath, Some(contour)) => contour.closed = true,
            _ => {}
        });
        self.0.paths.push(Path { contours, fill, even_odd: true, stroke });
        self
    }
}
