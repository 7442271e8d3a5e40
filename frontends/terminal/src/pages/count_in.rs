//! The count before a timed play.

use huebox_client::Client;
use huebox_core::Setup;
use huebox_text::{catalogue, text};
use ratatui::style::Stylize;

use crate::page::Page;
use crate::paint::ACCENT;

const WIDTH: u16 = 40;

pub(super) fn page(client: &Client, setup: &Setup) -> Page {
    let mut page = Page::new("count-in", text!("count-in-ready")).with_width(WIDTH);
    page.say_softly(catalogue::game_and_mode(setup));
    let shown = match client.count_in().map_or(0, |count_in| count_in.number(client.now())) {
        0 => text!("count-in-go"),
        number => huebox_text::number(number),
    };
    page.say(shown.fg(ACCENT).bold());
    page
}
