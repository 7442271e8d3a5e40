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
    if let Some(count_in) = client.count_in() {
        page.say(count_in.words(client.now()).fg(ACCENT).bold());
    }
    page
}
