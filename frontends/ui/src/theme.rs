//! The whole look in one place: colours, type sizes, spacing and corners.

use huebox_core::Hue;
use huebox_core::ports::frame::Colour;

pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red, green, blue, 255])
}

pub const WHITE: Colour = rgb(0xffffff);
/// The dark of line work and of marks on light colours, in both themes.
pub const NIGHT: Colour = rgb(0x2b2733);

#[derive(Debug)]
pub struct Theme {
    pub paper: Colour,
    /// What stands up from the paper.
    pub card: Colour,
    /// What is sunk into it.
    pub well: Colour,
    pub line: Colour,
    pub ink: Colour,
    pub soft_ink: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub danger: Colour,
    pub success: Colour,
    pub shadow: Colour,
    /// The line round every card and piece, where there is one.
    pub edge: Option<Colour>,
}

pub const LIGHT: Theme = Theme {
    paper: rgb(0xf6f0e6),
    card: rgb(0xfffdf9),
    well: rgb(0xeee6d8),
    line: rgb(0xdbd1c0),
    ink: NIGHT,
    soft_ink: rgb(0x665e6e),
    accent: rgb(0x4d46c8),
    on_accent: WHITE,
    danger: rgb(0xbb2938),
    success: rgb(0x17713f),
    shadow: Colour([84, 58, 28, 40]),
    edge: None,
};

const DARK: Theme = Theme {
    paper: rgb(0x17161f),
    card: rgb(0x262433),
    well: rgb(0x312e41),
    line: rgb(0x46425a),
    ink: rgb(0xf4f0e8),
    soft_ink: rgb(0xb0aabf),
    accent: rgb(0xaaa6ff),
    on_accent: rgb(0x191735),
    danger: rgb(0xff8a92),
    success: rgb(0x6fdc9c),
    shadow: Colour([0, 0, 0, 110]),
    edge: None,
};

const STARK_LIGHT: Theme = Theme {
    paper: WHITE,
    card: WHITE,
    well: rgb(0xececec),
    line: rgb(0x555555),
    ink: rgb(0x000000),
    soft_ink: rgb(0x222222),
    accent: rgb(0x1c14a0),
    on_accent: WHITE,
    danger: rgb(0x8e0011),
    success: rgb(0x004d23),
    shadow: Colour([0; 4]),
    edge: Some(rgb(0x000000)),
};

const STARK_DARK: Theme = Theme {
    paper: rgb(0x000000),
    card: rgb(0x000000),
    well: rgb(0x202020),
    line: rgb(0xaaaaaa),
    ink: WHITE,
    soft_ink: rgb(0xe4e4e4),
    accent: rgb(0xffe45c),
    on_accent: rgb(0x000000),
    danger: rgb(0xffa8ae),
    success: rgb(0x8cf5b6),
    shadow: Colour([0; 4]),
    edge: Some(WHITE),
};

impl Theme {
    pub fn of(dark: bool, high_contrast: bool) -> &'static Self {
        [[&LIGHT, &DARK], [&STARK_LIGHT, &STARK_DARK]][usize::from(high_contrast)][usize::from(dark)]
    }
}

pub const fn hue(hue: Hue) -> Colour {
    rgb(match hue {
        Hue::Red => 0xec4753,
        Hue::Orange => 0xf8892c,
        Hue::Yellow => 0xf8c626,
        Hue::Green => 0x38b56c,
        Hue::Blue => 0x2e9df0,
        Hue::Indigo => 0x5358d8,
        Hue::Violet => 0xa25ae0,
        Hue::Pink => 0xf880c0,
    })
}

/// A size and a weight of the one typeface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    /// 400 is regular and 700 is bold.
    pub weight: u16,
}

pub const HERO: Font = Font { size: 56.0, weight: 800 };
pub const TITLE: Font = Font { size: 32.0, weight: 800 };
pub const HEADING: Font = Font { size: 22.0, weight: 700 };
pub const LABEL: Font = Font { size: 16.0, weight: 600 };
pub const BODY: Font = Font { size: 15.0, weight: 400 };
pub const CAPTION: Font = Font { size: 13.0, weight: 500 };

pub const TIGHT: f32 = 8.0;
pub const GAP: f32 = 12.0;
pub const PAD: f32 = 16.0;
pub const ROOMY: f32 = 24.0;

/// The least width and height of anything that a finger must hit.
pub const TOUCH_TARGET: f32 = 44.0;
pub const BUTTON_HEIGHT: f32 = 48.0;
pub const BUTTON_CORNER: f32 = 14.0;
pub const CARD_CORNER: f32 = 22.0;

pub trait Tint: Sized {
    fn mix(self, other: Colour, share: f32) -> Colour;

    /// Multiplies the opacity.
    fn fade(self, opacity: f32) -> Colour;

    fn lighter(self, share: f32) -> Colour {
        self.mix(WHITE, share)
    }

    /// Towards a deep plum, since colours mixed with black go muddy.
    fn darker(self, share: f32) -> Colour {
        self.mix(rgb(0x3a1038), share)
    }
}

impl Tint for Colour {
    fn mix(self, other: Colour, share: f32) -> Colour {
        let channel = |index: usize| f32::from(self.0[index]) * (1.0 - share) + f32::from(other.0[index]) * share;
        Colour([0, 1, 2, 3].map(|index| channel(index).round() as u8))
    }

    fn fade(self, opacity: f32) -> Colour {
        let Colour([red, green, blue, alpha]) = self;
        Colour([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// WCAG's contrast ratio.
    fn contrast(a: Colour, b: Colour) -> f32 {
        let luminance = |Colour(bytes): Colour| {
            let linear = bytes
                .map(|byte| f32::from(byte) / 255.0)
                .map(|v| if v <= 0.04045 { v / 12.92 } else { ((v + 0.055) / 1.055).powf(2.4) });
            0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
        };
        luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
    }

    #[test]
    fn every_colour_of_text_stands_out_from_every_ground() {
        assert!((contrast(WHITE, rgb(0)) - 21.0).abs() < 0.01);
        for (theme, least) in [(&LIGHT, 4.5), (&DARK, 4.5), (&STARK_LIGHT, 7.0), (&STARK_DARK, 7.0)] {
            for text in [theme.ink, theme.soft_ink, theme.accent, theme.danger, theme.success] {
                for ground in [theme.paper, theme.card, theme.well] {
                    assert!(contrast(text, ground) >= least, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= least);
        }
    }
}
