//! Kromatika's colours and pictures, beside its words.

use huebox_core::Hue;
use huebox_core::games::kromatika::{Boss, Land};
use huebox_core::ports::frame::Colour;
pub(super) use huebox_core::words::kromatika::{OPENING, Page, boss, narrate, next_step, own_effect, place, summary};

use huebox_ui::theme::{self, NIGHT, Tint, rgb};

/// What the line art is drawn on, in both themes.
pub(super) const PAPER: Colour = rgb(0xfffdf9);
const PALE: Colour = rgb(0xb9b4c8);

/// The art's accent is magenta in its files. It is drawn as paper until colour has come back.
pub(super) fn palette(accent: Option<Colour>) -> Vec<(u32, Colour)> {
    let rainbow = [0xff0000, 0xff8800, 0xffff00, 0x00ff00, 0x0000ff, 0x440088, 0x8800ff]
        .into_iter()
        .zip(Hue::ALL.map(theme::hue));
    [(0xff00ff, accent.map_or(PAPER, |colour| colour.lighter(0.28))), (0x000000, NIGHT), (0xffffff, PAPER)]
        .into_iter()
        .chain(rainbow)
        .collect()
}

pub(super) fn colour(boss: Boss) -> Colour {
    boss.land().map_or(PALE, |land| theme::hue(land.hue()))
}

/// The name of its portrait and of its island.
pub(super) fn art(boss: Boss) -> &'static str {
    boss.land().map_or("final", Land::name)
}
