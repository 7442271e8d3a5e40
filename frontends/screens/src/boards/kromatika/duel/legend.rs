//! The legend, which names each card. Where there is room, it also says what the card does for the player.

use huebox_client::games::kromatika::{names, spells};
use huebox_core::games::kromatika::duel::{Spell, View};
use huebox_text::text;
use huebox_ui::geometry::Rect;
use huebox_ui::theme::{CAPTION, GAP, LABEL, TIGHT};
use huebox_ui::widgets::{Ink, Widget, column, label, row};

use super::side_card::side_card;
use super::spell_icon::spell_icon;

const LARGEST_ICON: f32 = 36.0;
const ICON_SPACING: f32 = 2.0;
/// A row must be this high to have a second line.
const HEIGHT_OF_TWO_LINES: f32 = 40.0;

pub(super) fn view<'a, M: 'a>(duel: &View, rect: Rect) -> Widget<'a, M> {
    let row_height = (rect.size.y - 2.0 * TIGHT) / Spell::ALL.len() as f32;
    let icon_side = (row_height - ICON_SPACING).min(LARGEST_ICON);
    let mut legend = side_card("kromatika-legend", text!("kromatika-legend")).padding_xy(GAP, TIGHT);
    for spell in Spell::ALL {
        let mut words = column().flex(1.0).child(label(names::spell(spell), LABEL));
        if row_height >= HEIGHT_OF_TWO_LINES {
            // The book has the whole of an effect that is cut short here.
            words = words.child(label(spells::brief_effect(duel, spell), CAPTION).ink(Ink::Soft).elided());
        }
        let entry = row().flex(1.0).gap(TIGHT).centre_across().child(spell_icon(spell, icon_side)).child(words);
        legend = legend.child(entry);
    }
    legend
}
