//! Records what is drawn as the layers of a frame, and notes when the frame will next need drawing.

use std::sync::Arc;

use glam::{Affine2, Mat3, Vec2, vec2};
use huebox_core::Millis;
use huebox_core::ports::frame::{Align, Colour, Drawing, Item, Layer, Panorama, Placed, Text};

use super::primitive::Primitive;
use crate::geometry::Rect;
use crate::motion::{self, Counter};
use crate::theme::{FONT_SIZE_STEP, Font, Theme, Tint, WHITE};

/// Reduced motion skips an animation of up to this many milliseconds. A longer one marks how long something shows.
const LONGEST_SKIPPED_MS: u64 = 600;

// A card's shadow, as multiples of how far the card stands above the paper.
const SHADOW_INSET: f32 = 0.4;
const SHADOW_DROP: f32 = 0.8;
const SHADOW_BLUR: f32 = 1.8;

/// The width of an edge, as a fraction of half the width of its shape.
const EDGE_FRACTION: f32 = 0.12;
const WIDEST_EDGE: f32 = 2.0;

const DIVIDER_WIDTH: f32 = 1.0;

/// One frame that is being drawn. Within a layer, text lies over every shape, whichever came first.
pub struct Canvas {
    pub theme: &'static Theme,
    pub now: Millis,
    /// Applies to all that is drawn while it is set. Text is moved and scaled by it, but not turned.
    pub(crate) transform: Affine2,
    pub(crate) opacity: f32,
    /// Whether the player has asked for reduced motion.
    pub is_calm: bool,
    /// Whether the player is using a keyboard, so that keys are worth showing.
    pub shows_keys: bool,
    finished_layers: Vec<Layer>,
    layer: Layer,
    /// What every layer is clipped to, while something that scrolls is drawn.
    outer_clip: Option<Rect>,
    redraw_at: Option<Millis>,
}

/// Whether a text goes on below when it is wider than its box.
#[derive(Clone, Copy, PartialEq)]
enum Lines {
    One,
    Wrapped,
}

impl Canvas {
    pub fn new(theme: &'static Theme, now: Millis) -> Self {
        Self {
            theme,
            now,
            transform: Affine2::IDENTITY,
            opacity: 1.0,
            is_calm: false,
            shows_keys: false,
            finished_layers: Vec::new(),
            layer: Layer::default(),
            outer_clip: None,
            redraw_at: None,
        }
    }

    /// Returns the layers, and when the picture will next change by itself.
    pub fn finish(mut self) -> (Vec<Layer>, Option<Millis>) {
        self.layer(None);
        (self.finished_layers, self.redraw_at)
    }
}

/// Animation.
impl Canvas {
    /// Returns how far an animation of `duration` milliseconds has come, from 0 to 1. Frames keep coming until it
    /// gets there. With reduced motion, a short one is over as it begins.
    pub fn progress(&mut self, since: Millis, duration: u64) -> f32 {
        let progress = motion::progress(self.now, since, duration);
        if progress < 1.0 {
            self.keep_moving();
        }
        let is_skipped = self.is_calm && duration <= LONGEST_SKIPPED_MS && self.now >= since;
        if is_skipped { 1.0 } else { progress }
    }

    /// Returns the number that a counter has come to. Frames keep coming while it counts.
    pub fn count(&mut self, counter: Counter) -> u64 {
        let progress = self.progress(counter.since, Counter::DURATION);
        counter.value(progress)
    }

    /// Returns a time in seconds for movements that go on and on. It does not ask for frames.
    ///
    /// It starts again each hour, since a float could not hold a much longer time to the millisecond.
    pub fn looping_seconds(&self) -> f32 {
        const HOUR_MS: u64 = 3_600_000;

        (self.now.0 % HOUR_MS) as f32 / 1000.0
    }

    /// Asks for the next frame at once.
    pub fn keep_moving(&mut self) {
        self.redraw_in(Millis::ZERO);
    }

