//! Pause: it covers the board, and shows the play's codes as text.

use huebox_client::Client;
use huebox_client::menus::play::PAUSE_LETTER;
use huebox_client::menus::{Message, pause};
use huebox_core::ports::Snapshot;
use huebox_text::text;

use crate::choice::Choice;
use crate::page::{Hotkey, Item, Page};

pub(super) fn page(client: &Client, snapshot: &Snapshot) -> Page {
    let mut page = Page::new("pause", pause::title(client, snapshot));
    let resume = Message::Pause(pause::Message::Resume);
    page.hotkey = Some(Hotkey { letter: PAUSE_LETTER, choice: Choice::Client(resume) });
    page.say_softly(pause::subtitle(snapshot));
    if let Some(deal) = snapshot.deal() {
        page.say_softly(text!("terminal-share-code", code = deal.to_string()));
    }
    if let Some(code) = pause::spectator_code(snapshot) {
        page.say_softly(text!("terminal-spectator-code", code = code));
    }

    for offer in pause::main_offers(client, snapshot) {
        page.add(Item::offer(offer, Message::Pause));
    }
    page.add_gap();
    for offer in pause::other_offers(snapshot) {
        if offer.is_enabled {
            page.add(Item::offer(offer, Message::Pause));
        }
    }
    page
}
