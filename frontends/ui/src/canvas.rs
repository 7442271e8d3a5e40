//! Builds a frame, and notes when it will next need drawing.

use std::sync::Arc;

use glam::{Affine2, Mat2, Mat3, Vec2, vec2};
use huebox_core::Millis;
use huebox_core::ports::frame::{Align, Colour, Drawing, Form, Item, Layer, Panorama, Placed, Shape, Text};

use crate::geometry::Rect;
use crate::motion::{self, Counter};
use crate::theme::{Font, Theme, Tint, WHITE};

pub struct Canvas {
    pub theme: &'static Theme,
    pub now: Millis,
    /// Applies to all that is drawn while it is set. Text is moved and scaled by it, but not turned.
    pub transform: Affine2,
    pub opacity: f32,
    /// Whether the player has asked for reduced motion.
    pub is_calm: bool,
    finished: Vec<Layer>,
    layer: Layer,
    /// What every layer is clipped to, while something that scrolls is drawn.
    outer_clip: Option<Rect>,
    redraw_at: Option<Millis>,
}

/// A shape on its way to the canvas.
#[derive(Clone, Copy)]
pub struct Primitive(Shape);

impl Primitive {
    pub fn new(form: Form, centre: Vec2, radius: f32, round: f32, colour: Colour) -> Self {
        let (centre, axes) = (centre.into(), Mat2::IDENTITY.to_cols_array_2d());
        Self(Shape { form, centre, half: [radius; 2], axes, round, fill: [colour; 2], outline: 0.0, blur: 0.0 })
    }

    pub fn rect(rect: Rect, corner: f32, colour: Colour) -> Self {
        Self(Shape { half: (rect.size / 2.0).into(), ..Self::new(Form::Box, rect.centre(), 0.0, corner, colour).0 })
    }

    pub fn circle(centre: Vec2, radius: f32, colour: Colour) -> Self {
        Self::new(Form::Box, centre, radius, radius, colour)
    }

    /// With round ends.
    pub fn line(from: Vec2, to: Vec2, width: f32, colour: Colour) -> Self {
        let rect = Rect::around(from.midpoint(to), vec2(from.distance(to) + width, width));
        Self::rect(rect, width, colour).turned((to - from).to_angle())
    }

    pub fn outline(self, outline: f32) -> Self {
        Self(Shape { outline, ..self.0 })
    }

    pub fn blur(self, blur: f32) -> Self {
        Self(Shape { blur, ..self.0 })
    }

    /// Shades it from its own colour at the top to this one at the bottom.
    pub fn down_to(self, bottom: Colour) -> Self {
        Self(Shape { fill: [self.0.fill[0], bottom], ..self.0 })
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        self.skewed(Mat2::from_angle(angle))
    }

    pub fn stretched(self, x: f32, y: f32) -> Self {
        self.skewed(Mat2::from_diagonal(vec2(x, y)))
    }

    pub fn skewed(self, by: Mat2) -> Self {
        Self(Shape { axes: (by * Mat2::from_cols_array_2d(&self.0.axes)).to_cols_array_2d(), ..self.0 })
    }
}

impl Canvas {
    pub fn new(theme: &'static Theme, now: Millis) -> Self {
        Self {
            theme,
            now,
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            is_calm: false,
            finished: Vec::new(),
            layer: Layer::default(),
            outer_clip: None,
            redraw_at: None,
        }
    }

    /// The layers, and when the picture will next change by itself.
    pub fn finish(mut self) -> (Vec<Layer>, Option<Millis>) {
        self.layer(None);
        (self.finished, self.redraw_at)
    }

    /// How far an animation has come, from 0 to 1. Frames keep coming until it gets there. With reduced
    /// motion a short one is over as it begins; a long one marks how long something shows.
    pub fn progress(&mut self, since: Millis, duration: u64) -> f32 {
        let share = motion::share(self.now, since, duration);
        if share < 1.0 {
            self.keep_moving();
        }
        if self.is_calm && duration <= 600 && self.now >= since { 1.0 } else { share }
    }

    pub fn count(&mut self, counter: Counter) -> u64 {
        counter.value(self.progress(counter.since, Counter::DURATION))
    }

    pub fn keep_moving(&mut self) {
        self.redraw_in(Millis::ZERO);
    }

    pub fn redraw_in(&mut self, wait: Millis) {
        self.redraw_at = Some(self.redraw_at.map_or(self.now + wait, |sooner| sooner.min(self.now + wait)));
    }

    /// Draws something that asks for no frames, whatever moves in it.
    pub fn frozen(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = self.redraw_at;
        draw(self);
        self.redraw_at = before;
    }

    /// Starts a layer, which covers the text drawn so far.
    pub fn layer(&mut self, clip: Option<Rect>) {
        let next = Layer { clip: self.narrowed_clip(clip).map(Into::into), ..Layer::default() };
        let last = std::mem::replace(&mut self.layer, next);
        if !last.items.is_empty() || !last.texts.is_empty() {
            self.finished.push(last);
        }
    }

