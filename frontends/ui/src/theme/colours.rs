//! The colours that are the same in every theme, and ways to mix colours.

use huebox_core::Hue;
use huebox_core::ports::frame::Colour;

pub const WHITE: Colour = rgb(0xffffff);
/// The dark of line work and of marks on light colours, in both themes.
pub const NIGHT: Colour = rgb(0x2b2733);
/// Colours are darkened with this, since with black they go muddy.
const DEEP_PLUM: Colour = rgb(0x3a1038);

/// Returns the opaque colour that is written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red, green, blue, u8::MAX])
}

/// Returns the colour that a hue is drawn in.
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

/// Makes one colour from another. Each fraction is from 0 to 1.
pub trait Tint: Sized {
    /// Goes a fraction of the way to another colour.
    fn mix(self, other: Colour, fraction: f32) -> Colour;

    /// Multiplies the opacity.
    fn fade(self, opacity: f32) -> Colour;

    fn lighter(self, fraction: f32) -> Colour {
        self.mix(WHITE, fraction)
    }

    fn darker(self, fraction: f32) -> Colour {
        self.mix(DEEP_PLUM, fraction)
    }
}

impl Tint for Colour {
    fn mix(self, other: Colour, fraction: f32) -> Colour {
        let channels = std::array::from_fn(|channel| {
            let mixed = f32::from(self.0[channel]) * (1.0 - fraction) + f32::from(other.0[channel]) * fraction;
            mixed.round() as u8
        });
        Colour(channels)
    }

    fn fade(self, opacity: f32) -> Colour {
        let Colour([red, green, blue, alpha]) = self;
        let faded = f32::from(alpha) * opacity.clamp(0.0, 1.0);
        Colour([red, green, blue, faded.round() as u8])
    }
}

/// Returns the contrast ratio of two colours. Its formula and its numbers are WCAG's, as are those below.
pub fn contrast(first: Colour, second: Colour) -> f32 {
    let lighter = luminance(first).max(luminance(second));
    let darker = luminance(first).min(luminance(second));
    (lighter + 0.05) / (darker + 0.05)
}

/// Returns how bright a colour looks, from 0 to 1.
pub(crate) fn luminance(colour: Colour) -> f32 {
    let Colour([red, green, blue, _]) = colour;
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}

fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}
