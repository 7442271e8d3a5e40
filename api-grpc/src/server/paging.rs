//! Cuts a list into pages. A page's token is the number of rows that come before it.

use std::ops::Range;

use huebox_core::ports::Standing;
use tonic::Status;

use crate::proto as pb;

const USUAL_SIZE: u32 = 20;
const BIGGEST_SIZE: u32 = 100;
/// The limit on a page's token. No list is this long, and adding a page's size to it cannot overflow.
const LONGEST_LIST: u32 = 1 << 30;

/// The part of a list that a caller asked for.
#[derive(Clone, Copy)]
pub(super) struct Paging {
    start: u32,
    size: u32,
}

pub(super) struct Page {
    pub(super) rows: Vec<Standing>,
    /// The token that asks for the next page. It is empty on the last page.
    pub(super) next_page_token: String,
}

impl Paging {
    pub(super) fn of(page: Option<pb::Page>) -> Result<Self, Status> {
        let page = page.unwrap_or_default();
        let start = match page.token.parse() {
            Ok(start) if start < LONGEST_LIST => start,
            _ if page.token.is_empty() => 0,
            _ => return Err(Status::invalid_argument("page: token: it must be a next_page_token from this server")),
        };
        let size = if page.size == 0 { USUAL_SIZE } else { page.size.min(BIGGEST_SIZE) };
        Ok(Self { start, size })
    }

    /// Returns the place of the page's first row in the whole list, counted from 1.
    pub(super) fn first_place(self) -> u32 {
        self.start + 1
    }

    /// Returns the rows to fetch. They are one more than a page, which shows whether there is another page.
    pub(super) fn rows_to_fetch(self) -> Range<usize> {
        let start = self.start as usize;
        start..start + self.size as usize + 1
    }

    /// Makes a page of the rows that were fetched.
    pub(super) fn page_of(self, mut rows: Vec<Standing>) -> Page {
        let has_more = rows.len() > self.size as usize;
        rows.truncate(self.size as usize);
        let next_page_token = if has_more { (self.start + self.size).to_string() } else { String::new() };
        Page { rows, next_page_token }
    }
}
