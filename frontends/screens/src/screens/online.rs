//! Online: play with a friend, find a rival on a server, or follow an invitation.

use huebox_client::OnlineState;
use huebox_client::menus::online::{self, Form, Message};
use huebox_core::GameId;
use huebox_text::{catalogue, text};
use huebox_ui::icons::Icon;
use huebox_ui::theme::{BODY, CAPTION, GAP, PAD, TIGHT};
use huebox_ui::widgets::{ButtonStyle, Ink, Widget, button, card, column, paragraph, row, text_field};

use super::emblem::game_tabs;
use super::inputs::Inputs;
use super::sticker::{self, sticker};
use super::{open_matches, page};

const WIDTH: f32 = 900.0;
const STICKER_WIDTH: f32 = 300.0;
const WIDE_PICTURE: f32 = 190.0;
const UPRIGHT_PICTURE: f32 = 72.0;

pub(super) fn view<'a>(inputs: Inputs<'a>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let header = page::header(inputs, Message::Back, text!("online"), online::subtitle(client));
    let advice = client.is_cut_off().then(|| note(text!("online-advice")));
    let rejoin = online::rejoin(client).map(|offer| button(offer, ButtonStyle::Main(Icon::Flag)));
    let (body, width) = match online::form(client) {
        Form::Offline => (offline(inputs, state), WIDTH),
        Form::Naming => (naming(inputs, state), page::NARROW),
        Form::Connected => (connected(inputs, state), WIDTH),
    };
    let content = column().gap(GAP).child(header).children(advice).children(rejoin).child(body);
    page::page(inputs, width, page::FIT_CONTENT, content)
}

fn offline<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let client = inputs.client;
    let address = text_field(online::server_entry(client)).enter_presses("connect").flex(1.0);
    let connect = button(online::connect(client), ButtonStyle::Plain(Icon::Globe));
    let on_a_server = way(inputs, "menus/flags", text!("online-server-about"))
        .child(row().gap(TIGHT).centre_across().child(address).child(connect));
    let with_a_friend = with_a_friend(inputs, style_of_first_way(inputs, state));
    let name_tag = name_tag(inputs);
    let invitation = invitation(inputs, state);
    if inputs.is_wide() {
        let stickers = page::equal_row([column().child(name_tag), invitation]);
        column().gap(PAD).child(stickers).child(page::equal_row([with_a_friend, on_a_server]))
    } else {
        column().gap(GAP).child(name_tag).child(with_a_friend).child(invitation).child(on_a_server)
    }
}

/// Asks a player who has been invited for their name, or for another if theirs is taken.
fn naming<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let name_taken = online::name_taken_words(inputs.client);
    let is_name_taken = name_taken.is_some();
    let words = match name_taken {
        Some(words) => paragraph(words, BODY).ink(Ink::Danger),
        None => paragraph(text!("online-invited"), BODY),
    };
    let picture = page::art("menus/envelope").height(if is_name_taken { UPRIGHT_PICTURE } else { WIDE_PICTURE });
    let style = if online::follow(inputs.client, state).is_enabled { ButtonStyle::Plain } else { ButtonStyle::Main };
    let mut body = column()
        .gap(GAP)
        .child(card().padding(GAP).gap(TIGHT).child(picture).child(words.id("naming").centred().announced()))
        .child(name_tag(inputs))
        .child(button(online::give_name(), style(Icon::Globe)).min_height(page::LARGE_BUTTON));
    if is_name_taken {
        let advice = paragraph(text!("online-name-is-yours"), CAPTION).ink(Ink::Soft).centred();
        let field = text_field(online::invitation_entry(state)).enter_presses("join");
        body = body.child(card().padding(GAP).gap(TIGHT).child(advice).child(field)).children(follow(inputs, state));
    }
    body
}

