//! A match's lobby: its invitation, its countdown, its standings, and what it plays.

use huebox_client::menus::{Message, invitation, lobby, match_setup, setup};
use huebox_client::{Client, JoinedMatch};
use huebox_core::Millis;
use huebox_core::ports::{Entrant, Stage};
use huebox_text::catalogue;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::page::{Item, Page};
use crate::paint::{ACCENT, SOFT};

const WIDTH: u16 = 76;

pub(super) fn page(client: &Client, joined: &JoinedMatch) -> Page {
    let mut page = Page::new("lobby", catalogue::game_and_mode(joined.setup())).with_width(WIDTH);
    let banner = lobby::banner(client, joined);
    page.say(Line::from(vec![format!("{}  ", banner.caption).fg(SOFT), banner.headline.fg(ACCENT).bold()]));
    let shown = invitation::to_match(client).filter(|_| lobby::invites(joined));
    if let Some(shown) = shown.as_ref().filter(|_| joined.lobby.stage == Stage::Gathering) {
        if let Some(link) = &shown.link {
            page.say(link.clone());
        }
        page.say_softly(invitation::reach(client));
    }
    page.say("");
    for entrant in joined.ranked() {
        page.lines.push(entrant_line(joined, entrant, client.now()));
    }
    let lines = [
        lobby::line(client, joined),
        setup::changed_options(joined.setup()),
        match_setup::undo_line(joined),
        match_setup::guests_line(joined),
    ];
    for words in lines.into_iter().flatten() {
        page.say_softly(words);
    }

    for offer in [lobby::main_offer(client, joined)].into_iter().chain(lobby::other_offers(client, joined)) {
        page.add(Item::offer(offer, Message::Lobby));
    }
    if joined.may_you_pick() {
        add_picks(&mut page, client, joined);
    }
    if let Some(shown) = shown {
        page.add(Item::offer(lobby::copy_code(), Message::Lobby));
        if shown.for_a_camera.is_some() {
            page.add(Item::message("terminal-show-qr-code", Message::Lobby(lobby::Message::ShowInvitation)));
        }
    }
    page.add(Item::message("terminal-leave-match", Message::Lobby(lobby::Message::Back)));
    page
}

fn add_picks(page: &mut Page, client: &Client, joined: &JoinedMatch) {
    let modes = match_setup::modes(client, joined).into_iter().map(|(_, pick)| pick).collect();
    page.add(Item::picker("game", match_setup::games(client, joined), Message::Lobby));
    page.add(Item::picker("mode", modes, Message::Lobby));
    page.add(Item::offer(match_setup::options(joined), Message::Lobby));
    if let Some(listing) = match_setup::listing(client, joined) {
        page.add(Item::option(listing, Message::Lobby));
    }
}

/// Puts an entrant's place, result, wins, state and name in columns.
fn entrant_line(joined: &JoinedMatch, entrant: &Entrant, now: Millis) -> Line<'static> {
    let place = entrant.place.map(|place| huebox_text::place(place.into())).unwrap_or_default();
    let name = Span::raw(huebox_text::player_name(&entrant.name));
    Line::from(vec![
        format!("{place:>4}").fg(ACCENT),
        format!("{:>10}  ", joined.result_of(entrant)).bold(),
        format!("{:<8} ", joined.wins_of(entrant).unwrap_or_default()).fg(ACCENT),
        format!("{:<12} ", joined.state_of(entrant, now)).fg(SOFT),
        if entrant.is_you { name.bold() } else { name },
    ])
}
