//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_client::OnlineState;
use huebox_client::menus::Offer;
use huebox_client::menus::online::{self, Message};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, PAD, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, heading, option_control, paragraph, text_field,
};

use super::inputs::Inputs;
use super::page;

const WIDTH: f32 = 860.0;
const WIDE_PICTURE: f32 = 190.0;
const UPRIGHT_PICTURE: f32 = 96.0;
/// This leaves room for Connect on the smallest phone.
const UPRIGHT_PICTURE_OFFLINE: f32 = 76.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("online"), online::subtitle(client));
    let body = match client.connection() {
        Some(_) => connected(inputs, state),
        None => offline(inputs),
    };
    page::page(inputs, WIDTH, page::FIT_CONTENT, column().gap(GAP).child(header).child(body))
}

fn offline<'a>(inputs: Inputs<'_>) -> Widget<'a, Message> {
    let client = inputs.client;
    let height = if inputs.is_wide() { WIDE_PICTURE } else { UPRIGHT_PICTURE_OFFLINE };
    let name_advice = paragraph(text!("online-name-advice"), CAPTION).ink(Ink::Soft).centred();
    let name = way(text!("online-name-caption"), page::art("menus/name-tag").height(height))
        .child(text_field(online::name_entry(client)))
        .children(inputs.is_wide().then_some(name_advice));
    let server = way(text!("online-server-caption"), page::art("menus/globe").height(height))
        .child(text_field(online::server_entry(client)))
        .child(paragraph(text!("online-advice"), CAPTION).ink(Ink::Soft).centred());
    let connect = button(online::connect(client), ButtonStyle::Main(Icon::Globe)).min_height(page::LARGE_BUTTON);
    column().gap(GAP).child(grid(vec![server, name], if inputs.is_wide() { 2 } else { 1 }, GAP)).child(connect)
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
