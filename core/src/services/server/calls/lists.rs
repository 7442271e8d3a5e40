//! Lists stored plays: a player's own, and the leaderboards. No caller ever submits a score.

use std::ops::Range;

use crate::model::{Ranking, Setup};
use crate::play::Knowledge;
use crate::ports::{LeaderKey, Leaders, Listing, Overview, PlayerId, Summary};
use crate::services::server::denial::Denial;
use crate::services::server::requests::{Bookmark, Leaderboard, Page};
use crate::services::server::state::GameServer;
use crate::services::{overview, saving, standings};

impl GameServer {
    /// Returns a player's waiting plays, bests and daily puzzles, in the modes that their client knows.
    pub async fn overview(&self, player: PlayerId, known: Knowledge) -> Result<Overview, Denial> {
        let today = self.today();
        self.backend.query(Some(player), move |store| Ok(overview::read(store, player, today, &known)?)).await
    }

    /// Lists the plays in which a player has a seat, newest first. The outcomes are the first seat's.
    pub async fn plays(&self, player: PlayerId, from: Bookmark, size: u32) -> Result<Page, Denial> {
        let list = self.backend.query(Some(player), move |store| {
            Ok(page_of(store.list(Listing::Seated { player }, places(from, size))?, from, size))
        });
        list.await
    }

    /// Lists a player's ranked plays with a setup, newest first.
    pub async fn results(&self, player: PlayerId, setup: &Setup, from: Bookmark, size: u32) -> Result<Page, Denial> {
        let table = saving::table(setup);
        let list = self.backend.query(Some(player), move |store| {
            Ok(page_of(store.list(Listing::Results { player, table: &table }, places(from, size))?, from, size))
        });
        list.await
    }

    /// Lists each player's best play, best first. A mode that has only a personal best lists this player's own plays.
    pub async fn leaderboard(
        &self,
        player: PlayerId,
        which: Leaderboard,
        from: Bookmark,
        size: u32,
    ) -> Result<Page, Denial> {
        let Leaderboard { setup, day, people_only } = which;
        let list = self.backend.query(Some(player), move |store| {
            let table = &saving::table(&setup);
            let places = places(from, size);
            if setup.mode().ranking == Ranking::Personal {
                return Ok(page_of(store.list(Listing::Ranked { player, table, seed: None }, places)?, from, size));
            }
            let leaders = Leaders { table, day, people_only };
            let rows = match from.after {
                Some(key) => store.leaders_after(leaders, key, places.len())?,
                None => store.list(Listing::Leaders(leaders), places)?,
            };
            let last_key = rows.iter().take(size as usize).next_back().and_then(key_of);
            let mut page = page_of(rows, from, size);
            if let Some(next) = &mut page.next {
                next.after = last_key;
            }
            Ok(page)
        });
        list.await
    }
}

/// Returns the places to read for a page. They are one more than it has, which shows whether there is another.
fn places(from: Bookmark, size: u32) -> Range<usize> {
    let start = from.rows_before as usize;
    start..start + size as usize + 1
}

fn page_of(mut rows: Vec<Summary>, from: Bookmark, size: u32) -> Page {
    let has_more = rows.len() > size as usize;
    rows.truncate(size as usize);
    let next = Bookmark { rows_before: from.rows_before.saturating_add(size), after: None };
    Page { rows: rows.iter().filter_map(standings::of).collect(), next: has_more.then_some(next) }
}

fn key_of(entry: &Summary) -> Option<LeaderKey> {
    Some(LeaderKey { rank: entry.progress.rank?, play: entry.save })
}
