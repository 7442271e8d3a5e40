//! The question that comes before something is lost.

use huebox_client::menus::Message;
use huebox_client::menus::question::Dialog;

use crate::choice::Choice;
use crate::page::{Hotkey, Item, Page};

pub(super) fn page(dialog: Dialog) -> Page {
    let mut page = Page::new("question", dialog.title);
    page.say(dialog.detail);
    let mut confirm = Item::offer(dialog.confirm.clone(), Message::Question);
    if let Some(letter) = dialog.confirming_letter {
        let choice = Choice::Client(Message::Question(dialog.confirm.message));
        page.hotkey = Some(Hotkey { letter, choice });
        confirm = confirm.with_note(letter);
    }
    page.add(confirm);
    page.add_focused(Item::offer(dialog.cancel, Message::Question));
    page
}
