//! Devices: those that play as the player on a server, and the code that links another.

use huebox_client::menus::{Message, Offer, devices};
use huebox_client::{Client, DevicesState};
use huebox_text::text;
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint::ACCENT;

const WIDTH: u16 = 70;

pub(super) fn page(client: &Client, state: &DevicesState) -> Page {
    let mut page = Page::new("devices", text!("devices")).with_width(WIDTH);
    page.say_softly(devices::subtitle(state));
    match devices::code(client, state) {
        Some((shown, advice)) => {
            page.say(shown.code.fg(ACCENT).bold());
            page.say_softly(advice);
        }
        None => page.say_softly(text!("devices-advice")),
    }
    page.add(Item::offer(devices::make_code(), Message::Devices));
    page.add_gap();
    for row in devices::rows(state) {
        let item = match row.unlink {
            Some(unlink) => {
                Item::offer(Offer { label: text!("unlink-named", name = row.name), ..unlink }, Message::Devices)
            }
            None => Item::button("this-device", row.name, None),
        };
        page.add(item.with_note(row.about));
    }
    page.add_gap();
    page.add(Item::back());
    page
}
