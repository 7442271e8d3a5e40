//! Draws one of a duel's cards.

use huebox_client::games::kromatika::{names, tricks};
use huebox_core::games::kromatika::duel::{Card, Spell, Trick, View};
use huebox_core::{Cell, Hue};
use huebox_text::text;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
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

/// Returns the sign of what a spell does. Its colour's own shape would mislead: that of red is a heart.
fn sign_of(spell: Spell) -> char {
    match spell {
        Spell::Fireball => '✹',
        Spell::Drain => '⇊',
        Spell::Foresight => '◉',
        Spell::Regeneration => '✚',
        Spell::Ward => '▣',
        Spell::Blind => '⊘',
        Spell::Confusion => '↻',
    }
}

pub(super) fn spell_glyph(spell: Spell) -> Span<'static> {
    sign_of(spell).fg(paint::colour(spell.hue())).bold()
}

/// Draws one card of a duel. `sight` is what a glimpse shows of the card, if there is one just now.
pub(super) fn draw_card(buffer: &mut Buffer, rect: Rect, duel: &View, cell: Cell, sight: Option<Sight>, cursor: Cell) {
    let is_chosen = duel.turned == Some(cell) || matches!(sight, Some(Sight::Turned(_)));
    if duel.matched.contains(&cell) && sight.is_none() {
        if cell == cursor {
            paint::frame(buffer, rect, BorderType::LightDoubleDashed, ACCENT);
        }
        return;
    }
    let face = face_of(duel.card(cell), sight, rect.width.saturating_sub(2));
    let colour = face.as_ref().and_then(|face| face.hue).map(paint::colour);
    let border = if is_chosen {
        BorderType::Double
    } else if cell == cursor {
        BorderType::Thick
    } else {
        BorderType::Rounded
    };
    let inside = paint::frame(buffer, rect, border, if cell == cursor { ACCENT } else { colour.unwrap_or(FAINT) });
    let trick = duel.marks.filter(|marks| marks.has(cell)).map(|marks| marks.trick);
    match face {
        Some(face) => draw_face(buffer, inside, face, colour.unwrap_or(ACCENT)),
        None => draw_back(buffer, inside, trick, paint::colour(duel.boss)),
    }
    if let Some(trick) = trick {
        let top_edge = Rect { height: 1, ..rect }.inner(Margin::new(1, 0));
        paint::centred(buffer, top_edge, tricks::name(trick).fg(paint::colour(duel.boss)).bold());
    }
}

/// Returns what a card shows, or `None` for its back.
///
/// `card` is what the duel's view has in that place. A glimpse of a turn outranks it, since a later swap may have put
/// another card there.
fn face_of(card: Option<Card>, sight: Option<Sight>, width: u16) -> Option<Face> {
    match (sight, card) {
        (Some(Sight::Awaited), _) | (None, None) => None,
        (Some(Sight::Turned(None)), _) => Some(Face { glyph: '?', name: text!("kromatika-card-unseen"), hue: None }),
        (Some(Sight::Turned(Some(card))), _) | (_, Some(card)) => Some(face_of_card(card, width)),
        (Some(Sight::Swapped(number)), None) => {
            Some(Face { glyph: '⇄', name: text!("kromatika-card-swapped", number = number), hue: None })
        }
        (Some(Sight::Carried(dir)), None) => {
            Some(Face { glyph: paint::arrow(dir), name: text!("kromatika-card-carried"), hue: None })
        }
    }
}

fn face_of_card(card: Card, width: u16) -> Face {
    let mut name = names::card(card);
    if Span::raw(&name).width() > usize::from(width) {
        name = names::card_in_short(card);
    }
    match card {
        Card::Spell(spell) => Face { glyph: sign_of(spell), name, hue: Some(spell.hue()) },
        Card::Wild => Face { glyph: '★', name, hue: None },
    }
}

fn draw_face(buffer: &mut Buffer, inside: Rect, face: Face, colour: Color) {
    let mut rows = paint::middle(inside, inside.width, FACE_ROWS);
    paint::centred(buffer, cut_top(&mut rows, 1), face.glyph.fg(colour).bold());
    paint::centred(buffer, rows, face.name.fg(colour));
}

/// Draws a card's back, which has another pattern under a trick's mark.
fn draw_back(buffer: &mut Buffer, inside: Rect, trick: Option<Trick>, colour: Color) {
    let pattern = match trick {
        None => "░",
        Some(Trick::Tide) => "≈",
        Some(Trick::Embers) => "^",
        Some(Trick::Vines) => "§",
        Some(_) => "▓",
    };
    for row in inside.rows() {
        paint::centred(buffer, row, pattern.repeat(row.width.into()).fg(colour));
    }
}
