//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_client::OnlineState;
use huebox_client::menus::online::{self, Message};
use huebox_client::menus::{Offer, Pick, setup};
use huebox_core::Hue;
use huebox_core::ports::frame::Colour;
use huebox_text::text;
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, CARD_CORNER, GAP, HEADING, LABEL, PAD, TIGHT, WHITE, rgb};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, heading, label, option_around, paragraph, picture_pick,
    text_field,
};

use super::inputs::Inputs;
use super::page;

const CONNECTED_WIDTH: f32 = 860.0;
const OFFLINE_WIDTH: f32 = 680.0;
const WIDE_PICTURE: f32 = 190.0;
const UPRIGHT_PICTURE: f32 = 104.0;
const NAME_TAG_WIDTH: f32 = 340.0;
const NAME_TAG_RED: Colour = rgb(0xc92f45);
const NAME_TAG_LIFT: f32 = 5.0;
const NAME_TAG_GEM: f32 = 20.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("online"), online::plain_subtitle(client));
    let height = if inputs.is_wide() { WIDE_PICTURE } else { UPRIGHT_PICTURE };
    let (body, width) = match client.connection() {
        Some(_) => (connected(inputs, state, height), CONNECTED_WIDTH),
        None => (offline(inputs, height), OFFLINE_WIDTH),
    };
    page::page(inputs, width, page::FIT_CONTENT, column().gap(GAP).child(header).child(body))
}

fn offline<'a>(inputs: Inputs<'_>, picture_height: f32) -> Widget<'a, Message> {
    let client = inputs.client;
    let [here, elsewhere] = online::server_picks(client);
    let address = elsewhere.is_picked.then(|| card().padding(GAP).child(text_field(online::server_entry(client))));
    let places = [place(here, "menus/computer", picture_height), place(elsewhere, "menus/globe", picture_height)];
    let connect = Offer { label: text!("online-lets-play"), ..online::connect(client) };
    column()
        .gap(GAP)
        .child(page::equal_row(places))
        .children(address)
        .child(name_tag(text_field(online::name_entry(client))).width_up_to(NAME_TAG_WIDTH))
        .child(button(connect, ButtonStyle::Main(Icon::Globe)).min_height(page::LARGE_BUTTON))
}

/// Puts the name's field on the kind of sticker that is worn at a party.
fn name_tag(field: Widget<'_, Message>) -> Widget<'_, Message> {
    let greeting = paragraph(text!("online-name-caption"), HEADING).ink(Ink::Fixed(WHITE)).centred();
    column().padding(GAP).gap(TIGHT).child(greeting).child(card().child(field)).painted(|canvas, rect| {
        canvas.card(rect, CARD_CORNER, NAME_TAG_LIFT, NAME_TAG_RED);
        canvas.gem(Hue::Yellow, rect.at(0.0, 0.0) + TIGHT, NAME_TAG_GEM);
        canvas.gem(Hue::Blue, rect.at(1.0, 1.0) - TIGHT, NAME_TAG_GEM);
    })
}

fn place<'a>(pick: Pick<Message>, picture: &str, picture_height: f32) -> Widget<'a, Message> {
    let ink = if pick.is_picked { Ink::Accent } else { Ink::Normal };
    let content = column()
        .padding(GAP)
        .child(page::art(picture).height(picture_height))
        .child(paragraph(&pick.offer.label, LABEL).ink(ink).centred())
        .child(paragraph(pick.about, CAPTION).ink(Ink::Soft).centred());
    picture_pick(pick.offer, pick.is_picked, content)
}

fn connected<'a>(inputs: Inputs<'_>, state: &OnlineState, picture_height: f32) -> Widget<'a, Message> {
    let has_code = online::join(state).is_enabled;
    let join_buttons = page::equal_row([
        button(online::join(state), ButtonStyle::Main(Icon::Play)),
        button(online::spectate(state), ButtonStyle::Plain(Icon::Eye)),
    ]);
    // Enter in a field presses the first main control. In an empty invitation, that must not be Host.
    let field = text_field(online::invitation_entry(state));
    let joining = way(text!("online-join-caption"))
        .child(page::art("menus/envelope").height(picture_height).grow())
        .child(if has_code { field } else { field.main() })
        .children(has_code.then_some(join_buttons));

    let [game, mode] = online::hosting_rows(inputs.client, state);
    let picture = page::mode_picture(&state.hosted).height(picture_height);
    let options = setup::changed_options(&state.hosted).map(|words| paragraph(words, CAPTION).ink(Ink::Soft).centred());
    let host_style = if has_code { ButtonStyle::Plain } else { ButtonStyle::Main };
    let hosting = way(text!("online-host-caption"))
        .child(option_around(game, |title| column().child(picture).child(label(title, HEADING).centred())))
        .child(option_around(mode, |title| label(title, LABEL).ink(Ink::Accent).centred()))
        .children(options)
        .child(button(Offer::new("host", Message::Host), host_style(Icon::Flag)));

    let links = page::equal_row([
        button(Offer::new("leaderboards", Message::Leaderboards), ButtonStyle::Plain(Icon::Trophy)),
        button(Offer::new("go-offline", Message::Disconnect), ButtonStyle::Plain(Icon::Home)),
    ]);
    column().gap(GAP).child(grid(vec![joining, hosting], if inputs.is_wide() { 2 } else { 1 }, GAP)).child(links)
}

/// Starts the card of one way to play, with its title.
fn way<'a>(title: String) -> Widget<'a, Message> {
    card().padding(PAD).gap(TIGHT).child(heading(title, HEADING).on_several_lines().centred())
}
