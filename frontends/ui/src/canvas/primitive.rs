//! Describes one shape, such as a rounded box, a line or a star.

use glam::{Mat2, Vec2, vec2};
use huebox_core::ports::frame::{Colour, Form, Shape};

use crate::geometry::Rect;

/// A shape on its way to the canvas.
#[derive(Clone, Copy)]
pub struct Primitive {
    pub(super) shape: Shape,
}

impl Primitive {
    /// Makes a shape of any form, whose corners are rounded by the radius `round`.
    pub fn new(form: Form, centre: Vec2, radius: f32, round: f32, colour: Colour) -> Self {
        let shape = Shape {
            form,
            centre: centre.into(),
            half: [radius, radius],
            axes: Mat2::IDENTITY.to_cols_array_2d(),
            round,
            fill: [colour, colour],
            outline: 0.0,
            blur: 0.0,
        };
        Self { shape }
    }

    /// Makes a rectangle whose corners have the radius `corner`.
    pub fn rect(rect: Rect, corner: f32, colour: Colour) -> Self {
        let mut primitive = Self::new(Form::Box, rect.centre(), 0.0, corner, colour);
        primitive.shape.half = (rect.size / 2.0).into();
        primitive
    }

    pub fn circle(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::new(Form::Box, centre, radius, radius, colour)
    }

    /// Makes a line with round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Colour) -> Self {
        let length_with_ends = from.distance(to) + width;
        let level = Rect::around(from.midpoint(to), vec2(length_with_ends, width));
        Self::rect(level, width, colour).turned((to - from).to_angle())
    }

    /// Leaves only a band of some width inside its edge. A width of 0 leaves it filled.
    pub fn outline(mut self, outline: f32) -> Self {
        self.shape.outline = outline;
        self
    }

    /// Softens its edge over some distance.
    pub fn blur(mut self, blur: f32) -> Self {
        self.shape.blur = blur;
        self
    }

    /// Shades it from its own colour at the top to this one at the bottom.
    pub fn down_to(mut self, bottom: Colour) -> Self {
        let [top, _] = self.shape.fill;
        self.shape.fill = [top, bottom];
        self
    }

    /// Turns it clockwise about its centre, by an angle in radians.
    pub fn turned(self, angle: f32) -> Self {
        self.transformed(Mat2::from_angle(angle))
    }

    /// Multiplies its width by `x` and its height by `y`.
    pub fn stretched(self, x: f32, y: f32) -> Self {
        self.transformed(Mat2::from_diagonal(vec2(x, y)))
    }

    /// Transforms it about its centre.
    pub(super) fn transformed(mut self, by: Mat2) -> Self {
        let axes = Mat2::from_cols_array_2d(&self.shape.axes);
        self.shape.axes = (by * axes).to_cols_array_2d();
        self
    }
}
