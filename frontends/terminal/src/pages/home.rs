//! Home: each game with its latest unfinished play, and the ways to the other screens.

use huebox_client::menus::{Message, Offer, daily, home};
use huebox_client::{Client, games};
use huebox_core::Hue;
use huebox_text::text;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::choice::Choice;
use crate::page::{Item, Page};
use crate::paint;

pub(crate) const HOME_ID: &str = "home";

/// The name in large letters, row by row.
const LOGO: [[&str; 6]; 3] = [
    ["█  █ ", "█  █ ", "█▀▀▀ ", "█▀▀▄ ", "▄▀▀▄ ", "▀▄ ▄▀"],
    ["█▀▀█ ", "█  █ ", "█▀▀  ", "█▀▀▄ ", "█  █ ", " ▄▀▄ "],
    ["▀  ▀ ", " ▀▀  ", "▀▀▀▀ ", "▀▀▀  ", " ▀▀  ", "▀   ▀"],
];
const LOGO_HUES: [Hue; 6] = [Hue::Red, Hue::Orange, Hue::Yellow, Hue::Green, Hue::Blue, Hue::Violet];

pub(super) fn page(client: &Client) -> Page {
    let title = match client.connection() {
        Some(connection) => text!("terminal-home-on-server", server = huebox_text::printable(&connection.address)),
        None => text!("terminal-home-title"),
    };
    let mut page = Page::new(HOME_ID, title);
    for row in LOGO {
        let letters = row.into_iter().zip(LOGO_HUES).map(|(letter, hue)| letter.fg(paint::colour(hue)));
        page.say(Line::from_iter(letters));
    }

    if let Some(rejoin) = home::rejoin(client) {
        page.add_focused(Item::offer(rejoin, Message::Home));
        page.add_gap();
    }
    for card in home::game_cards(client) {
        let hue = games::profile(card.game).hue();
        // A game's own row goes straight into its next level, and Escape from there leads to its map.
        let note = card.note.unwrap_or_default();
        let has_journey = card.modes.is_some();
        let offer = if has_journey { card.play } else { card.open };
        page.add(Item::offer(Offer { label: card.title, ..offer }, Message::Home).with_hue(hue).with_note(note));
        if let Some(modes) = card.modes {
            page.add(Item::offer(Offer { label: text!("modes"), ..modes }, Message::Home).indented());
        }
        if let Some(resume) = card.resume {
            page.add(Item::offer(resume, Message::Home).indented());
        }
    }
    page.add_gap();
    page.add(Item::offer(home::daily(), Message::Home).with_note(daily::streak_line(client)));
    for link in home::links() {
        page.add(Item::offer(link, Message::Home));
    }
    page.add(Item::message("settings", Message::Home(home::Message::Settings)));
    page.add(Item::from_label_key("terminal-quit", Choice::Quit));
    page
}
