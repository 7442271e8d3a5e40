//! The invitation to a match: a QR code, a link and a code, and who can use them.

use huebox_client::menus::invitation::{self, ShownInvitation};
use huebox_client::menus::lobby::{self, Message};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, PAD, TIGHT, TITLE};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, empty, label, paragraph, row};

use super::inputs::Inputs;
use super::{page, qr_code};

const LARGE_PICTURE: f32 = 260.0;
const SMALL_PICTURE: f32 = 164.0;

/// Makes the screen that has nothing else.
pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let Some(shown) = invitation::to_match(inputs.client) else {
        return empty();
    };
    let letter = card()
        .padding(PAD)
        .gap(TIGHT)
        .child(row().centre_along().child(picture_of(&shown, LARGE_PICTURE)))
        .child(label(&shown.code, TITLE).ink(Ink::Accent).centred())
        .children(shown.link.map(|link| paragraph(link, CAPTION).centred()))
        .child(paragraph(invitation::reach(inputs.client), CAPTION).ink(Ink::Soft).centred())
        .child(copy_button(ButtonStyle::Main));
    let header = page::header(inputs, Message::Back, text!("invitation-title"), String::new());
    page::page(inputs, page::NARROW, page::FIT_CONTENT, column().gap(GAP).child(header).child(letter))
}

/// Makes the card that a wide lobby has.
pub(super) fn beside_lobby(inputs: Inputs<'_>) -> Option<Widget<'_, Message>> {
    let shown = invitation::to_match(inputs.client)?;
    let picture = picture_of(&shown, SMALL_PICTURE);
    let words = column()
        .flex(1.0)
        .gap(TIGHT)
        .children(shown.link.map(|link| paragraph(link, CAPTION).ink(Ink::Accent)))
        .child(paragraph(invitation::reach(inputs.client), CAPTION).ink(Ink::Soft))
        .child(copy_button(ButtonStyle::Plain));
    Some(card().padding(GAP).child(row().gap(GAP).centre_across().child(picture).child(words)))
}

/// Makes an invitation's QR code, or an envelope if a camera would be of no use.
pub(super) fn picture_of<'a, M: 'a>(shown: &ShownInvitation, side: f32) -> Widget<'a, M> {
    match &shown.for_a_camera {
        Some(link) => qr_code::view(link.clone(), side),
        None => page::art("menus/envelope").square(side),
    }
}

fn copy_button<'a>(style: fn(Icon) -> ButtonStyle) -> Widget<'a, Message> {
    button(lobby::copy_code(), style(Icon::Copy))
}
