//! A place in a ranking: its number, on gold, silver or bronze for the first three.

use huebox_core::Hue;
use huebox_core::ports::frame::Colour;
use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{self, CAPTION, NIGHT, Tint};
use huebox_ui::widgets::{Ink, Widget, column, label};

const PLACE_SIDE: f32 = 24.0;
const SILVER: Colour = theme::rgb(0xcfd2dc);
/// Bronze is orange with this fraction of white.
const BRONZE_LIGHTENING: f32 = 0.35;

pub(super) fn place_disc<'a, M: 'a>(place: usize) -> Widget<'a, M> {
    let disc = column().square(PLACE_SIDE).centre_along();
    let number = label(place.to_string(), CAPTION).centred();
    let metal = match place {
        1 => theme::hue(Hue::Yellow),
        2 => SILVER,
        3 => theme::hue(Hue::Orange).lighter(BRONZE_LIGHTENING),
        _ => return disc.child(number.ink(Ink::Soft)),
    };
    disc.painted(move |canvas, rect| canvas.add(Primitive::circle(rect.centre(), PLACE_SIDE / 2.0, metal)))
        .child(number.ink(Ink::Fixed(NIGHT)))
}
