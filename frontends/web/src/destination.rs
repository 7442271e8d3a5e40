//! Takes the player to where a link leads, or back to where they were before a reload.

use huebox_client::{Bookmark, Client, Link, LinkError};
use huebox_core::art;
use huebox_store_browser::BrowserQueue;

use crate::kept;

/// Where the player is to be taken, once the client is ready for that.
enum Destination {
    Link(Result<Link, LinkError>),
    Bookmark(Bookmark),
}

pub(crate) struct PendingDestination {
    waiting: Option<Destination>,
    /// The bookmark that the tab has.
    kept: Option<Bookmark>,
}

impl PendingDestination {
    pub(crate) fn new() -> Self {
        let bookmark = kept::bookmark();
        Self { waiting: bookmark.clone().map(Destination::Bookmark), kept: bookmark }
    }

    /// Takes a link, in place of any other destination.
    pub(crate) fn follow(&mut self, address: &str) {
        self.waiting = Some(Destination::Link(Link::find_in(address)));
    }

    /// Goes to the destination as soon as that can be done. After that, it keeps the tab's bookmark up to date.
    pub(crate) fn update(&mut self, client: &mut Client, store: &BrowserQueue) {
        match self.waiting.take() {
            Some(Destination::Link(Ok(link))) if client.has_overview() => client.follow(link),
            Some(Destination::Link(Err(error))) => client.warn(error.words()),
            // The player has not waited, and has gone somewhere else.
            Some(Destination::Bookmark(_)) if client.depth() > 0 => {}
            Some(Destination::Bookmark(bookmark)) if client.has_overview() && art::is_whole() => {
                client.return_to(bookmark, |deal| store.unfinished_play_of(deal));
            }
            Some(not_yet) => self.waiting = Some(not_yet),
            None => self.keep(client.bookmark()),
        }
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.waiting.is_some()
    }

    fn keep(&mut self, bookmark: Option<Bookmark>) {
        if let Some(bookmark) = bookmark
            && self.kept.as_ref() != Some(&bookmark)
        {
            kept::keep_bookmark(&bookmark);
            self.kept = Some(bookmark);
        }
    }
}
