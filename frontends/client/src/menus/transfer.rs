//! Transfer: writes all of the player's plays to a file, or adds those of a file.

use super::controls::{Offer, TextEntry};
use crate::client::Client;
use crate::screen::{Screen, TransferProgress, TransferState};

/// The host takes `~` for the player's home folder.
const USUAL_PATH: &str = "~/huebox-plays.json";
const LONGEST_PATH: usize = 1024;

#[derive(Clone, Debug)]
pub enum Message {
    Back,
    Type(String),
    Export,
    Import,
}

pub(super) fn open(client: &mut Client) {
    client.push(Screen::Transfer(TransferState { path: USUAL_PATH.to_owned(), ..TransferState::default() }));
}

pub fn entry(state: &TransferState) -> TextEntry<Message> {
    TextEntry::for_code("plays-file", &state.path, LONGEST_PATH, Message::Type)
}

/// Returns the buttons Export and Import.
pub fn offers(state: &TransferState) -> [Offer<Message>; 2] {
    let can_begin = !state.path.trim().is_empty() && state.progress != TransferProgress::Working;
    [Offer::new("export", Message::Export), Offer::new("import", Message::Import)]
        .map(|offer| offer.enabled_if(can_begin))
}

pub(super) fn update(client: &mut Client, message: Message) {
    let Some(Screen::Transfer(state)) = client.screen_mut() else {
        return;
    };
    // A file manager copies a path in quotes.
    let path = state.path.trim().trim_matches(['"', '\'']).to_owned();
    match message {
        Message::Back => client.back(),
        Message::Type(typed) => state.path = typed,
        Message::Export => client.export_plays(path),
        Message::Import => client.import_plays(path),
    }
}
