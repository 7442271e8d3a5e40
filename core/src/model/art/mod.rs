//! The SVG files under `core/art`, compiled in. They live in the core because a click is tested against the very
//! polygons that are drawn.
//!
//! A browser's build leaves most of them out, so that it starts sooner, and is given them in packs afterwards.

mod picture;

use std::sync::OnceLock;

pub use self::picture::{FINE, Look, Part, Picture, PieceInFile, Rest, Slot, Spot, Stroke};

/// Each file's path without `.svg`, and its encoded picture unless that comes in a pack, in the order of the paths.
///
/// A `const` would be copied into each crate that inlines a use of it.
static FILES: &[(&str, Option<&[u8]>)] = &include!(concat!(env!("OUT_DIR"), "/art.rs"));
/// The encoded pictures that have come in packs, each in its place in [`FILES`].
static FROM_PACKS: [OnceLock<Vec<u8>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

/// Returns the picture from `core/art/NAME.svg`. It is decoded the first time that it is asked for.
pub fn picture(name: &str) -> Option<&'static Picture> {
    static DECODED: [OnceLock<Option<Picture>>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = index_of(name)?;
    let bytes = encoded(index)?;
    DECODED[index].get_or_init(|| postcard::from_bytes(bytes).ok()).as_ref()
}

/// Takes in the pictures of a pack. It returns false, and takes none, if the bytes are no pack.
#[doc(hidden)]
pub fn add_pack(pack: &[u8]) -> bool {
    let Ok(pictures) = postcard::from_bytes::<Vec<(&str, &[u8])>>(pack) else {
        return false;
    };
    for (name, bytes) in pictures {
        if let Some(index) = index_of(name) {
            FROM_PACKS[index].get_or_init(|| bytes.to_vec());
        }
    }
    true
}

/// Returns whether every picture is here. Until then, a play of Kromatika must not be dealt or replayed.
#[doc(hidden)]
pub fn is_whole() -> bool {
    (0..FILES.len()).all(|index| encoded(index).is_some())
}

fn index_of(name: &str) -> Option<usize> {
    FILES.binary_search_by_key(&name, |(name, _)| name).ok()
}

fn encoded(index: usize) -> Option<&'static [u8]> {
    let (_, compiled_in) = FILES[index];
    compiled_in.or_else(|| FROM_PACKS[index].get().map(Vec::as_slice))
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
