//! A match's lobby: its code, its countdown and its standings.

use huebox_client::JoinedMatch;
use huebox_client::menus::{Message, lobby};
use huebox_core::Millis;
use huebox_core::ports::{Entrant, Stage};
use huebox_text::{catalogue, text};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::page::{Item, Page};
use crate::paint::{ACCENT, SOFT};

const WIDTH: u16 = 62;

pub(super) fn page(joined: &JoinedMatch, now: Millis) -> Page {
    let mut page = Page::new("lobby", catalogue::game_and_mode(&joined.lobby.setup)).with_width(WIDTH);
    let banner = lobby::banner(joined, now);
    page.say_softly(banner.caption);
    page.say(banner.headline.fg(ACCENT).bold());
    page.say("");
    for entrant in joined.ranked() {
        page.lines.push(entrant_line(joined, entrant));
    }
    if joined.lobby.stage == Stage::Gathering && joined.lacks_a_rival() {
        page.say_softly(text!("lobby-waiting"));
    }

    page.add(Item::offer(lobby::main_offer(joined), Message::Lobby));
    page.add(Item::message("copy-code", Message::Lobby(lobby::Message::CopyCode)));
    page.add(Item::message("terminal-leave-match", Message::Lobby(lobby::Message::Back)));
    page
}

/// Puts an entrant's place, result, state and name in columns.
fn entrant_line(joined: &JoinedMatch, entrant: &Entrant) -> Line<'static> {
    let place = entrant.place.map(|place| huebox_text::place(place.into())).unwrap_or_default();
    let name = Span::raw(huebox_text::player_name(&entrant.name));
    Line::from(vec![
        format!("{place:>4}").fg(ACCENT),
        format!("{:>10}  ", joined.result_of(entrant)).bold(),
        format!("{:<8} ", joined.state_of(entrant)).fg(SOFT),
        if entrant.is_you { name.bold() } else { name },
    ])
}
