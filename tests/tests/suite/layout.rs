//! On every screen at every size, no text is cut off, squeezed or overlapping: in English, and in a longer language.
//!
//! `HUEBOX_GALLERY=klink` narrows these tests to the screens whose names hold a word, while one game is worked on.

use std::borrow::Cow;
use std::collections::BTreeSet;

use huebox_core::ports::frame::{Area, Frame, Layer};
use huebox_render_wgpu::Typesetter;
use huebox_tests::gallery;

/// Sizes in pixels, each with the system's scale.
const SIZES: [([u32; 2], f32); 9] = [
    ([360, 640], 1.0),
    ([540, 960], 1.5),
    ([1080, 2400], 2.0),
    ([640, 360], 1.0),
    ([800, 800], 1.0),
    ([960, 800], 1.0),
    ([1280, 800], 1.0),
    ([1920, 1080], 1.5),
    ([3840, 2160], 2.0),
];
/// A text that has to be set smaller than this fraction of its size counts as squeezed.
const LEAST_FRACTION_OF_SIZE: f32 = 0.75;
/// A line's box is this much taller than its letters, so two boxes may overlap by that.
const SLACK_BETWEEN_LINES: f32 = 4.0;

#[test]
fn text_fits_on_every_screen() {
    check_gallery();
}

#[test]
fn text_fits_on_every_screen_in_a_language_that_is_longer() {
    huebox_text::rewrite_words_with(lengthen);
    assert_eq!(huebox_text::text!("play-again"), "Plaay aagaainn");
    check_gallery();
}

/// Makes a made-up language that is 40% longer than English, by doubling two letters in every five.
fn lengthen(words: &str) -> Cow<'_, str> {
    let mut longer = String::new();
    let mut owed_fifths = 0;
    for letter in words.chars() {
        longer.push(letter);
        owed_fifths += 2;
        if owed_fifths >= 5 && letter.is_alphabetic() {
            longer.extend(letter.to_lowercase());
            owed_fifths -= 5;
        }
    }
    longer.into()
}

fn check_gallery() {
    let filter = std::env::var("HUEBOX_GALLERY").unwrap_or_default();
    let mut typesetter = Typesetter::default();
    let mut faults = BTreeSet::new();
    let mut texts_checked = 0;
    gallery::tour(&filter, |name, player| {
        for (size, scale) in SIZES {
            let frame = gallery::frame(player, size, scale, false);
            // A layer may cover the text of those under it, so each is checked alone.
            for layer in &frame.layers {
                texts_checked += layer.texts.len();
                for fault in faults_in(layer, &frame, &mut typesetter) {
                    faults.insert(format!("{name} at {size:?}: {fault}"));
                }
            }
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(texts_checked > 100);
}

fn faults_in(layer: &Layer, frame: &Frame, typesetter: &mut Typesetter) -> Vec<String> {
    let mut faults = Vec::new();
    let mut placed: Vec<(&str, Area)> = Vec::new();
    for text in &layer.texts {
        let words = text.text.as_str();
        let setting = typesetter.set(text);
        // What is clipped scrolls or pans into sight. Points that float up from the board were placed for the size at
        // which they were scored.
        let may_be_outside = layer.clip.is_some() || words.starts_with(['+', '−']);
        if !may_be_outside && !is_inside(setting.area, frame) {
            faults.push(format!("{words:?} is cut off"));
        }
        if setting.shrunk_to < LEAST_FRACTION_OF_SIZE {
            faults.push(format!("{words:?} is squeezed"));
        }
        for (other_words, other_area) in &placed {
            if overlap(setting.area, *other_area) {
                faults.push(format!("{words:?} overlaps {other_words:?}"));
            }
        }
        placed.push((words, setting.area));
    }
    faults
}

fn is_inside(area: Area, frame: &Frame) -> bool {
    let [width, height] = frame.size.map(|pixels| pixels as f32 / frame.scale);
    area.min[0] >= 0.0 && area.min[1] >= 0.0 && area.max[0] <= width && area.max[1] <= height
}

fn overlap(one: Area, other: Area) -> bool {
    let shared = |axis: usize| one.max[axis].min(other.max[axis]) - one.min[axis].max(other.min[axis]);
    shared(0) > 0.0 && shared(1) > SLACK_BETWEEN_LINES
}
