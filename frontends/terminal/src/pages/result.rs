//! Result: how the play ended, with its share code as text, and what to do next.

use huebox_client::Client;
use huebox_client::menus::result::{self, Comparison};
use huebox_client::menus::{Message, level};
use huebox_core::Hue;
use huebox_core::ports::Snapshot;
use huebox_text::text;
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint::{self, ACCENT};

/// It is narrow, so that some of the board still shows.
const WIDTH: u16 = 46;

pub(super) fn page(client: &Client, snapshot: &Snapshot) -> Page {
    let verdict = result::verdict(snapshot);
    let mut page = Page::new("result", verdict.headline).with_width(WIDTH);
    if let Some(stars) = snapshot.stars() {
        page.say(paint::stars(stars));
    }
    page.say(result::measure(&snapshot.outcomes[0], &snapshot.setup).fg(ACCENT).bold());
    if !verdict.detail.is_empty() {
        page.say(verdict.detail);
    }
    if let Some(words) = level::next_star_line(snapshot) {
        page.say_softly(words);
    }
    match result::comparison(client, snapshot) {
        Some(Comparison::Record(words)) => page.say(format!("★ {words} ★").fg(paint::colour(Hue::Yellow)).bold()),
        Some(Comparison::NotRanked(words) | Comparison::EarlierBest(words)) => page.say_softly(words),
        None => {}
    }
    if let Some(deal) = snapshot.deal() {
        page.say_softly(text!("terminal-share-code", code = deal.to_string()));
    }

    for offer in result::main_offers(client, snapshot) {
        page.add(Item::offer(offer, Message::Result));
    }
    for offer in result::other_offers(snapshot) {
        if offer.is_enabled {
            page.add(Item::offer(offer, Message::Result));
        }
    }
    page
}
