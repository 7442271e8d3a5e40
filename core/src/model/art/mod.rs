//! The SVG files under `core/art`, compiled in. They live in the core because a click is tested against the very
//! polygons that are drawn.

mod picture;

use std::sync::OnceLock;

pub use self::picture::{FINE, Part, Picture, Rest, Spot, Stroke};

/// Each file's path without `.svg`, and its encoded picture, in the order of the paths.
///
/// A `const` would be copied into each crate that inlines a use of it.
static FILES: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/art.rs"));

/// Returns the picture from `core/art/NAME.svg`. It is decoded the first time that it is asked for.
pub fn picture(name: &str) -> Option<&'static Picture> {
    static DECODED: [OnceLock<Option<Picture>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = FILES.binary_search_by_key(&name, |(name, _)| name).ok()?;
    let (_, bytes) = FILES[index];
    DECODED[index].get_or_init(|| postcard::from_bytes(bytes).ok()).as_ref()
}

impl Picture {
    /// Returns the strokes of all its parts, from back to front.
    pub fn strokes(&self) -> impl Iterator<Item = &Stroke> {
        self.parts.iter().flat_map(|part| &part.strokes)
    }
}

/// Returns the name of every picture, in order.
pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(name, _)| *name)
}
