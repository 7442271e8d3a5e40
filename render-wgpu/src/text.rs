//! Sets text in the bundled typeface, or where that lacks a letter in one of the system's, and remembers what it has set.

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
/// The box that a font draws for a character that it lacks.
const MISSING_GLYPH: u16 = 0;

/// It needs no graphics device.
pub struct Typesetter {
    fonts: FontSystem,
    /// Finding them takes a while, so it waits until a text needs one.
    has_system_fonts: bool,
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
        let fonts = FontSystem::new_with_locale_and_db(locale_for_han(), database);
        Self { fonts, has_system_fonts: false, set: HashMap::new() }
    }
}

/// Chinese, Japanese and Korean draw some of the same characters differently. cosmic-text knows Chinese by its region,
/// and the others only without one.
fn locale_for_han() -> String {
    let locale = sys_locale::get_locale().unwrap_or_default();
    match locale.split_once('-') {
        Some((language, _)) if language != "zh" => language.to_owned(),
        _ => locale,
    }
}

impl Typesetter {
    pub fn set(&mut self, text: &Text) -> Setting {
        let block = self.set.entry(Key::of(text)).or_insert_with_key(|key| {
            let block = Block::new(key, &mut self.fonts);
            if self.has_system_fonts || !block.lacks_a_glyph() {
                return block;
            }
            self.fonts.db_mut().load_system_fonts();
            self.has_system_fonts = true;
            Block::new(key, &mut self.fonts)
        });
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

    fn lacks_a_glyph(&self) -> bool {
        self.buffer.layout_runs().flat_map(|run| run.glyphs).any(|glyph| glyph.glyph_id == MISSING_GLYPH)
    }
}

#[cfg(test)]
mod tests {
    use huebox_core::ports::frame::Colour;

    use super::*;

    #[test]
    fn the_systems_fonts_are_found_only_for_a_text_that_needs_them() {
        let mut typesetter = Typesetter::default();
        for (words, needs_them) in [("Zoë · Борис", false), ("山田", true)] {
            for weight in [400, 650] {
                let area = Area { min: [0.0; 2], max: [200.0, 30.0] };
                let colour = Colour([0; 4]);
                let text =
                    Text { text: words.to_owned(), area, size: 16.0, weight, colour, align: Align::Left, wrap: false };
                typesetter.set(&text);
                assert!(
                    !typesetter.set[&Key::of(&text)].lacks_a_glyph(),
                    "no font has {words}: run `cargo xtask setup`"
                );
                assert_eq!(typesetter.has_system_fonts, needs_them);
            }
        }
    }
}
