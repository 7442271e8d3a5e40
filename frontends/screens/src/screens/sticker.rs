//! A text field on the kind of sticker that is worn at a party.

use glam::vec2;
use huebox_core::Hue;
use huebox_core::ports::frame::Colour;
use huebox_ui::theme::{CARD_CORNER, GAP, HEADING, TIGHT, WHITE, rgb};
use huebox_ui::widgets::{Ink, Widget, card, column, paragraph};

pub(super) const RED: Colour = rgb(0xc92f45);
pub(super) const VIOLET: Colour = rgb(0x7230b4);
const LIFT: f32 = 5.0;
const GEM_RADIUS: f32 = 16.0;

/// Puts a field under some words, on a colour that white can be read on.
pub(super) fn sticker<'a, M: 'a>(words: String, colour: Colour, field: Widget<'a, M>) -> Widget<'a, M> {
    let greeting = paragraph(words, HEADING).ink(Ink::Fixed(WHITE)).centred();
    column().padding(GAP).gap(TIGHT).child(greeting).child(card().child(field)).painted(move |canvas, rect| {
        canvas.card(rect, CARD_CORNER, LIFT, colour);
        canvas.gem(Hue::Yellow, rect.at(0.0, 0.0) + TIGHT, GEM_RADIUS);
        canvas.gem(Hue::Blue, rect.at(1.0, 0.0) + vec2(-TIGHT, TIGHT), GEM_RADIUS);
    })
}
