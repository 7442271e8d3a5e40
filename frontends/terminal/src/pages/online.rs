//! Online: plays with a friend, finds a rival on a server, or follows an invitation.

use huebox_client::menus::online::{self, Form};
use huebox_client::menus::{Message, Offer};
use huebox_client::{Client, OnlineState};
use huebox_core::Hue;
use huebox_text::text;
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint::{self, ACCENT};

const WIDTH: u16 = 74;

pub(super) fn page(client: &Client, state: &OnlineState) -> Page {
    let form = online::form(client);
    let id = match form {
        Form::Offline => "connect",
        Form::Naming => "naming",
        Form::Connected => "online",
    };
    let mut page = Page::new(id, text!("online")).with_width(WIDTH);
    if let Some(rejoin) = online::rejoin(client) {
        page.add_focused(Item::offer(rejoin, Message::Online));
        page.add_gap();
    }
    match form {
        Form::Offline => add_offline(&mut page, client, state),
        Form::Naming => add_naming(&mut page, client, state),
        Form::Connected => add_connected(&mut page, client, state),
    }
    page.add(Item::back());
    page
}

fn add_offline(page: &mut Page, client: &Client, state: &OnlineState) {
    let (host, about) = online::host(client);
    match client.connection() {
        Some(_) => page.say_softly(huebox_text::printable(&online::subtitle(client))),
        None => page.say_softly(text!("terminal-way-about", way = &host.label, about = about)),
    }
    page.add(Item::text(online::name_entry(client), Message::Online, None));
    page.add(Item::offer(host, Message::Online));
    page.add_gap();
    add_invitation(page, client, state);
    let connect = Item::offer(online::connect(client), Message::Online).with_note(text!("terminal-connect-note"));
    page.add(Item::text(online::server_entry(client), Message::Online, connect.choice.clone()));
    page.add(connect);
    page.add_gap();
}

fn add_naming(page: &mut Page, client: &Client, state: &OnlineState) {
    let go_on = Item::offer(online::give_name(), Message::Online);
    page.add(Item::text(online::name_entry(client), Message::Online, go_on.choice.clone()));
    page.add(go_on);
    page.add_gap();
    match online::name_taken_words(client) {
        Some(words) => {
            page.say(words.fg(paint::colour(Hue::Red)));
            page.say_softly(text!("online-name-is-yours"));
            add_invitation(page, client, state);
        }
        None => page.say(text!("online-invited")),
    }
}

fn add_connected(page: &mut Page, client: &Client, state: &OnlineState) {
    page.say_softly(huebox_text::printable(&online::subtitle(client)));
    add_invitation(page, client, state);
    page.add(Item::picker("game", online::games(state), Message::Online));
    page.add(Item::offer(online::quick_match(), Message::Online));
    page.add(Item::offer(online::host(client).0, Message::Online));
    page.add_gap();
    for open in online::open_rows(state) {
        let label = text!("terminal-join", name = open.host);
        page.add(Item::offer(Offer { label, ..open.join }, Message::Online).with_note(open.about));
    }
    page.add_gap();
    for link in online::links() {
        page.add(Item::offer(link, Message::Online));
    }
}

/// Adds the field that takes any code or link, its button, and the words on where it leads.
fn add_invitation(page: &mut Page, client: &Client, state: &OnlineState) {
    if let Some(words) = online::invitation_words(client, state) {
        page.say(words.fg(ACCENT));
    }
    let follow = Item::offer(online::follow(client, state), Message::Online);
    page.add(Item::text(online::invitation_entry(state), Message::Online, follow.choice.clone()));
    page.add(follow);
    page.add_gap();
}
