//! The card of a panel that lies over the map, a room or a duel.

use huebox_ui::canvas::Primitive;
use huebox_ui::theme::{CARD_CORNER, Tint};
use huebox_ui::widgets::{Role, Widget, column};

/// How far it stands above the board.
const LIFT: f32 = 12.0;
/// A dark line sets it off from line art, which is as pale as the card.
const OUTLINE_WIDTH: f32 = 2.0;
const OUTLINE_OPACITY: f32 = 0.8;

/// Makes a column on that card. `name` is what a screen reader calls the panel.
pub(super) fn raised_card<'a, M: 'a>(id: &str, name: String) -> Widget<'a, M> {
    column().id(id).described_as(Role::Group, name).in_front().painted(|canvas, rect| {
        let theme = canvas.theme;
        canvas.card(rect, CARD_CORNER, LIFT, theme.card);
        canvas.add(Primitive::rect(rect, CARD_CORNER, theme.ink.fade(OUTLINE_OPACITY)).outline(OUTLINE_WIDTH));
    })
}
