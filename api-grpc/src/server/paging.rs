//! Reads and writes the tokens of pages.
//!
//! A token is the number of rows before its page. On a leaderboard, the key of the last of those rows follows, by
//! which the page is found. A number alone, as the first release gave, still works there.

use huebox_core::Rank;
use huebox_core::ports::{LeaderKey, SaveId};
use huebox_core::server::Bookmark;
use tonic::Status;

use crate::proto as pb;

const USUAL_SIZE: u32 = 20;
const BIGGEST_SIZE: u32 = 100;
/// The limit on the rows before a page. No list is this long, and adding a page's size to it cannot overflow.
const LONGEST_LIST: u32 = 1 << 30;

/// The part of a list that a caller asked for.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    pub(super) from: Bookmark,
    pub(super) size: u32,
}

impl Paging {
    pub(super) fn of(page: Option<pb::Page>) -> Result<Self, Status> {
        let page = page.unwrap_or_default();
        let Some(from) = bookmark_in(&page.token).filter(|from| from.rows_before < LONGEST_LIST) else {
            return Err(Status::invalid_argument("page: token: it must be a next_page_token from this server"));
        };
        let size = if page.size == 0 { USUAL_SIZE } else { page.size.min(BIGGEST_SIZE) };
        Ok(Self { from, size })
    }

    /// Returns the place of the page's first row in the whole list, counted from 1.
    pub(super) fn first_place(self) -> u32 {
        self.from.rows_before + 1
    }
}

/// Returns the token that asks for the next page. It is empty after the last page.
pub(super) fn token_for(next: Option<Bookmark>) -> String {
    match next {
        None => String::new(),
        Some(Bookmark { rows_before, after: None }) => rows_before.to_string(),
        Some(Bookmark { rows_before, after: Some(LeaderKey { rank: Rank(major, minor), play }) }) => {
            format!("{rows_before}.{major}.{minor}.{}", play.0)
        }
    }
}

fn bookmark_in(token: &str) -> Option<Bookmark> {
    let parts: Vec<&str> = token.splitn(4, '.').collect();
    match parts[..] {
        [""] => Some(Bookmark::default()),
        [rows_before] => Some(Bookmark { rows_before: rows_before.parse().ok()?, after: None }),
        [rows_before, major, minor, play] => {
            let key =
                LeaderKey { rank: Rank(major.parse().ok()?, minor.parse().ok()?), play: SaveId(play.parse().ok()?) };
            Some(Bookmark { rows_before: rows_before.parse().ok()?, after: Some(key) })
        }
        _ => None,
    }
}
