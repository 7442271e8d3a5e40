//! Draws each hue's own shape, so that colour never stands alone.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use glam::{Vec2, vec2};
use huebox_core::ports::frame::{Colour, Form};
use huebox_core::{Hue, Mark};

use crate::canvas::{Canvas, Primitive};
use crate::geometry::Rect;
use crate::theme::{self, Tint, WHITE};

/// A star with next to no middle is only its arms: a cross with four points, and a line with two.
const ONLY_ARMS: f32 = 0.001;

/// The colours of a piece that bears a mark.
pub struct MarkColours {
    pub body: Colour,
    /// The colour of the hue's shape, which stands out on the body.
    pub glyph: Colour,
}

/// A hue's shape, with lengths as fractions of a radius. They were chosen by eye, so that all the shapes look as heavy.
struct GlyphShape {
    form: Form,
    radius: f32,
    corner: f32,
    /// How far down it is moved, so that it looks centred.
    drop: f32,
}

/// Where the light catches a gem.
struct Glint {
    /// The way from the gem's centre, in radii.
    offset: Vec2,
    /// The slope, clockwise from level, in radians.
    angle: f32,
}

/// Returns a hue's shape, sized to look as heavy as a circle of this radius.
pub fn glyph(hue: Hue, centre: Vec2, radius: f32, colour: Colour) -> Primitive {
    // A diamond is a square on its point, made narrower by this factor.
    const DIAMOND_WIDTH: f32 = 0.86;

    let shape = glyph_shape(hue);
    let centre = centre + vec2(0.0, radius * shape.drop);
    let primitive = Primitive::new(shape.form, centre, radius * shape.radius, radius * shape.corner, colour);
    match hue {
        Hue::Indigo => primitive.turned(FRAC_PI_4),
        Hue::Violet => primitive.stretched(DIAMOND_WIDTH, 1.0),
        _ => primitive,
    }
}

pub fn mark_colours(mark: Mark) -> MarkColours {
    // How much a hue is darkened, so that its glyph stands out.
    const ON_WHITE: f32 = 0.05;
    const PALE_ON_WHITE: f32 = 0.22;
    const PALE_ON_ITSELF: f32 = 0.62;

    let colour = theme::hue(mark.hue);
    let is_pale = matches!(mark.hue, Hue::Yellow | Hue::Pink);
    if mark.ringed {
        let darkening = if is_pale { PALE_ON_WHITE } else { ON_WHITE };
        MarkColours { body: WHITE, glyph: colour.darker(darkening) }
    } else if is_pale {
        MarkColours { body: colour, glyph: colour.darker(PALE_ON_ITSELF) }
    } else {
        MarkColours { body: colour, glyph: WHITE }
    }
}

impl Canvas {
    /// Draws a mark as a tile or a disc: its colour with its glyph, or if it is ringed, white in a ring of its colour.
    pub fn token(&mut self, mark: Mark, rect: Rect, corner: f32) {
        const TOP_WHITENESS: f32 = 0.12;
        // These are fractions of its side.
        const RING_WIDTH: f32 = 0.11;
        const GLYPH_RADIUS: f32 = 0.25;

        let colour = theme::hue(mark.hue);
        let colours = mark_colours(mark);
        let side = rect.size.x;
        let tile = Primitive::rect(rect, corner, colour.lighter(TOP_WHITENESS)).down_to(colour);
        self.add(tile);
        self.edge(tile);
        if mark.ringed {
            let ring_width = side * RING_WIDTH;
            let inner_corner = (corner - ring_width).max(0.0);
            self.add(Primitive::rect(rect.inset(ring_width), inner_corner, colours.body));
        }
        self.add(glyph(mark.hue, rect.centre(), side * GLYPH_RADIUS, colours.glyph));
    }