    /// Asks for another frame, after some time at the latest.
    pub fn redraw_in(&mut self, wait: Millis) {
        let due = self.now + wait;
        if self.redraw_at.is_none_or(|planned| due < planned) {
            self.redraw_at = Some(due);
        }
    }

    /// Draws something that asks for no frames, whatever moves in it.
    pub fn frozen(&mut self, draw: impl FnOnce(&mut Self)) {
        let redraw_at = self.redraw_at;
        draw(self);
        self.redraw_at = redraw_at;
    }
}

/// Layers, clips and transforms.
impl Canvas {
    /// Starts a layer, which covers the text drawn so far. What is drawn until the next layer is cut off at `clip`.
    pub fn layer(&mut self, clip: Option<Rect>) {
        let clip = self.narrowed_clip(clip).map(Into::into);
        let next = Layer { clip, is_overlay: self.layer.is_overlay, ..Layer::default() };
        let last = std::mem::replace(&mut self.layer, next);
        if !last.items.is_empty() || !last.texts.is_empty() {
            self.finished_layers.push(last);
        }
    }

    /// Starts a layer for what changes in every frame. Every later layer is such an overlay too.
    pub fn overlay(&mut self) {
        self.layer(None);
        self.layer.is_overlay = true;
    }

    /// Draws something of which only the part inside a rectangle shows, whatever layers it starts.
    pub(crate) fn clipped(&mut self, clip: Rect, draw: impl FnOnce(&mut Self)) {
        let outer_clip = self.outer_clip;
        self.outer_clip = self.narrowed_clip(Some(clip));
        self.layer(None);
        draw(self);
        self.outer_clip = outer_clip;
        self.layer(None);
    }

    /// Draws with one more transform, and with the opacity multiplied by a fraction.
    pub fn within(&mut self, transform: Affine2, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer_transform = self.transform;
        let outer_opacity = self.opacity;
        self.transform = outer_transform * transform;
        self.opacity = outer_opacity * opacity;
        draw(self);
        self.transform = outer_transform;
        self.opacity = outer_opacity;
    }

    /// Draws a picture that was laid out in its own units, as big as fits a rectangle.
    pub fn fitted(&mut self, rect: Rect, size: Vec2, draw: impl FnOnce(&mut Self)) {
        let transform = rect.fitting(size);
        self.within(transform, 1.0, draw);
    }

    /// Returns what is left of a clip, in the frame's units, inside the outer clip.
    fn narrowed_clip(&self, clip: Option<Rect>) -> Option<Rect> {
        let clip = clip.map(|clip| self.transformed(clip));
        match (clip, self.outer_clip) {
            (Some(clip), Some(outer)) => Some(clip.intersection(outer)),
            _ => clip.or(self.outer_clip),
        }
    }

    /// Returns a rectangle as the transform moves and scales it. It is not turned.
    fn transformed(&self, rect: Rect) -> Rect {
        Rect::around(self.transform.transform_point2(rect.centre()), rect.size * self.scale())
    }

    fn scale(&self) -> f32 {
        self.transform.matrix2.x_axis.length()
    }
}

/// Shapes and drawings.
impl Canvas {
    /// Draws a shape, unless it has no width or is wholly transparent.
    pub fn add(&mut self, primitive: Primitive) {
        let mut shape = primitive.transformed(self.transform.matrix2).shape;
        shape.centre = self.transform.transform_point2(shape.centre.into()).into();
        shape.fill = shape.fill.map(|colour| colour.fade(self.opacity));
        let [half_width, _] = shape.half;
        if half_width > 0.0 && shape.fill.into_iter().any(is_visible) {
            self.push(Item::Shape(shape));
        }
    }

    /// Adds an item as it is, without the canvas's transform or opacity.
    pub fn push(&mut self, item: Item) {
        self.layer.items.push(item);
    }

