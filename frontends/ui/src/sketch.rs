//! Builds small drawings that are written in the source as SVG path data.

use std::sync::Arc;

use huebox_core::ports::frame::{Colour, Contour, Drawing, Path};
use kurbo::{BezPath, PathEl};

/// How far a flattened curve may stray, in the drawing's units.
const TOLERANCE: f64 = 0.02;

/// A drawing that is being built. Each path lies over those before it.
#[derive(Default)]
pub struct Sketch {
    paths: Vec<Path>,
}

impl Sketch {
    /// Adds a filled path.
    pub fn fill(mut self, colour: Colour, data: &str) -> Self {
        self.paths.push(Path { contours: flatten(data), fill: Some(colour), even_odd: true, stroke: None });
        self
    }

    /// Adds a line along a path.
    pub fn stroke(mut self, colour: Colour, width: f32, data: &str) -> Self {
        self.paths.push(Path { contours: flatten(data), fill: None, even_odd: true, stroke: Some((colour, width)) });
        self
    }

    pub fn done(self) -> Arc<Drawing> {
        Arc::new(Drawing { paths: self.paths })
    }
}

/// Turns path data into contours of short straight lines.
fn flatten(data: &str) -> Vec<Contour> {
    let curves = BezPath::from_svg(data).expect("path data is written in the source, and the gallery draws all of it");
    let mut contours = Vec::new();
    kurbo::flatten(curves, TOLERANCE, |element| add_element(&mut contours, element));
    contours
}

fn add_element(contours: &mut Vec<Contour>, element: PathEl) {
    if let PathEl::MoveTo(_) = element {
        contours.push(Contour { points: Vec::new(), closed: false });
    }
    let Some(contour) = contours.last_mut() else {
        return;
    };
    match element {
        PathEl::MoveTo(point) | PathEl::LineTo(point) => contour.points.push([point.x as f32, point.y as f32]),
        PathEl::ClosePath => contour.closed = true,
        // Flattening leaves no curves.
        PathEl::QuadTo(..) | PathEl::CurveTo(..) => {}
    }
}
