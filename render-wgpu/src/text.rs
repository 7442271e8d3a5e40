//! Sets text in the one bundled typeface, and remembers what it has set.

use std::collections::HashMap;
use std::sync::Arc;

use glyphon::cosmic_text::{self, FeatureTag, FontFeatures};
use glyphon::{Attrs, Buffer, Family, FontSystem, Metrics, Shaping, Weight, Wrap, fontdb};
use huebox_core::ports::frame::{Align, Area, Text};

use crate::patch::Patch;

const LINE_HEIGHT: f32 = 1.3;
/// Text that does not fit is set this much smaller at each try.
const SHRINK: f32 = 0.92;
const MOST_SHRINKS: usize = 12;

/// It needs no graphics device, and never looks at the system's fonts.
pub struct Typesetter {
    fonts: FontSystem,
    set: HashMap<Key, Block>,
}

/// Where a text's lines end up.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub area: Area,
    /// The share of its asked-for size that it was given.
    pub shrunk_to: f32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    text: String,
    /// The size of the letters, and the box's width and height, in quarter units.
    measures: [u32; 3],
    weight: u16,
    align: Align,
    wrap: bool,
}

struct Block {
    buffer: Buffer,
    size: [f32; 2],
    shrunk_to: f32,
    used: bool,
}

impl Key {
    fn of(text: &Text) -> Self {
        let Area { min, max } = text.area;
        let measures =
            [text.size.max(1.0), max[0] - min[0], max[1] - min[1]].map(|measure| (measure * 4.0).round() as u32);
        Self { text: text.text.clone(), measures, weight: text.weight, align: text.align, wrap: text.wrap }
    }
}

impl Default for Typesetter {
    fn default() -> Self {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
        Self { fonts: FontSystem::new_with_locale_and_db("en-GB".to_owned(), database), set: HashMap::new() }
    }
}

impl Typesetter {
    pub fn set(&mut self, text: &Text) -> Setting {
        let block = self.set.entry(Key::of(text)).or_insert_with_key(|key| Block::new(key, &mut self.fonts));
        block.used = true;
        let (Area { min, max }, [width, height]) = (text.area, block.size);
        let left = match text.align {
            Align::Left => min[0],
            Align::Centre => (min[0] + max[0] - width) / 2.0,
            Align::Right => max[0] - width,
        };
        let top = (min[1] + max[1] - height) / 2.0;
        Setting { area: Area { min: [left, top], max: [left + width, top + height] }, shrunk_to: block.shrunk_to }
    }

    /// Lays out texts for glyphon, in pixels.
    pub(crate) fn areas(
        &mut self,
        texts: &[Text],
        scale: f32,
        clips: &[Patch],
    ) -> (Vec<glyphon::TextArea<'_>>, &mut FontSystem) {
        let tops: Vec<f32> = texts.iter().map(|text| self.set(text).area.min[1]).collect();
        let areas = texts.iter().zip(tops).zip(clips).map(|((text, top), Patch { min, max })| {
            let [red, green, blue, alpha] = text.colour.0;

            let bounds =
                glyphon::TextBounds { left: min.x, top: min.y, right: max.x.max(min.x), bottom: max.y.max(min.y) };
            glyphon::TextArea {
                buffer: &self.set[&Key::of(text)].buffer,
                left: text.area.min[0] * scale,
                top: (top * scale).round(),
                scale,
                bounds,
                default_color: glyphon::Color::rgba(red, green, blue, alpha),
                custom_glyphs: &[],
            }
        });
        (areas.collect(), &mut self.fonts)
    }

    /// Forgets the text that has not been set since the last call.
    pub(crate) fn trim(&mut self) {
        self.set.retain(|_, block| std::mem::take(&mut block.used));
    }
}

impl Block {
    fn new(key: &Key, fonts: &mut FontSystem) -> Self {
        let [asked, width, height] = key.measures.map(|quarters| quarters as f32 / 4.0);
        let mut attrs = Attrs::new().family(Family::Name("Inter Variable")).weight(Weight(key.weight));
        if !key.text.contains(char::is_alphabetic) {
            // Digits of one width, so that a counting score does not jitter.
            let mut features = FontFeatures::new();
            features.enable(FeatureTag::new(b"tnum"));
            attrs = attrs.font_features(features);
        }
        let align = match key.align {
            Align::Left => cosmic_text::Align::Left,
            Align::Centre => cosmic_text::Align::Center,
            Align::Right => cosmic_text::Align::Right,
        };
        let mut buffer = Buffer::new_empty(Metrics::relative(asked, LINE_HEIGHT));
        buffer.set_wrap(if key.wrap { Wrap::WordOrGlyph } else { Wrap::None });
        buffer.set_size(Some(width), None);
        buffer.set_text(&key.text, &attrs, Shaping::Advanced, Some(align));
        let mut block = Self { buffer, size: [0.0; 2], shrunk_to: 1.0, used: true };
        for shrinks in 0..=MOST_SHRINKS {
            block.shrunk_to = SHRINK.powi(shrinks as i32);
            block.buffer.set_metrics(Metrics::relative(asked * block.shrunk_to, LINE_HEIGHT));
            block.buffer.shape_until_scroll(fonts, false);
            block.size =
                block.buffer.layout_runs().fold([0.0; 2], |[w, h], run| [w.max(run.line_w), h + run.line_height]);
            if block.size[0] <= width + 0.5 && (!key.wrap || block.size[1] <= height + 0.5) {
                break;
            }
        }
        block
    }
}
