//! Code: takes a share code, shows its deal, and plays it.

use huebox_client::CodeState;
use huebox_client::menus::Offer;
use huebox_client::menus::code::{self, Message, Preview};
use huebox_core::Setup;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, HEADING, PAD};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, label, paragraph, row, text_field};

use super::emblem::emblem;
use super::inputs::Inputs;
use super::page;

const HEIGHT: f32 = 370.0;
const EMBLEM_SIDE: f32 = 92.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &CodeState) -> Widget<'a, Message> {
    let preview = match code::preview(state) {
        Preview::Deal(deal) => deal_preview(&deal.setup),
        Preview::Advice(advice) => paragraph(advice, BODY).ink(Ink::Soft).centred(),
        Preview::Error(error) => paragraph(error, BODY).ink(Ink::Danger).centred().announced(),
    };
    let buttons = [
        button(Offer::new("paste", Message::Paste), ButtonStyle::Plain(Icon::Copy)),
        button(code::play(state), ButtonStyle::Main(Icon::Play)),
    ];
    let content = column()
        .gap(PAD)
        .child(page::header(inputs, Message::Back, text!("code-title"), text!("code-subtitle")))
        .child(text_field(code::entry(state)).height(page::LARGE_BUTTON))
        .child(card().grow().padding(PAD).centre_along().child(preview))
        .child(page::equal_row(buttons).min_height(page::LARGE_BUTTON));
    page::page(inputs, page::NARROW, HEIGHT, content)
}

fn deal_preview<'a>(setup: &Setup) -> Widget<'a, Message> {
    let words = column()
        .flex(1.0)
        .child(label(catalogue::game_title(setup.game()), HEADING).announced())
        .child(paragraph(catalogue::variant(setup), CAPTION).ink(Ink::Soft));
    row().gap(PAD).centre_across().child(emblem(setup.game()).square(EMBLEM_SIDE)).child(words)
}
