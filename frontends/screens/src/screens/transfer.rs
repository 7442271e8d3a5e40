//! Transfer: a case to pack the player's plays into, and a parcel to unpack.

use huebox_client::menus::Offer;
use huebox_client::menus::transfer::{self, Message};
use huebox_client::{TransferProgress, TransferState};
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, HEADING, PAD, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, label, paragraph, pressable_card, row, text_field,
};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 680.0;
const WIDE_PICTURE: f32 = 200.0;
const UPRIGHT_PICTURE: f32 = 130.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &TransferState) -> Widget<'a, Message> {
    let height = if inputs.is_wide() { WIDE_PICTURE } else { UPRIGHT_PICTURE };
    let ways = transfer::offers(state).into_iter().zip(["menus/suitcase", "menus/parcel"]);
    let news = match &state.progress {
        TransferProgress::NotBegun => None,
        TransferProgress::Working => Some((text!("transfer-working"), Ink::Soft)),
        TransferProgress::Done(words) => Some((words.clone(), Ink::Success)),
        TransferProgress::Failed(words) => Some((words.clone(), Ink::Danger)),
    };
    let place = match transfer::another_file(state) {
        _ if !transfer::has_path(inputs.client) => {
            column().child(paragraph(text!("downloaded-file-advice"), CAPTION).ink(Ink::Soft).centred())
        }
        Some(another) => column()
            .child(paragraph(text!("usual-file-advice"), CAPTION).ink(Ink::Soft).centred())
            .child(row().centre_along().space_above(TIGHT).child(button(another, ButtonStyle::Plain(Icon::Map)))),
        None => column().child(page::caption(text!("plays-file"))).child(text_field(transfer::entry(state))),
    };
    let file =
        card().padding(PAD).gap(TIGHT).child(place.gap(TIGHT / 2.0)).children(
            news.map(|(words, ink)| paragraph(words, BODY).id("transfer-news").ink(ink).centred().announced()),
        );
    let content = column()
        .gap(GAP)
        .child(page::header(inputs, Message::Back, text!("transfer-title"), text!("transfer-subtitle")))
        .child(page::equal_row(ways.map(|(offer, picture)| way(offer, picture, height))))
        .child(file);
    page::page(inputs, WIDTH, page::FIT_CONTENT, content)
}

fn way<'a>(offer: Offer<Message>, picture: &str, height: f32) -> Widget<'a, Message> {
    let title = label(&offer.label, HEADING).ink(if offer.is_enabled { Ink::Accent } else { Ink::Disabled });
    let about = paragraph(text!(&format!("{}-about", offer.id)), CAPTION).ink(Ink::Soft);
    pressable_card(offer)
        .padding(GAP)
        .child(page::art(picture).height(height))
        .child(title.centred())
        .child(about.centred())
}