    /// Draws something of which only the part inside a rectangle shows, whatever layers it starts.
    pub fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let outer_clip = self.outer_clip;
        self.outer_clip = self.narrowed_clip(Some(clip));
        self.layer(None);
        draw(self);
        self.outer_clip = outer_clip;
        self.layer(None);
    }

    /// Returns what is left of a clip, in the frame's units, inside the outer clip.
    fn narrowed_clip(&self, clip: Option<Rect>) -> Option<Rect> {
        let clip = clip.map(|clip| self.transformed(clip));
        match (clip, self.outer_clip) {
            (Some(clip), Some(outer)) => Some(clip.intersection(outer)),
            _ => clip.or(self.outer_clip),
        }
    }

    /// Draws with one more transform and a share of the opacity.
    pub fn within(&mut self, transform: Affine2, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = (self.transform, self.opacity);
        (self.transform, self.opacity) = (outer.0 * transform, outer.1 * opacity);
        draw(self);
        (self.transform, self.opacity) = outer;
    }

    /// Draws a picture that was laid out in its own units, as big as fits a rectangle.
    pub fn fitted(&mut self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Self)) {
        let rect = rect.fit(size.x / size.y);
        self.within(Affine2::from_scale_angle_translation(rect.size / size, 0.0, rect.min), 1.0, draw);
    }

    pub fn add(&mut self, Primitive(shape): Primitive) {
        let shape = Shape {
            centre: self.transform.transform_point2(shape.centre.into()).into(),
            fill: shape.fill.map(|colour| colour.fade(self.opacity)),
            ..Primitive(shape).skewed(self.transform.matrix2).0
        };
        if shape.half[0] > 0.0 && shape.fill.iter().any(|colour| colour.0[3] > 0) {
            self.push(Item::Shape(shape));
        }
    }

    /// Adds an item as it is, with no transform.
    pub fn push(&mut self, item: Item) {
        self.layer.items.push(item);
    }

    /// A surface that stands `lift` above the paper.
    pub fn card(&mut self, rect: Rect, corner: f32, lift: f32, colour: Colour) {
        let shadow = rect.inset(lift * 0.4).moved(vec2(0.0, lift * 0.8));
        self.add(Primitive::rect(shadow, corner + lift, self.theme.shadow).blur(lift * 1.8));
        self.add(Primitive::rect(rect, corner, colour));
        self.edge(Primitive::rect(rect, corner, WHITE));
    }

    /// Outlines a figure, in a theme that has edges.
    pub fn edge(&mut self, Primitive(shape): Primitive) {
        if let Some(edge) = self.theme.edge {
            self.add(Primitive(Shape { fill: [edge; 2], outline: (shape.half[0] * 0.12).min(2.0), ..shape }));
        }
    }

    pub fn drawing(&mut self, drawing: &Arc<Drawing>, transform: impl Into<Mat3>, tint: Colour) {
        let transform = (Mat3::from(self.transform) * transform.into()).to_cols_array_2d();
        self.push(Item::Drawing(Placed { drawing: Arc::clone(drawing), transform, tint: tint.fade(self.opacity) }));
    }

    /// `camera` only moves and zooms. Each drawing comes with its place in the panorama.
    pub fn panorama(&mut self, drawings: Vec<(Arc<Drawing>, Affine2)>, size: Vec2, paper: Colour, camera: Affine2) {
        let (camera, tint) = (self.transform * camera, WHITE);
        let place = |(drawing, place)| Placed { drawing, transform: Mat3::from(place).to_cols_array_2d(), tint };
        let (origin, zoom) = (camera.translation, camera.matrix2.x_axis.x);
        let drawings = drawings.into_iter().map(place).collect();
        self.push(Item::Panorama(Panorama { drawings, size: size.into(), paper, origin: origin.into(), zoom }));
        // It is opaque, so it fades in from under a veil.
        let veil =
            Primitive::rect(Rect { min: origin, size: size * zoom }, 0.0, self.theme.paper.fade(1.0 - self.opacity));
        if self.opacity < 1.0 {
            self.push(Item::Shape(veil.0));
        }
    }

    /// A drawing in its own colours, with its origin at a point.
    pub fn sketch(&mut self, drawing: &Arc<Drawing>, origin: Vec2, scale: f32) {
        self.drawing(drawing, Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin), WHITE);
    }

    pub fn text(&mut self, text: impl Into<String>, rect: Rect, style: Font, colour: Colour, align: Align) {
        self.write(text.into(), rect, style, colour, align, false);
    }

    pub fn centred(&mut self, text: impl Into<String>, rect: Rect, style: Font, colour: Colour) {
        self.write(text.into(), rect, style, colour, Align::Centre, false);
    }

    pub fn paragraph(&mut self, text: impl Into<String>, rect: Rect, style: Font, colour: Colour, align: Align) {
        self.write(text.into(), rect, style, colour, align, true);
    }

    fn write(
        &mut self,
        text: String,
        rect: Rect,
        Font { size, weight }: Font,
        colour: Colour,
        align: Align,
        wrap: bool,
    ) {
        // Each size of each letter takes room in the glyph atlas, so sizes come in halves.
        let size = (size * self.transform.matrix2.x_axis.length() * 2.0).round() / 2.0;
        let (area, colour) = (self.transformed(rect).into(), colour.fade(self.opacity));
        if !text.is_empty() && colour.0[3] > 0 {
            self.layer.texts.push(Text { text, area, size, weight, colour, align, wrap });
        }
    }

    fn transformed(&self, rect: Rect) -> Rect {
        Rect::around(self.transform.transform_point2(rect.centre()), rect.size * self.transform.matrix2.x_axis.length())
    }
}

/// Scales and turns about a point.
pub fn about(point: Vec2, scale: f32, angle: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, point) * Affine2::from_translation(-point)
}