    /// Draws a surface that stands `lift` above the paper, with its shadow.
    pub fn card(&mut self, rect: Rect, corner: f32, lift: f32, colour: Colour) {
        let shadow = rect.inset(lift * SHADOW_INSET).moved(vec2(0.0, lift * SHADOW_DROP));
        self.add(Primitive::rect(shadow, corner + lift, self.theme.shadow).blur(lift * SHADOW_BLUR));
        let surface = Primitive::rect(rect, corner, colour);
        self.add(surface);
        if self.theme.is_dark && colour == self.theme.card {
            // A shadow does not show against a night sky.
            self.add(Primitive::rect(rect, corner, self.theme.line).outline(DIVIDER_WIDTH));
        }
        self.edge(surface);
    }

    /// Outlines a shape, in a theme that has edges.
    pub(crate) fn edge(&mut self, primitive: Primitive) {
        let Some(colour) = self.theme.edge else {
            return;
        };
        let [half_width, _] = primitive.shape.half;
        let mut edge = primitive.outline((half_width * EDGE_FRACTION).min(WIDEST_EDGE));
        edge.shape.fill = [colour, colour];
        self.add(edge);
    }

    /// Draws a drawing through a transform, with its colours multiplied by a tint.
    pub fn drawing(&mut self, drawing: &Arc<Drawing>, transform: impl Into<Mat3>, tint: Colour) {
        let transform = Mat3::from(self.transform) * transform.into();
        self.push(Item::Drawing(Placed {
            drawing: Arc::clone(drawing),
            transform: transform.to_cols_array_2d(),
            tint: tint.fade(self.opacity),
        }));
    }

    /// Draws a drawing in its own colours, with its origin at a point.
    pub fn drawing_at(&mut self, drawing: &Arc<Drawing>, origin: Vec2, scale: f32) {
        let transform = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin);
        self.drawing(drawing, transform, WHITE);
    }

    /// Draws a large scene, which the renderer keeps as pixels while it pans. Each drawing comes with its place in the
    /// scene. The camera may only move and zoom.
    pub fn panorama(&mut self, drawings: Vec<(Arc<Drawing>, Affine2)>, size: Vec2, paper: Colour, camera: Affine2) {
        let camera = self.transform * camera;
        let origin = camera.translation;
        let zoom = camera.matrix2.x_axis.x;
        let drawings = drawings
            .into_iter()
            .map(|(drawing, place)| Placed { drawing, transform: Mat3::from(place).to_cols_array_2d(), tint: WHITE })
            .collect();
        let opacity = self.opacity;
        self.push(Item::Panorama(Panorama {
            drawings,
            size: size.into(),
            paper,
            origin: origin.into(),
            zoom,
            opacity,
        }));
    }
}

/// Text.
impl Canvas {
    /// Writes one line.
    pub fn text(&mut self, text: impl Into<String>, rect: Rect, font: Font, colour: Colour, align: Align) {
        self.write(text.into(), rect, font, colour, align, Lines::One);
    }

    /// Writes one line in the middle of a rectangle.
    pub fn centred(&mut self, text: impl Into<String>, rect: Rect, font: Font, colour: Colour) {
        self.write(text.into(), rect, font, colour, Align::Centre, Lines::One);
    }

    /// Writes as many lines as a text needs.
    pub fn paragraph(&mut self, text: impl Into<String>, rect: Rect, font: Font, colour: Colour, align: Align) {
        self.write(text.into(), rect, font, colour, align, Lines::Wrapped);
    }

    fn write(&mut self, text: String, rect: Rect, font: Font, colour: Colour, align: Align, lines: Lines) {
        let colour = colour.fade(self.opacity);
        if text.is_empty() || !is_visible(colour) {
            return;
        }
        let size = (font.size * self.scale() / FONT_SIZE_STEP).round() * FONT_SIZE_STEP;
        let area = self.transformed(rect).into();
        let wrap = lines == Lines::Wrapped;
        self.layer.texts.push(Text { text, area, size, weight: font.weight, colour, align, wrap });
    }
}

/// Returns a transform that scales and turns about a point.
pub fn about(point: Vec2, scale: f32, angle: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), angle, point) * Affine2::from_translation(-point)
}

fn is_visible(colour: Colour) -> bool {
    let Colour([_, _, _, alpha]) = colour;
    alpha > 0
}
