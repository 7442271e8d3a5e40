//! Online: connects to a server, and there joins a match, watches a play or hosts a match.

use huebox_client::menus::{Message, online};
use huebox_client::{Client, OnlineState};
use huebox_text::text;

use crate::page::{Item, Page};

const WIDTH: u16 = 66;

pub(super) fn page(client: &Client, state: &OnlineState) -> Page {
    if client.connection().is_some() { connected_page(client, state) } else { connecting_page(client) }
}

fn connecting_page(client: &Client) -> Page {
    let mut page = Page::new("connect", text!("online")).with_width(WIDTH);
    page.say_softly(text!("online-advice"));
    page.add(Item::text(online::server_entry(client), Message::Online, None));
    page.add(Item::text(online::name_entry(client), Message::Online, None));
    page.add_gap();
    page.add(Item::offer(online::connect(client), Message::Online));
    page.add(Item::back());
    page
}

fn connected_page(client: &Client, state: &OnlineState) -> Page {
    let mut page = Page::new("online", text!("online")).with_width(WIDTH);
    page.say_softly(huebox_text::printable(&online::subtitle(client)));

    let join = Item::offer(online::join(state), Message::Online);
    page.add(Item::text(online::invitation_entry(state), Message::Online, join.choice.clone()));
    page.add(join);
    page.add(Item::offer(online::spectate(state), Message::Online));
    page.add_gap();

    for row in online::hosting_rows(client, state) {
        page.add(Item::option(row, Message::Online));
    }
    page.add(Item::message("terminal-host-match", Message::Online(online::Message::Host)));
    page.add_gap();

    page.add(Item::message("leaderboards", Message::Online(online::Message::Leaderboards)));
    page.add(Item::message("go-offline", Message::Online(online::Message::Disconnect)));
    page.add(Item::back());
    page
}
