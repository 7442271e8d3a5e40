//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_client::menus::Offer;
use huebox_client::menus::online::{self, Message};
use huebox_client::{Client, OnlineState};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, GAP, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, column, option_panel, paragraph, text_field};

use super::inputs::Inputs;
use super::page;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("online"), online::subtitle(client));
    let body = match client.connection() {
        Some(_) => connected(client, state),
        None => offline(client),
    };
    page::page(inputs, page::NARROW, page::FIT_CONTENT, column().gap(GAP).child(header).child(body))
}

fn offline<'a>(client: &Client) -> Widget<'a, Message> {
    column()
        .gap(PAD)
        .child(section(text!("online-server-caption")).child(text_field(online::server_entry(client))))
        .child(section(text!("online-name-caption")).child(text_field(online::name_entry(client))))
        .child(button(online::connect(client), ButtonStyle::Main(Icon::Globe)))
        .child(paragraph(text!("online-advice"), BODY).ink(Ink::Soft).centred())
}

fn connected<'a>(client: &Client, state: &OnlineState) -> Widget<'a, Message> {
    let join_buttons = page::equal_row([
        button(online::join(state), ButtonStyle::Main(Icon::Play)),
        button(online::spectate(state), ButtonStyle::Plain(Icon::Eye)),
    ]);
    let invitation = text_field(online::invitation_entry(state));
    let joining = section(text!("online-join-caption")).child(invitation).child(join_buttons);
    let hosting = section(text!("online-host-caption", variant = catalogue::variant(&state.hosted)))
        .child(option_panel(online::hosting_rows(client, state)))
        .child(button(Offer::new("host", Message::Host), ButtonStyle::Plain(Icon::Plus)));
    let links = page::equal_row([
        button(Offer::new("leaderboards", Message::Leaderboards), ButtonStyle::Plain(Icon::Trophy)),
        button(Offer::new("go-offline", Message::Disconnect), ButtonStyle::Plain(Icon::Home)),
    ]);
    column().gap(PAD).child(joining).child(hosting).child(links)
}

/// Starts a column of controls under a caption.
fn section<'a>(caption: String) -> Widget<'a, Message> {
    column().gap(TIGHT).child(page::caption(caption))
}