    /// Draws a hue's shape in its colour, with a little thickness and a glint.
    pub fn gem(&mut self, hue: Hue, centre: Vec2, radius: f32) {
        // How far its face is above its centre, and how thick it is, as fractions of its radius.
        const RAISE: f32 = 0.05;
        const THICKNESS: f32 = 0.13;
        const SIDE_DARKNESS: f32 = 0.27;
        const TOP_WHITENESS: f32 = 0.2;

        let colour = theme::hue(hue);
        let face_centre = centre - vec2(0.0, radius * RAISE);
        let side_centre = face_centre + vec2(0.0, radius * THICKNESS);
        self.add(glyph(hue, side_centre, radius, colour.darker(SIDE_DARKNESS)));
        let face = glyph(hue, face_centre, radius, colour.lighter(TOP_WHITENESS)).down_to(colour);
        self.add(face);
        self.edge(face);
        self.add(glint(hue, face_centre, radius));
    }
}

fn glyph_shape(hue: Hue) -> GlyphShape {
    match hue {
        Hue::Red => GlyphShape { form: Form::Heart, radius: 1.04, corner: 0.16, drop: 0.03 },
        Hue::Orange => GlyphShape { form: polygon(3), radius: 1.16, corner: 0.24, drop: 0.23 },
        Hue::Yellow => {
            GlyphShape { form: Form::Star { points: 5, inner: 0.5 }, radius: 1.08, corner: 0.17, drop: 0.08 }
        }
        Hue::Green => GlyphShape { form: Form::Box, radius: 0.86, corner: 0.26, drop: 0.0 },
        Hue::Blue => GlyphShape { form: Form::Box, radius: 0.95, corner: 0.95, drop: 0.0 },
        Hue::Indigo => {
            GlyphShape { form: Form::Star { points: 4, inner: ONLY_ARMS }, radius: 1.14, corner: 0.35, drop: 0.0 }
        }
        Hue::Violet => GlyphShape { form: polygon(4), radius: 1.12, corner: 0.18, drop: 0.0 },
        Hue::Pink => GlyphShape { form: Form::Flower { petals: 5 }, radius: 1.04, corner: 0.0, drop: 0.04 },
    }
}

/// Returns a regular polygon, which is a star whose inner corners lie on the lines between its points.
fn polygon(points: u8) -> Form {
    Form::Star { points, inner: (PI / f32::from(points)).cos() }
}

/// Returns the short line of light on a gem.
fn glint(hue: Hue, gem_centre: Vec2, gem_radius: f32) -> Primitive {
    // These are fractions of the gem's radius.
    const HALF_LENGTH: f32 = 0.21;
    const HALF_WIDTH: f32 = 0.09;
    const OPACITY: f32 = 0.55;

    let glint = match hue {
        Hue::Red => Glint { offset: vec2(-0.58, -0.48), angle: -FRAC_PI_4 },
        Hue::Orange => Glint { offset: vec2(-0.17, -0.3), angle: -1.05 },
        Hue::Yellow => Glint { offset: vec2(-0.1, -0.42), angle: -1.15 },
        Hue::Green => Glint { offset: vec2(-0.5, -0.52), angle: -FRAC_PI_4 },
        Hue::Blue => Glint { offset: vec2(-0.44, -0.48), angle: -FRAC_PI_4 },
        Hue::Indigo => Glint { offset: vec2(-0.5, -0.56), angle: FRAC_PI_4 },
        Hue::Violet => Glint { offset: vec2(-0.26, -0.4), angle: -0.87 },
        Hue::Pink => Glint { offset: vec2(-0.12, -0.7), angle: -0.6 },
    };
    // As a star and not a box, the line is drawn in the same call as the gem under it. It starts upright.
    let form = Form::Star { points: 2, inner: ONLY_ARMS };
    let centre = gem_centre + glint.offset * gem_radius;
    let line = Primitive::new(form, centre, gem_radius * HALF_LENGTH, gem_radius * HALF_WIDTH, WHITE.fade(OPACITY));
    line.turned(glint.angle + FRAC_PI_2)
}
