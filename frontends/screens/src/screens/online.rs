//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_client::menus::Offer;
use huebox_client::menus::online::{self, Message};
use huebox_client::{Client, OnlineState};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, PAD, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, heading, option_control, paragraph, text_field,
};

use super::inputs::Inputs;
use super::page;

const CONNECTED_WIDTH: f32 = 860.0;
const GLOBE_HEIGHT: f32 = 190.0;
const WIDE_PICTURE: f32 = 190.0;
const UPRIGHT_PICTURE: f32 = 96.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("online"), online::subtitle(client));
    let (body, width) = match client.connection() {
        Some(_) => (connected(inputs, state), CONNECTED_WIDTH),
        None => (offline(client), page::NARROW),
    };
    page::page(inputs, width, page::FIT_CONTENT, column().gap(GAP).child(header).child(body))
}

fn offline<'a>(client: &Client) -> Widget<'a, Message> {
    card()
        .padding(PAD)
        .gap(TIGHT)
        .child(page::art("menus/globe").height(GLOBE_HEIGHT))
        .child(paragraph(text!("online-advice"), CAPTION).ink(Ink::Soft).centred())
        .child(section(text!("online-server-caption")).child(text_field(online::server_entry(client))))
        .child(section(text!("online-name-caption")).child(text_field(online::name_entry(client))))
        .child(button(online::connect(client), ButtonStyle::Main(Icon::Globe)).space_above(TIGHT))
}

fn connected<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let height = if inputs.is_wide() { WIDE_PICTURE } else { UPRIGHT_PICTURE };
    let join_buttons = page::equal_row([
        button(online::join(state), ButtonStyle::Main(Icon::Play)),
        button(online::spectate(state), ButtonStyle::Plain(Icon::Eye)),
    ]);
    let joining = way(text!("online-join-caption"), page::art("menus/envelope").height(height).grow())
        .child(text_field(online::invitation_entry(state)))
        .child(join_buttons);
    let caption = text!("online-host-caption", variant = catalogue::variant(&state.hosted));
    let hosting = way(caption, page::mode_picture(&state.hosted).height(height))
        .children(online::hosting_rows(inputs.client, state).into_iter().map(option_control))
        .child(button(Offer::new("host", Message::Host), ButtonStyle::Plain(Icon::Plus)));
    let links = page::equal_row([
        button(Offer::new("leaderboards", Message::Leaderboards), ButtonStyle::Plain(Icon::Trophy)),
        button(Offer::new("go-offline", Message::Disconnect), ButtonStyle::Plain(Icon::Home)),
    ]);
    column().gap(GAP).child(grid(vec![joining, hosting], if inputs.is_wide() { 2 } else { 1 }, GAP)).child(links)
}

/// Starts the card of one way to play, with its title over its picture.
fn way<'a>(title: String, picture: Widget<'a, Message>) -> Widget<'a, Message> {
    card().padding(PAD).gap(TIGHT).child(heading(title, HEADING).on_several_lines().centred()).child(picture)
}

/// Starts a column of controls under a caption.
fn section<'a>(caption: String) -> Widget<'a, Message> {
    column().gap(TIGHT / 2.0).child(page::caption(caption))
}
