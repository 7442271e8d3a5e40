//! The sizes of type, spacing and corners.

/// A size and a weight of the one typeface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    /// 400 is regular and 700 is bold.
    pub weight: u16,
}

/// Each size of each letter takes room in the glyph atlas, so sizes are rounded to a multiple of this.
pub(crate) const FONT_SIZE_STEP: f32 = 0.5;

pub const HERO: Font = Font { size: 56.0, weight: 800 };
pub const TITLE: Font = Font { size: 32.0, weight: 800 };
pub const HEADING: Font = Font { size: 22.0, weight: 700 };
pub const LABEL: Font = Font { size: 16.0, weight: 600 };
pub const BODY: Font = Font { size: 15.0, weight: 400 };
pub const CAPTION: Font = Font { size: 13.0, weight: 500 };

// The room between things, from the least to the most.
pub const TIGHT: f32 = 8.0;
pub const GAP: f32 = 12.0;
pub const PAD: f32 = 16.0;
pub const ROOMY: f32 = 24.0;

/// The least width and height of anything that a finger must hit.
pub const TOUCH_TARGET: f32 = 44.0;
pub const BUTTON_HEIGHT: f32 = 48.0;
pub const BUTTON_CORNER: f32 = 14.0;
pub const CARD_CORNER: f32 = 22.0;
