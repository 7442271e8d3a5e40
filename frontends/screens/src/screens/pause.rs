//! Pause: covers the board while its clock stands still.

use huebox_client::menus::pause::{self, Message};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, GAP, PAD, TIGHT, TITLE};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, empty, heading, paragraph};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 360.0;
const PICTURE_HEIGHT: f32 = 130.0;

pub(super) fn view(inputs: Inputs<'_>) -> Widget<'_, Message> {
    let client = inputs.client;
    let Some(snapshot) = client.snapshot() else {
        return empty();
    };
    let titles = column()
        .child(heading(pause::title(client, snapshot), TITLE).on_several_lines().centred().announced())
        .child(paragraph(pause::subtitle(snapshot), BODY).ink(Ink::Soft).centred());

    let mut large_buttons = column().gap(TIGHT);
    for offer in pause::main_offers(client, snapshot) {
        let style = match offer.message {
            Message::Resume => ButtonStyle::Main(Icon::Play),
            _ => ButtonStyle::Plain(icon_of(&offer.message)),
        };
        large_buttons = large_buttons.child(button(offer, style));
    }
    let mut small_buttons = Vec::new();
    for offer in pause::other_offers(snapshot) {
        let style = ButtonStyle::Tab(icon_of(&offer.message));
        small_buttons.push(button(offer, style));
    }
    let sound_and_settings = page::sound_and_settings(client.settings(), Message::ToggleSound, Message::Settings);

    let content = card()
        .padding(PAD)
        .gap(GAP)
        .child(page::art("menus/teacup").height(PICTURE_HEIGHT))
        .child(titles)
        .child(large_buttons)
        .child(page::equal_row(small_buttons).gap(TIGHT))
        .child(sound_and_settings.centre_along());
    page::page(inputs, WIDTH, page::FIT_CONTENT, content)
}

fn icon_of(message: &Message) -> Icon {
    match message {
        Message::Resume => Icon::Play,
        Message::Restart => Icon::Again,
        Message::Leave(_) => Icon::Flag,
        Message::Map => Icon::Map,
        Message::Help => Icon::Help,
        Message::Share => Icon::Share,
        Message::Invite => Icon::Eye,
        Message::SaveLog => Icon::Save,
        Message::Home => Icon::Home,
        Message::ToggleSound => Icon::Sound,
        Message::Settings => Icon::Sliders,
    }
}
