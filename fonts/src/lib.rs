//! Lays out text in the bundled typeface, or in one of the system's where that lacks a letter.
//!
//! The widgets measure text with it and the renderer sets text with it, so the two always agree.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

use std::sync::Arc;

pub use cosmic_text;
use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{Align, Attrs, Buffer, Family, FeatureTag, FontFeatures, FontSystem, Metrics, Shaping, Weight, Wrap};

/// The height of a line, as a multiple of the size of its letters.
pub const LINE_HEIGHT: f32 = 1.3;

const BUNDLED_FAMILY: &str = "Inter Variable";
/// The glyph that a font gives for a character that it lacks, which is usually an empty box.
const MISSING_GLYPH: u16 = 0;
/// The OpenType feature that gives every digit the same width.
const TABULAR_DIGITS: &[u8; 4] = b"tnum";

/// The fonts that text can be set in. It needs no graphics device.
pub struct Fonts {
    system: FontSystem,
    /// Finding the system's fonts takes a while, so it is put off until a text needs one.
    has_system_fonts: bool,
}

/// How a text is to be laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The size of the letters, which must be above zero.
    pub size: f32,
    /// 400 is regular and 700 is bold.
    pub weight: u16,
    /// The width that the lines are aligned in and wrapped to. Without one, they are as wide as they like.
    pub width: Option<f32>,
    /// Whether a line that is too wide goes on below.
    pub wraps: bool,
    pub align: Align,
}

impl Default for Fonts {
    fn default() -> Self {
        let mut database = Database::new();
        database.load_font_source(Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
        let system = FontSystem::new_with_locale_and_db(locale_for_han(), database);
        Self { system, has_system_fonts: false }
    }
}

impl Fonts {
    /// Lays out a text, ready to be measured or drawn.
    ///
    /// The first text with a letter that the bundled typeface lacks is slow, since it loads the system's fonts.
    pub fn shape(&mut self, text: &str, style: TextStyle) -> Buffer {
        let buffer = self.shape_in_loaded_fonts(text, style);
        if self.has_system_fonts || !lacks_a_glyph(&buffer) {
            return buffer;
        }
        self.system.db_mut().load_system_fonts();
        self.has_system_fonts = true;
        self.shape_in_loaded_fonts(text, style)
    }

    /// Returns the fonts as cosmic-text holds them, for editing or drawing a buffer.
    pub fn system(&mut self) -> &mut FontSystem {
        &mut self.system
    }

    fn shape_in_loaded_fonts(&mut self, text: &str, style: TextStyle) -> Buffer {
        let mut attributes = Attrs::new().family(Family::Name(BUNDLED_FAMILY)).weight(Weight(style.weight));
        let is_a_number = !text.contains(char::is_alphabetic);
        if is_a_number {
            // A score that counts up would jitter if its digits differed in width.
            let mut features = FontFeatures::new();
            features.enable(FeatureTag::new(TABULAR_DIGITS));
            attributes = attributes.font_features(features);
        }

        let mut buffer = Buffer::new_empty(Metrics::relative(style.size, LINE_HEIGHT));
        buffer.set_wrap(if style.wraps { Wrap::WordOrGlyph } else { Wrap::None });
        buffer.set_size(style.width, None);
        buffer.set_text(text, &attributes, Shaping::Advanced, Some(style.align));
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }
}

/// Returns the width of a laid out text's widest line, and the height of all its lines.
pub fn size_of(buffer: &Buffer) -> [f32; 2] {
    let mut width: f32 = 0.0;
    let mut height = 0.0;
    for line in buffer.layout_runs() {
        width = width.max(line.line_w);
        height += line.line_height;
    }
    [width, height]
}

fn lacks_a_glyph(buffer: &Buffer) -> bool {
    let mut glyphs = buffer.layout_runs().flat_map(|line| line.glyphs);
    glyphs.any(|glyph| glyph.glyph_id == MISSING_GLYPH)
}

/// Returns the player's locale in the form that cosmic-text chooses a font for Han characters by.
///
/// Chinese, Japanese and Korean draw some of the same characters differently. cosmic-text knows Chinese by its region,
/// and the others only without one.
fn locale_for_han() -> String {
    let locale = sys_locale::get_locale().unwrap_or_default();
    match locale.split_once('-') {
        Some((language, _region)) if language != "zh" => language.to_owned(),
        _ => locale,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ONE_LINE: TextStyle = TextStyle { size: 20.0, weight: 400, width: None, wraps: false, align: Align::Left };

    #[test]
    fn the_systems_fonts_are_found_only_for_a_text_that_needs_them() {
        let mut fonts = Fonts::default();
        for (text, needs_them) in [("Zoë · Борис", false), ("山田", true)] {
            for weight in [400, 650] {
                let buffer = fonts.shape(text, TextStyle { weight, ..ONE_LINE });
                assert!(!lacks_a_glyph(&buffer), "no font has {text}: run `cargo xtask setup`");
                assert_eq!(fonts.has_system_fonts, needs_them);
            }
        }
    }

    #[test]
    fn a_text_that_is_too_wide_goes_on_below_only_if_it_wraps() {
        let mut fonts = Fonts::default();
        let [whole_width, line_height] = size_of(&fonts.shape("two words", ONE_LINE));
        assert_eq!(line_height, ONE_LINE.size * LINE_HEIGHT);

        let narrow = TextStyle { width: Some(whole_width - 1.0), ..ONE_LINE };
        assert_eq!(size_of(&fonts.shape("two words", narrow)), [whole_width, line_height]);

        let [width, height] = size_of(&fonts.shape("two words", TextStyle { wraps: true, ..narrow }));
        assert!(width < whole_width);
        assert_eq!(height, 2.0 * line_height);
    }

    #[test]
    fn numbers_with_as_many_digits_are_as_wide() {
        let mut fonts = Fonts::default();
        let [ones, _] = size_of(&fonts.shape("1,111", ONE_LINE));
        let [eights, _] = size_of(&fonts.shape("8,888", ONE_LINE));
        assert!((ones - eights).abs() < 0.1, "{ones} and {eights}");
    }
}
