//! The colours that Kromatika's line art is drawn in.

use huebox_core::Hue;
use huebox_core::games::kromatika::Boss;
use huebox_core::games::kromatika::duel::Card;
use huebox_core::ports::frame::Colour;
use huebox_ui::theme::{self, NIGHT, Tint, rgb};

/// The line art is drawn on this, in both themes.
pub(super) const PAPER: Colour = rgb(0xfffdf9);
/// The Pale King has no hue of his own.
const PALE: Colour = rgb(0xb9b4c8);

/// The art's files have these colours where the game puts its own.
pub(super) const FILE_ACCENT: u32 = 0xff00ff;
pub(super) const FILE_LINE: u32 = 0x000000;
pub(super) const FILE_FILL: u32 = 0xffffff;
const FILE_RAINBOW: [(u32, Hue); 7] = [
    (0xff0000, Hue::Red),
    (0xff8800, Hue::Orange),
    (0xffff00, Hue::Yellow),
    (0x00ff00, Hue::Green),
    (0x0000ff, Hue::Blue),
    (0x440088, Hue::Indigo),
    (0x8800ff, Hue::Violet),
];

/// An accent is lightened by this fraction, so that the lines over it stay clear.
const ACCENT_LIGHTENING: f32 = 0.28;

/// Returns the palette of the line art. With no accent, what would be coloured is left as paper.
pub(super) fn line_art_palette(accent: Option<Colour>) -> Vec<(u32, Colour)> {
    let accent = accent.map_or(PAPER, |colour| colour.lighter(ACCENT_LIGHTENING));
    let mut palette = vec![(FILE_ACCENT, accent), (FILE_LINE, NIGHT), (FILE_FILL, PAPER)];
    palette.extend(FILE_RAINBOW.map(|(in_file, hue)| (in_file, theme::hue(hue))));
    palette
}

/// Returns the palette of the picture on a card's face.
pub(super) fn card_palette(card: Card) -> [(u32, Colour); 2] {
    let hue = match card {
        Card::Spell(spell) => spell.hue(),
        Card::Wild => Hue::Pink,
    };
    [(FILE_ACCENT, theme::hue(hue)), (FILE_LINE, NIGHT)]
}

pub(super) fn boss_colour(boss: Boss) -> Colour {
    boss.land().map_or(PALE, |land| theme::hue(land.hue()))
}
