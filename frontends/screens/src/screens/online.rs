//! Online: connect to a server, and there host a match, join one or watch a play.

use huebox_client::OnlineState;
use huebox_client::menus::online::{self, Message};
use huebox_client::menus::{Offer, Pick, setup};
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{CAPTION, GAP, HEADING, LABEL, PAD, TIGHT};
use huebox_ui::widgets::{
    ButtonStyle, Ink, Widget, button, card, column, grid, heading, label, paragraph, picture_pick, row, text_field,
};

use super::emblem::game_tab;
use super::inputs::Inputs;
use super::page;
use super::sticker::{self, sticker};

const CONNECTED_WIDTH: f32 = 860.0;
const OFFLINE_WIDTH: f32 = 680.0;
const WIDE_PICTURE: f32 = 190.0;
const UPRIGHT_PICTURE: f32 = 104.0;
const STICKER_WIDTH: f32 = 340.0;
const GAME_TAB_HEIGHT: f32 = 52.0;
const MODES_IN_A_ROW: usize = 3;
const WIDE_MODE_PICTURE: f32 = 92.0;
const UPRIGHT_MODE_PICTURE: f32 = 52.0;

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
    let (usual, elsewhere) = online::server_picks(client);
    let address = elsewhere.is_picked.then(|| card().padding(GAP).child(text_field(online::server_entry(client))));
    let usual = usual.map(|usual| place(usual, "menus/computer", picture_height));
    let places = usual.into_iter().chain([place(elsewhere, "menus/globe", picture_height)]);
    let name_tag = sticker(text!("online-name-caption"), sticker::RED, text_field(online::name_entry(client)));
    let connect = Offer { label: text!("online-lets-play"), ..online::connect(client) };
    column()
        .gap(GAP)
        .child(page::equal_row(places))
        .children(address)
        .child(name_tag.width_up_to(STICKER_WIDTH))
        .child(button(connect, ButtonStyle::Main(Icon::Globe)).min_height(page::LARGE_BUTTON))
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
    let field = if has_code { field } else { field.main() };
    let envelope = inputs.is_wide().then(|| page::art("menus/envelope").height(picture_height));
    let joining = column()
        .gap(GAP)
        .centre_along()
        .children(envelope)
        .child(sticker(text!("online-invitation-caption"), sticker::VIOLET, field))
        .children(has_code.then_some(join_buttons));
    let hosting = hosting(inputs, state, if has_code { ButtonStyle::Plain } else { ButtonStyle::Main });

    let links = page::equal_row([
        button(Offer::new("leaderboards", Message::Leaderboards), ButtonStyle::Plain(Icon::Trophy)),
        button(Offer::new("go-offline", Message::Disconnect), ButtonStyle::Plain(Icon::Home)),
    ]);
    let ways = if inputs.is_wide() {
        row().gap(PAD).child(joining.width(STICKER_WIDTH)).child(hosting.flex(1.0))
    } else {
        column().gap(GAP).child(joining).child(hosting)
    };
    let is_unreachable = inputs.client.connection().is_some_and(|connection| connection.is_reachable == Some(false));
    let advice =
        is_unreachable.then(|| card().padding(GAP).child(paragraph(text!("online-advice"), CAPTION).centred()));
    column().gap(GAP).children(advice).child(ways).child(links)
}

/// Makes the card on which a game and one of its modes are picked for a match.
fn hosting<'a>(inputs: Inputs<'_>, state: &OnlineState, style: fn(Icon) -> ButtonStyle) -> Widget<'a, Message> {
    let mut games = row().wrapping().gap(TIGHT);
    for (game, pick) in online::hosted_games(inputs.client, state) {
        games = games.child(game_tab(game, pick).height(GAME_TAB_HEIGHT));
    }
    let height = if inputs.is_wide() { WIDE_MODE_PICTURE } else { UPRIGHT_MODE_PICTURE };
    let mut modes = Vec::new();
    for (setup, pick) in online::hosted_modes(inputs.client, state) {
        let title = label(&pick.offer.label, CAPTION).centred();
        let content = column().padding(TIGHT).child(page::mode_picture(&setup).height(height)).child(title);
        modes.push(picture_pick(pick.offer, pick.is_picked, content));
    }
    let title = text!("online-host-caption", game = catalogue::game_title(state.hosted.game()));
    let options = setup::changed_options(&state.hosted).map(|words| paragraph(words, CAPTION).ink(Ink::Soft).centred());
    card()
        .padding(GAP)
        .gap(TIGHT)
        .child(heading(title, HEADING).on_several_lines().centred())
        .child(games)
        .child(grid(modes, MODES_IN_A_ROW, TIGHT))
        .children(options)
        .child(button(Offer::new("host", Message::Host), style(Icon::Flag)))
}
