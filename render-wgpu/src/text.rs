//! Fits each text into its box, and remembers the result for as long as the text is on show.

use std::collections::HashMap;

use huebox_core::ports::frame::{Align, Area, Text};
use huebox_fonts::cosmic_text::{self, Buffer, FontSystem, Metrics};
use huebox_fonts::{Fonts, LINE_HEIGHT, TextStyle};

use crate::patch::Patch;

/// A text that does not fit is set at this fraction of its size, again and again until it does.
const SHRINK: f32 = 0.92;
const MOST_SHRINKS: i32 = 12;
/// How far a text may stick out of its box and still count as fitting, which allows for rounding.
const OVERHANG: f32 = 0.5;
const LEAST_LETTER_SIZE: f32 = 1.0;

/// Fits texts into their boxes. It needs no graphics device.
#[derive(Default)]
pub struct Typesetter {
    fonts: Fonts,
    blocks: HashMap<BlockKey, Block>,
}

/// Where a text's lines end up.
#[derive(Clone, Copy, Debug)]
pub struct TextPlacement {
    pub area: Area,
    /// The fraction of its asked-for size that the text was given.
    pub shrunk_to: f32,
}

/// All that decides how a text is laid out. Its place and its colour do not.
#[derive(Clone, PartialEq, Eq, Hash)]
struct BlockKey {
    text: String,
    letter_size: Quarters,
    box_width: Quarters,
    box_height: Quarters,
    weight: u16,
    align: Align,
    wraps: bool,
}

/// A length to the nearest quarter of a unit, so that it can be hashed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Quarters(u32);

/// A text that has been laid out.
struct Block {
    buffer: Buffer,
    size: [f32; 2],
    shrunk_to: f32,
    /// Whether it has been asked for since the last call of [`Typesetter::trim`].
    is_used: bool,
}

impl Typesetter {
    /// Lays out a text, shrunk if need be and halfway down its box, and returns where its lines are.
    pub fn set(&mut self, text: &Text) -> TextPlacement {
        let entry = self.blocks.entry(BlockKey::of(text));
        let block = entry.or_insert_with_key(|key| Block::fitted(key, &mut self.fonts));
        block.is_used = true;

        let Area { min, max } = text.area;
        let [width, height] = block.size;
        let left = match text.align {
            Align::Left => min[0],
            Align::Centre => (min[0] + max[0] - width) / 2.0,
            Align::Right => max[0] - width,
        };
        let top = (min[1] + max[1] - height) / 2.0;
        let area = Area { min: [left, top], max: [left + width, top + height] };
        TextPlacement { area, shrunk_to: block.shrunk_to }
    }

    /// Lays out texts for glyphon, in pixels. Each text is cut off at the clip that has its index.
    ///
    /// The fonts are returned too, because glyphon needs them while the areas still borrow `self`.
    pub(crate) fn areas(
        &mut self,
        texts: &[Text],
        scale: f32,
        clips: &[Patch],
    ) -> (Vec<glyphon::TextArea<'_>>, &mut FontSystem) {
        let mut tops = Vec::with_capacity(texts.len());
        for text in texts {
            let placement = self.set(text);
            tops.push(placement.area.min[1]);
        }

        let mut areas = Vec::with_capacity(texts.len());
        for (index, text) in texts.iter().enumerate() {
            let [red, green, blue, alpha] = text.colour.0;
            areas.push(glyphon::TextArea {
                buffer: &self.blocks[&BlockKey::of(text)].buffer,
                left: text.area.min[0] * scale,
                // Letters are sharp only when their baseline is on a whole pixel.
                top: (tops[index] * scale).round(),
                scale,
                bounds: text_bounds(clips[index]),
                default_color: glyphon::Color::rgba(red, green, blue, alpha),
                custom_glyphs: &[],
            });
        }
        (areas, self.fonts.system())
    }

    /// Forgets the texts that have not been set since the last call.
    pub(crate) fn trim(&mut self) {
        self.blocks.retain(|_, block| block.is_used);
        for block in self.blocks.values_mut() {
            block.is_used = false;
        }
    }
}

fn text_bounds(clip: Patch) -> glyphon::TextBounds {
    // An empty clip may end before it begins, which glyphon does not allow for.
    let max = clip.max.max(clip.min);
    glyphon::TextBounds { left: clip.min.x, top: clip.min.y, right: max.x, bottom: max.y }
}

impl BlockKey {
    fn of(text: &Text) -> Self {
        let Area { min, max } = text.area;
        Self {
            text: text.text.clone(),
            letter_size: Quarters::nearest(text.size.max(LEAST_LETTER_SIZE)),
            box_width: Quarters::nearest(max[0] - min[0]),
            box_height: Quarters::nearest(max[1] - min[1]),
            weight: text.weight,
            align: text.align,
            wraps: text.wrap,
        }
    }

    fn style(&self) -> TextStyle {
        let align = match self.align {
            Align::Left => cosmic_text::Align::Left,
            Align::Centre => cosmic_text::Align::Center,
            Align::Right => cosmic_text::Align::Right,
        };
        let width = Some(self.box_width.units());
        TextStyle { size: self.letter_size.units(), weight: self.weight, width, wraps: self.wraps, align }
    }

    /// Returns whether lines of this size fit the box. A text that does not wrap may be taller than its box.
    fn has_room_for(&self, [width, height]: [f32; 2]) -> bool {
        let is_too_wide = width > self.box_width.units() + OVERHANG;
        let is_too_tall = self.wraps && height > self.box_height.units() + OVERHANG;
        !is_too_wide && !is_too_tall
    }
}

impl Quarters {
    fn nearest(units: f32) -> Self {
        Self((units * 4.0).round() as u32)
    }

    fn units(self) -> f32 {
        self.0 as f32 / 4.0
    }
}

impl Block {
    /// Lays out a text at its own size, or at the largest smaller one that fits its box.
    ///
    /// It gives up after [`MOST_SHRINKS`], and the text then sticks out.
    fn fitted(key: &BlockKey, fonts: &mut Fonts) -> Self {
        let style = key.style();
        let mut buffer = fonts.shape(&key.text, style);
        let mut size = huebox_fonts::size_of(&buffer);
        let mut shrunk_to = 1.0;
        for shrinks in 1..=MOST_SHRINKS {
            if key.has_room_for(size) {
                break;
            }
            shrunk_to = SHRINK.powi(shrinks);
            buffer.set_metrics(Metrics::relative(style.size * shrunk_to, LINE_HEIGHT));
            buffer.shape_until_scroll(fonts.system(), false);
            size = huebox_fonts::size_of(&buffer);
        }
        Self { buffer, size, shrunk_to, is_used: true }
    }
}
