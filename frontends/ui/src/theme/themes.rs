//! The light and the dark theme, each also in high contrast.

use huebox_client::Settings;
use huebox_core::ports::frame::Colour;

use super::colours::{NIGHT, WHITE, rgb};

const BLACK: Colour = rgb(0x000000);
const TRANSPARENT: Colour = Colour([0, 0, 0, 0]);

/// The colours of everything but the games' own pieces.
#[derive(Debug)]
pub struct Theme {
    pub is_dark: bool,
    /// The ground of every screen.
    pub paper: Colour,
    /// What stands up from the paper.
    pub card: Colour,
    /// What is sunk into it.
    pub well: Colour,
    /// The colour of borders, dividers and empty tracks.
    pub line: Colour,
    /// The colour of text.
    pub ink: Colour,
    /// The colour of text that matters less.
    pub soft_ink: Colour,
    pub accent: Colour,
    /// The colour of text on the accent.
    pub on_accent: Colour,
    pub danger: Colour,
    pub success: Colour,
    pub shadow: Colour,
    /// The line round every card and piece, where there is one.
    pub(crate) edge: Option<Colour>,
}

pub const LIGHT: Theme = Theme {
    is_dark: false,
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
    is_dark: true,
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

const HIGH_CONTRAST_LIGHT: Theme = Theme {
    is_dark: false,
    paper: WHITE,
    card: WHITE,
    well: rgb(0xececec),
    line: rgb(0x555555),
    ink: BLACK,
    soft_ink: rgb(0x222222),
    accent: rgb(0x1c14a0),
    on_accent: WHITE,
    danger: rgb(0x8e0011),
    success: rgb(0x004d23),
    shadow: TRANSPARENT,
    edge: Some(BLACK),
};

const HIGH_CONTRAST_DARK: Theme = Theme {
    is_dark: true,
    paper: BLACK,
    card: BLACK,
    well: rgb(0x202020),
    line: rgb(0xaaaaaa),
    ink: WHITE,
    soft_ink: rgb(0xe4e4e4),
    accent: rgb(0xffe45c),
    on_accent: BLACK,
    danger: rgb(0xffa8ae),
    success: rgb(0x8cf5b6),
    shadow: TRANSPARENT,
    edge: Some(WHITE),
};

impl Theme {
    /// Returns whether it asks for plain grounds, with no scenery behind or under anything.
    pub fn is_high_contrast(&self) -> bool {
        self.edge.is_some()
    }

    /// Returns one of two things, as suits a light or a dark theme.
    pub fn light_or_dark<T>(&self, light: T, dark: T) -> T {
        if self.is_dark { dark } else { light }
    }

    /// Returns the theme that the settings ask for. Where they say neither light nor dark, it follows the system.
    pub fn of(settings: &Settings, system_is_dark: bool) -> &'static Self {
        let is_dark = settings.dark.unwrap_or(system_is_dark);
        if settings.high_contrast {
            if is_dark { &HIGH_CONTRAST_DARK } else { &HIGH_CONTRAST_LIGHT }
        } else if is_dark {
            &DARK
        } else {
            &LIGHT
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::theme::contrast;

    #[test]
    fn every_colour_of_text_stands_out_from_every_ground() {
        assert!((contrast(WHITE, BLACK) - 21.0).abs() < 0.01);
        for (theme, least) in [(&LIGHT, 4.5), (&DARK, 4.5), (&HIGH_CONTRAST_LIGHT, 7.0), (&HIGH_CONTRAST_DARK, 7.0)] {
            for text in [theme.ink, theme.soft_ink, theme.accent, theme.danger, theme.success] {
                for ground in [theme.paper, theme.card, theme.well] {
                    assert!(contrast(text, ground) >= least, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(theme.on_accent, theme.accent) >= least);
        }
    }
}
