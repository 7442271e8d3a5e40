//! Measures text exactly as the renderer will set it, and remembers what it has measured.

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::ManuallyDrop;

use glam::Vec2;
use huebox_fonts::cosmic_text::{Align, Buffer};
use huebox_fonts::{Fonts, TextStyle};

use crate::theme::{FONT_SIZE_STEP, Font};

/// The remembered sizes are dropped when there are this many, since a counting score is a new text in every frame.
const MOST_REMEMBERED: usize = 4000;
/// Layout rounds a box to whole units, and a line that only just fitted must not wrap because of that.
const SPARE_WIDTH: f32 = 1.0;
/// Text is not set smaller than this fraction of its size to keep a word whole.
const LEAST_FRACTION_FOR_A_WORD: f32 = 0.65;

#[derive(PartialEq, Eq, Hash)]
struct TextAndStyle {
    text: String,
    size_bits: u32,
    weight: u16,
    wrap_width: Option<u32>,
}

// These are never dropped. Closing the window lays out the home screen, which may happen while the process is exiting.
thread_local! {
    static FONTS: RefCell<ManuallyDrop<Fonts>> = RefCell::default();
    static MEASURED: RefCell<ManuallyDrop<HashMap<TextAndStyle, Vec2>>> = RefCell::default();
}

/// Returns the width of a text on one line.
pub fn width(text: &str, font: Font) -> f32 {
    size(text, font, None).x
}

/// Returns the size of the box that a text needs, on one line or else wrapped to a width.
pub fn size(text: &str, font: Font, wrap_width: Option<f32>) -> Vec2 {
    let wrap_width = wrap_width.map(|width| width.max(1.0) as u32);
    let key = TextAndStyle { text: text.to_owned(), size_bits: font.size.to_bits(), weight: font.weight, wrap_width };
    MEASURED.with_borrow_mut(|measured| {
        if measured.len() >= MOST_REMEMBERED {
            measured.clear();
        }
        *measured.entry(key).or_insert_with(|| {
            let buffer = shape(text, font, wrap_width.map(|width| width as f32));
            Vec2::from(huebox_fonts::size_of(&buffer)).ceil() + Vec2::X * SPARE_WIDTH
        })
    })
}

/// Returns a font that is as much smaller as it takes for each word of a text to fit a width, so that none is broken
/// across two lines. A word that is far too long, such as a file's path, is broken after all.
pub(crate) fn font_for_whole_words(text: &str, font: Font, most_width: f32) -> Font {
    if width(text, font) <= most_width {
        return font;
    }
    let widest_word = text.split_whitespace().map(|word| width(word, font)).fold(0.0, f32::max);
    let fraction = most_width.floor() / widest_word;
    if !(LEAST_FRACTION_FOR_A_WORD..1.0).contains(&fraction) {
        return font;
    }
    // The size is rounded down here, since the canvas might round it up.
    let size = (font.size * fraction / FONT_SIZE_STEP).floor() * FONT_SIZE_STEP;
    Font { size, ..font }
}

/// Returns a text as it is if it fits a width, and otherwise as much of it as fits before an ellipsis.
pub(crate) fn elide(text: &str, font: Font, most_width: f32) -> String {
    if width(text, font) <= most_width {
        return text.to_owned();
    }
    let mut kept = text.to_owned();
    while kept.pop().is_some() {
        let elided = format!("{}…", kept.trim_end());
        if width(&elided, font) <= most_width {
            return elided;
        }
    }
    String::new()
}

/// Sets a text in lines of glyphs. Unlike a size, the result is not remembered.
pub(crate) fn shape(text: &str, font: Font, wrap_width: Option<f32>) -> Buffer {
    let wraps = wrap_width.is_some();
    let style = TextStyle { size: font.size, weight: font.weight, width: wrap_width, wraps, align: Align::Left };
    with_fonts(|fonts| fonts.shape(text, style))
}

pub(crate) fn with_fonts<R>(work: impl FnOnce(&mut Fonts) -> R) -> R {
    FONTS.with_borrow_mut(|fonts| work(fonts))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::theme::LABEL;

    #[test]
    fn letters_have_their_own_widths() {
        assert!(width("WWWW", LABEL) > 2.5 * width("iiii", LABEL));
    }

    #[test]
    fn a_word_that_is_a_little_too_wide_is_set_smaller_on_one_line() {
        let room = width("Leaderboards", LABEL) - 10.0;
        let font = font_for_whole_words("Leaderboards", LABEL, room);
        assert!(font.size < LABEL.size && size("Leaderboards", font, Some(room)).y < 22.0);
        assert_eq!(font_for_whole_words("Two short words", LABEL, room), LABEL);
    }

    #[test]
    fn an_elided_name_fits_and_keeps_its_start() {
        let elided = elide("Wisteria of the Violet Parlours", LABEL, 100.0);
        assert!(elided.starts_with("Wisteria") && elided.ends_with('…'));
        assert!(width(&elided, LABEL) <= 100.0);
        assert_eq!(elide("Ana", LABEL, 100.0), "Ana");
    }
}
