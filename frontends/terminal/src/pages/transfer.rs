//! Transfer: the path of a file of plays, with Export and Import.

use huebox_client::menus::{Message, transfer};
use huebox_client::{TransferProgress, TransferState};
use huebox_core::Hue;
use huebox_text::text;
use ratatui::style::Stylize;

use crate::page::{Item, Page};
use crate::paint;

const WIDTH: u16 = 80;

pub(super) fn page(state: &TransferState) -> Page {
    let mut page = Page::new("transfer", text!("transfer-title")).with_width(WIDTH);
    match &state.progress {
        TransferProgress::NotBegun => page.say_softly(text!("transfer-subtitle")),
        TransferProgress::Working => page.say_softly(text!("transfer-working")),
        TransferProgress::Done(words) => page.say(huebox_text::printable(words)),
        TransferProgress::Failed(words) => page.say(huebox_text::printable(words).fg(paint::colour(Hue::Red))),
    }
    page.add(Item::text(transfer::entry(state), Message::Transfer, None));
    page.add_gap();
    for offer in transfer::offers(state) {
        let about = text!(&format!("{}-about", offer.id));
        page.add(Item::offer(offer, Message::Transfer).with_note(about));
    }
    page.add(Item::back());
    page
}
