//! Draws one of a duel's cards.

use huebox_client::games::kromatika::names;
use huebox_core::games::kromatika::duel::{Card, Spell, View};
use huebox_core::{Cell, Hue};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Span;
use ratatui::widgets::BorderType;

use super::glimpses::Sight;
use crate::paint::{self, ACCENT, FAINT, cut_top};

/// A face has a row for its glyph, and one for its name.
const FACE_ROWS: u16 = 2;

/// What is written on a card that does not show its back.
struct Face {
    glyph: char,
    name: String,
    /// Only a spell's card has a hue.
    hue: Option<Hue>,
}

pub(super) fn spell_glyph(spell: Spell) -> Span<'static> {
    paint::glyph(spell.hue()).fg(paint::colour(spell.hue())).bold()
}

/// Draws one card of a duel. `sight` is what a glimpse shows of the card, if there is one just now.
pub(super) fn draw_card(buffer: &mut Buffer, rect: Rect, duel: &View, cell: Cell, sight: Option<Sight>, cursor: Cell) {
    let width_inside = rect.width.saturating_sub(2);
    let face = face_of(duel.card(cell), sight, width_inside);
    let colour = face.as_ref().and_then(|face| face.hue).map(paint::colour);
    let is_matched = duel.matched.contains(&cell);

    let inside = if cell == cursor {
        paint::frame(buffer, rect, BorderType::Thick, ACCENT)
    } else if is_matched {
        paint::frame(buffer, rect, BorderType::LightDoubleDashed, FAINT)
    } else {
        paint::frame(buffer, rect, BorderType::Rounded, colour.unwrap_or(FAINT))
    };
    match face {
        Some(face) if is_matched => draw_face(buffer, inside, face, FAINT),
        Some(face) => draw_face(buffer, inside, face, colour.unwrap_or(ACCENT)),
        None => draw_back(buffer, inside, paint::colour(duel.boss)),
    }
}

/// Returns what a card shows, or `None` for its back.
///
/// `card` is what the duel's view has in that place. A glimpse of a turn outranks it, since a later swap may have put
/// another card there.
fn face_of(card: Option<Card>, sight: Option<Sight>, width: u16) -> Option<Face> {
    match (sight, card) {
        (Some(Sight::Turned(None)), _) => Some(Face { glyph: '?', name: text!("kromatika-card-unseen"), hue: None }),
        (Some(Sight::Turned(Some(card))), _) | (_, Some(card)) => Some(face_of_card(card, width)),
        (Some(Sight::Swapped(number)), None) => {
            Some(Face { glyph: '⇄', name: text!("kromatika-card-swapped", number = number), hue: None })
        }
        (None, None) => None,
    }
}

fn face_of_card(card: Card, width: u16) -> Face {
    let mut name = names::card(card);
    if Span::raw(&name).width() > usize::from(width) {
        name = names::card_in_short(card);
    }
    match card {
        Card::Spell(spell) => Face { glyph: paint::glyph(spell.hue()), name, hue: Some(spell.hue()) },
        Card::Wild => Face { glyph: '✺', name, hue: None },
    }
}

fn draw_face(buffer: &mut Buffer, inside: Rect, face: Face, colour: Color) {
    let mut rows = paint::middle(inside, inside.width, FACE_ROWS);
    paint::centred(buffer, cut_top(&mut rows, 1), face.glyph.fg(colour).bold());
    paint::centred(buffer, rows, face.name.fg(colour));
}

fn draw_back(buffer: &mut Buffer, inside: Rect, colour: Color) {
    for row in inside.rows() {
        paint::centred(buffer, row, "░".repeat(row.width.into()).fg(colour));
    }
}
