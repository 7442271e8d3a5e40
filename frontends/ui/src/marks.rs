//! Each hue's own shape, so that colour never stands alone.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Colour, Form};
use huebox_core::{Hue, Mark};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::theme::{self, Tint, WHITE};

/// A hue's shape, sized to look as heavy as a circle of this radius.
pub fn glyph(hue: Hue, centre: Vec2, radius: f32, colour: Colour) -> Primitive {
    let figure = |form, size: f32, round: f32, drop: f32| {
        Primitive::new(form, centre + vec2(0.0, radius * drop), radius * size, radius * round, colour)
    };
    let polygon = |points: u8| Form::Star { points, inner: (PI / f32::from(points)).cos() };
    match hue {
        Hue::Red => figure(Form::Heart, 1.04, 0.16, 0.03),
        Hue::Orange => figure(polygon(3), 1.16, 0.24, 0.23),
        Hue::Yellow => figure(Form::Star { points: 5, inner: 0.5 }, 1.08, 0.17, 0.08),
        Hue::Green => figure(Form::Box, 0.86, 0.26, 0.0),
        Hue::Blue => figure(Form::Box, 0.95, 0.95, 0.0),
        Hue::Indigo => figure(Form::Star { points: 4, inner: 0.001 }, 1.14, 0.35, 0.0).turned(FRAC_PI_4),
        Hue::Violet => figure(polygon(4), 1.12, 0.18, 0.0).stretched(0.86, 1.0),
        Hue::Pink => figure(Form::Flower { petals: 5 }, 1.04, 0.0, 0.04),
    }
}

/// The colour of a mark's body, and of the glyph on it.
pub fn livery(mark: Mark) -> (Colour, Colour) {
    let colour = theme::hue(mark.hue);
    match (mark.ringed, matches!(mark.hue, Hue::Yellow | Hue::Pink)) {
        (true, is_pale) => (WHITE, colour.darker(if is_pale { 0.22 } else { 0.05 })),
        (false, true) => (colour, colour.darker(0.62)),
        (false, false) => (colour, WHITE),
    }
}

impl Canvas {
    /// A mark as a tile or a disc: its colour with its glyph, or if it is ringed, white in a ring of its colour.
    pub fn token(&mut self, mark: Mark, rect: Rect, corner: f32) {
        let (colour, (body, ink), side) = (theme::hue(mark.hue), livery(mark), rect.size.x);
        self.add(Primitive::rect(rect, corner, colour.lighter(0.12)).down_to(colour));
        self.edge(Primitive::rect(rect, corner, colour));
        if mark.ringed {
            self.add(Primitive::rect(rect.inset(side * 0.11), (corner - side * 0.11).max(0.0), body));
        }
        self.add(glyph(mark.hue, rect.centre(), side * 0.25, ink));
    }

    /// A hue's shape in its colour, with a little thickness and a glint.
    pub fn gem(&mut self, hue: Hue, centre: Vec2, radius: f32) {
        let colour = theme::hue(hue);
        let centre = centre - vec2(0.0, radius * 0.05);
        self.add(glyph(hue, centre + vec2(0.0, radius * 0.13), radius, colour.darker(0.27)));
        self.add(glyph(hue, centre, radius, colour.lighter(0.2)).down_to(colour));
        self.edge(glyph(hue, centre, radius, colour));
        let (glint, angle) = match hue {
            Hue::Red => (vec2(-0.58, -0.48), -FRAC_PI_4),
            Hue::Orange => (vec2(-0.17, -0.3), -1.05),
            Hue::Yellow => (vec2(-0.1, -0.42), -1.15),
            Hue::Green => (vec2(-0.5, -0.52), -FRAC_PI_4),
            Hue::Blue => (vec2(-0.44, -0.48), -FRAC_PI_4),
            Hue::Indigo => (vec2(-0.5, -0.56), FRAC_PI_4),
            Hue::Pink => (vec2(-0.12, -0.7), -0.6),
            Hue::Violet => (vec2(-0.26, -0.4), -0.87),
        };
        // A two-pointed star is a line. As a figure, it is drawn in the same call as the gem under it.
        let line = Form::Star { points: 2, inner: 0.001 };
        let glint = Primitive::new(line, centre + glint * radius, radius * 0.21, radius * 0.09, WHITE.fade(0.55));
        self.add(glint.turned(angle + FRAC_PI_2));
    }
}
