//! A spell's picture on a small tile, for the panels round the table.

use huebox_client::games::kromatika::names;
use huebox_core::games::kromatika::duel::{Card, Spell};
use huebox_ui::canvas::{Canvas, Primitive};
use huebox_ui::geometry::Rect;
use huebox_ui::widgets::{Role, Widget, picture};

use crate::boards::kromatika::colours::{PAPER, card_palette};

/// These are fractions of the tile's side.
const CORNER_FRACTION: f32 = 0.25;
const MARGIN_FRACTION: f32 = 0.06;

/// Makes a tile that stands beside its spell's name, so that a screen reader passes over it.
pub(super) fn spell_icon<'a, M: 'a>(spell: Spell, side: f32) -> Widget<'a, M> {
    picture(move |canvas, rect| draw_spell_icon(canvas, spell, rect)).square(side)
}

/// Makes a tile that stands alone, and that a screen reader calls by its spell's name.
pub(super) fn named_spell_icon<'a, M: 'a>(spell: Spell, side: f32) -> Widget<'a, M> {
    spell_icon(spell, side).described_as(Role::Image, names::spell(spell))
}

pub(super) fn draw_spell_icon(canvas: &mut Canvas, spell: Spell, rect: Rect) {
    canvas.add(Primitive::rect(rect, rect.size.x * CORNER_FRACTION, PAPER));
    let emblem = rect.inset(rect.size.x * MARGIN_FRACTION);
    canvas.art(&format!("cards/{}", spell.name()), emblem, &card_palette(Card::Spell(spell)));
}
