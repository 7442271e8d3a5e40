//! Code: takes any code or link, shows what it leads to, and goes there.

use huebox_client::CodeState;
use huebox_client::menus::Offer;
use huebox_client::menus::code::{self, Message, Preview};
use huebox_core::Challenge;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, label, paragraph, text_field};

use super::inputs::Inputs;
use super::page;
use super::sticker::{self, sticker};

const PICTURE_HEIGHT: f32 = 220.0;
/// The picture and the words under it have this much room, so that the field stays put as the player types.
const PREVIEW_HEIGHT: f32 = 310.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &CodeState) -> Widget<'a, Message> {
    let in_envelope = |words| column().child(page::art("menus/envelope").height(PICTURE_HEIGHT)).child(words);
    let preview = match code::preview(inputs.client, &state.typed) {
        Preview::Deal(challenge) => deal_preview(&challenge),
        Preview::Advice(advice) => in_envelope(paragraph(advice, BODY).ink(Ink::Soft).centred()),
        Preview::Error(error) => in_envelope(paragraph(error, BODY).ink(Ink::Danger).centred().announced()),
    };
    let buttons = [
        button(Offer::new("paste", Message::Paste), ButtonStyle::Plain(Icon::Copy)),
        button(code::play(inputs.client, state), ButtonStyle::Main(Icon::Play)),
    ];
    let letter = card()
        .padding(PAD)
        .gap(GAP)
        .child(preview.min_height(PREVIEW_HEIGHT).centre_along())
        .child(sticker(
            text!("code-caption"),
            sticker::VIOLET,
            text_field(code::entry(state)).height(page::LARGE_BUTTON),
        ))
        .child(page::equal_row(buttons).min_height(page::LARGE_BUTTON));
    let header = page::header(inputs, Message::Back, text!("code-title"), text!("code-subtitle"));
    page::page(inputs, page::NARROW, page::FIT_CONTENT, column().gap(GAP).child(header).child(letter))
}

fn deal_preview<'a>(challenge: &Challenge) -> Widget<'a, Message> {
    let setup = &challenge.deal.setup;
    column()
        .child(page::mode_picture(setup).height(PICTURE_HEIGHT))
        .child(label(catalogue::game_title(setup.game()), HEADING).centred().announced().space_above(TIGHT))
        .child(paragraph(catalogue::variant(setup), CAPTION).ink(Ink::Soft).centred())
        .children(code::to_beat_line(challenge).map(|words| label(words, LABEL).ink(Ink::Accent).centred()))
}