fn connected<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let about = text!("quick-match-about", game = catalogue::game_title(state.game));
    let quick_match = button(online::quick_match(), style_of_first_way(inputs, state)(Icon::Search));
    let quick_match = card()
        .padding(GAP)
        .gap(TIGHT)
        .centre_along()
        .children(inputs.is_wide().then(|| page::mode_picture(&online::quick_setup(inputs.client, state)).flex(1.0)))
        .child(game_tabs(GameId::ALL.iter().copied().zip(online::games(state))))
        .child(paragraph(about, CAPTION).ink(Ink::Soft).centred())
        .child(quick_match.min_height(page::LARGE_BUTTON));
    let with_a_friend = with_a_friend(inputs, ButtonStyle::Plain);
    let icons = [Icon::Trophy, Icon::Keyboard, Icon::Home];
    let links = online::links().into_iter().zip(icons).map(|(offer, icon)| button(offer, ButtonStyle::Tab(icon)));
    let links = page::equal_row(links).gap(TIGHT);
    let invitation = invitation(inputs, state);
    let open_matches = open_matches::view(inputs, state);
    let body = column().gap(GAP);
    if inputs.is_wide() {
        let ways = row().gap(GAP).child(quick_match.flex(1.0)).child(with_a_friend.width(STICKER_WIDTH));
        let joining = row().gap(GAP).child(open_matches.flex(1.0)).child(invitation.width(STICKER_WIDTH));
        body.child(ways).child(joining).child(links)
    } else {
        body.child(quick_match).child(invitation).child(with_a_friend).child(open_matches).child(links)
    }
}

/// Returns the style of the screen's likeliest way on. It is not the main button while another is likelier.
fn style_of_first_way(inputs: Inputs<'_>, state: &OnlineState) -> fn(Icon) -> ButtonStyle {
    let has_likelier = online::follow(inputs.client, state).is_enabled || online::rejoin(inputs.client).is_some();
    if has_likelier { ButtonStyle::Plain } else { ButtonStyle::Main }
}

fn with_a_friend<'a>(inputs: Inputs<'_>, style: fn(Icon) -> ButtonStyle) -> Widget<'a, Message> {
    let (offer, about) = online::host(inputs.client);
    way(inputs, "menus/globe", about).child(button(offer, style(Icon::Flag)).min_height(page::LARGE_BUTTON))
}

/// Makes a card with a picture and a sentence, for a way to play. The caller adds its button.
fn way<'a>(inputs: Inputs<'_>, picture: &str, about: String) -> Widget<'a, Message> {
    let about = paragraph(about, CAPTION).ink(Ink::Soft);
    let head = if inputs.is_wide() {
        column().gap(TIGHT).child(page::art(picture).height(WIDE_PICTURE)).child(about.centred())
    } else {
        row().gap(GAP).centre_across().child(page::art(picture).square(UPRIGHT_PICTURE)).child(about.flex(1.0))
    };
    card().padding(GAP).gap(TIGHT).child(head.grow())
}

fn name_tag<'a>(inputs: Inputs<'_>) -> Widget<'a, Message> {
    // A name alone must not start a server, so Enter goes on only where a name is all that is asked for.
    let field = text_field(online::name_entry(inputs.client)).enter_presses("give-name");
    sticker(text!("online-name-caption"), sticker::RED, field)
}

/// Makes the field that takes any code or link, over what that leads to and the button that goes there.
fn invitation<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Widget<'a, Message> {
    let field = text_field(online::invitation_entry(state)).enter_presses("join");
    let sticker = sticker(text!("online-invitation-caption"), sticker::VIOLET, field);
    column().gap(TIGHT).child(sticker).children(follow(inputs, state))
}

fn follow<'a>(inputs: Inputs<'_>, state: &OnlineState) -> Option<Widget<'a, Message>> {
    let words = online::invitation_words(inputs.client, state)?;
    let go = button(online::follow(inputs.client, state), ButtonStyle::Main(Icon::Play));
    Some(note(words).child(go))
}

fn note<'a>(words: String) -> Widget<'a, Message> {
    card().padding(GAP).gap(TIGHT).child(paragraph(words, CAPTION).centred())
}
