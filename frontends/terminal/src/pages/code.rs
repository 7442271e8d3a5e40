//! Code: takes any code or link, says what it leads to, and goes there.

use huebox_client::menus::Message;
use huebox_client::menus::code::{self, Preview};
use huebox_client::{Client, CodeState};
use huebox_core::Hue;
use huebox_text::{catalogue, text};
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint::{self, ACCENT};

/// It is wide enough for any advice to take one row, so that the field stays put as the player types.
const WIDTH: u16 = 80;

pub(super) fn page(client: &Client, state: &CodeState) -> Page {
    let mut page = Page::new("code", text!("code-title")).with_width(WIDTH);
    match code::preview(client, &state.typed) {
        Preview::Deal(challenge) => {
            let setup = &challenge.deal.setup;
            let mut parts = vec![catalogue::game_title(setup.game()), catalogue::variant(setup)];
            parts.extend(code::to_beat_line(&challenge));
            page.say(parts.join(" · ").fg(ACCENT).bold());
        }
        Preview::Advice(advice) => page.say_softly(advice),
        Preview::Error(error) => page.say(error.fg(paint::colour(Hue::Red))),
    }

    let play = Item::offer(code::play(client, state), Message::Code);
    page.add(Item::text(code::entry(state), Message::Code, play.choice.clone()));
    page.add_gap();
    page.add(play);
    page.add(Item::back());
    page
}
