//! Settings: the player's name, and then the settings that only the window uses.

use huebox_client::Settings;
use huebox_client::menus::{Message, settings};
use huebox_text::text;

use crate::page::{Item, Page};

const WIDTH: u16 = 62;

pub(super) fn page(present: &Settings) -> Page {
    let mut page = Page::new("settings", text!("settings")).with_width(WIDTH);
    page.say_softly(text!("terminal-settings-advice"));
    page.add(Item::text(settings::name_entry(present), Message::Settings, None));
    page.add(Item::offer(settings::transfer(), Message::Settings));
    page.add_gap();
    let volumes = settings::volumes(present).map(|(_, row)| row);
    for mut row in volumes.into_iter().chain(settings::toggles(present)) {
        row.title = text!("terminal-for-window", setting = row.title);
        page.add(Item::option(row, Message::Settings));
    }
    page.add(Item::picker("terminal-theme", settings::themes(present), Message::Settings));
    page.add_gap();
    page.add(Item::back());
    page
}
