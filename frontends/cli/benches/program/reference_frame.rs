//! A plain frame that shows how fast this machine draws. The games' frames are given as ratios to it.

use std::time::Duration;

use huebox_core::ports::frame::{Align, Area, Colour, Form, Item, Layer, Shape, Text};
use huebox_core::ports::{Frame, Renderer};
use huebox_render_wgpu::Offscreen;

use crate::measure::time;

const COLUMNS: u16 = 50;
const ROWS: u16 = 40;
/// The room between two shapes, in pixels.
const GAP: f32 = 2.0;
const CORNER_RADIUS: f32 = 4.0;
const LINES_OF_TEXT: u16 = 20;
const LETTER_SIZE: f32 = 20.0;
const WHITE: Colour = Colour([255, 255, 255, 255]);
const BLUE: Colour = Colour([90, 160, 240, 255]);
const BLACK: Colour = Colour([0, 0, 0, 255]);

/// The frame, with a renderer of its own.
pub(crate) struct ReferenceFrame {
    frame: Frame,
    offscreen: Offscreen,
}

impl ReferenceFrame {
    pub(crate) fn new(size: [u32; 2]) -> Self {
        Self { frame: frame(size), offscreen: Offscreen::new().unwrap() }
    }

    /// Draws it whole, and returns how long that took.
    pub(crate) fn time(&mut self) -> Duration {
        self.offscreen.forget();
        time(|| self.offscreen.draw(&self.frame).unwrap())
    }
}

/// Returns a frame that is filled with a grid of 2,000 rounded boxes, under some lines of text.
fn frame(size: [u32; 2]) -> Frame {
    let [width, height] = size.map(|side| side as f32);
    let cell = [width / f32::from(COLUMNS), height / f32::from(ROWS)];
    let mut layer = Layer::default();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            layer.items.push(Item::Shape(Shape {
                form: Form::Box,
                centre: [(f32::from(column) + 0.5) * cell[0], (f32::from(row) + 0.5) * cell[1]],
                half: cell.map(|side| (side - GAP) / 2.0),
                axes: [[1.0, 0.0], [0.0, 1.0]],
                round: CORNER_RADIUS,
                fill: [BLUE, BLUE],
                outline: 0.0,
                blur: 0.0,
            }));
        }
    }

    let line_height = height / f32::from(LINES_OF_TEXT);
    for line in 0..LINES_OF_TEXT {
        let top = f32::from(line) * line_height;
        layer.texts.push(Text {
            text: format!("This is line {line} of the reference frame"),
            area: Area { min: [0.0, top], max: [width, top + line_height] },
            size: LETTER_SIZE,
            weight: 400,
            colour: BLACK,
            align: Align::Centre,
            wrap: false,
        });
    }
    Frame { size, scale: 1.0, background: WHITE, layers: vec![layer] }
}
