//! Reads what the server inside a game has stored.

use std::path::Path;

use huebox_core::ports::{SaveId, Store};
use huebox_core::{Play, log};
use huebox_store_sqlite::SqliteStore;
use huebox_tests::online::eventually;

/// Waits until a play is in the database of the game that has a data folder, and replays it.
pub(crate) fn stored_by_host(home: &Path, play: i64) -> Play {
    let stored =
        eventually("the play", || SqliteStore::open(&home.join("hosted.sqlite")).ok()?.load(SaveId(play)).ok());
    log::replay(stored.log().as_bytes()).unwrap()
}

/// Returns the link that is on a terminal's screen.
pub(crate) fn link_on(screen: &str) -> String {
    screen.split_whitespace().find(|word| word.contains("/#match=")).expect("a link is shown").to_owned()
}
