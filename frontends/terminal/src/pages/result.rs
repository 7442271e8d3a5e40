//! Result: how the play ended, with its share code as text, and what to do next.

use huebox_client::menus::result::{self, Comparison};
use huebox_client::menus::{self, Message, badges, level, merit};
use huebox_client::{Client, OpenPlay};
use huebox_core::Hue;
use huebox_text::text;
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint::{self, ACCENT};

/// It is narrow, so that some of the board still shows.
const WIDTH: u16 = 46;

pub(super) fn page(client: &Client, play: &OpenPlay) -> Page {
    let snapshot = &play.snapshot;
    let verdict = result::shown_verdict(client, play);
    let mut page = Page::new("result", verdict.headline).with_width(WIDTH);
    if let Some(stars) = snapshot.stars() {
        page.say(paint::stars(stars));
    }
    page.say(result::measure(&snapshot.outcomes[0], &snapshot.setup).fg(ACCENT).bold());
    if !verdict.detail.is_empty() {
        page.say(verdict.detail);
    }
    let lines = [level::next_star_line(snapshot), merit::medal_line(snapshot), merit::challenge_line(client, snapshot)];
    for words in lines.into_iter().flatten() {
        page.say_softly(words);
    }
    for badge in &play.new_badges {
        page.say(text!("new-badge", badge = badges::title_of(badge)).fg(ACCENT));
    }
    match result::comparison(client, snapshot) {
        Some(Comparison::Record(words)) => page.say(format!("★ {words} ★").fg(paint::colour(Hue::Yellow)).bold()),
        Some(Comparison::NotRanked(words) | Comparison::EarlierBest(words)) => page.say_softly(words),
        None => {}
    }
    if let Some(challenge) = menus::challenge(snapshot) {
        page.say_softly(text!("terminal-share-code", code = challenge.to_string()));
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
