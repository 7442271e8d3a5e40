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
    NameTheFile,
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

/// Returns whether the player says where the file is by typing its path. A browser has dialogs for that.
pub fn has_path(client: &Client) -> bool {
    client.site().is_none()
}

/// Returns the button that brings the path's field up, unless that is wanted already, as it is after a failure.
pub fn another_file(state: &TransferState) -> Option<Offer<Message>> {
    let has_failed = matches!(state.progress, TransferProgress::Failed(_));
    let needs_field = state.is_naming_the_file || state.path != USUAL_PATH || has_failed;
    (!needs_field).then(|| Offer::new("another-file", Message::NameTheFile))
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
        Message::NameTheFile => state.is_naming_the_file = true,
        Message::Type(typed) => state.path = typed,
        Message::Export => client.export_plays(path),
        Message::Import => client.import_plays(path),
    }
}
