//! The store's double. It finds plays the plain way, so that it also serves as a check on a real store's queries.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use crate::games::Day;
use crate::model::{Seed, likeness};
use crate::ports::{Append, Listing, Pace, PlayerId, Progress, Record, SaveId, Store, StoreError, StoredPlay, Summary};

#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    /// In the order of their ids, each with the number of the write that touched it last.
    plays: Vec<(u64, StoredPlay)>,
    writes: u64,
    players: Vec<(String, [u8; 32])>,
    name_keys: BTreeSet<String>,
    daily_seeds: BTreeMap<(String, Day), Seed>,
    fault: Option<String>,
}

impl MemoryStore {
    /// Makes every write fail with a reason, or with `None` work again.
    pub fn fail_writes(&self, reason: Option<&str>) {
        self.0.borrow_mut().fault = reason.map(str::to_owned);
    }

    fn write<T>(&self, change: impl FnOnce(&mut Contents) -> T) -> Result<T, StoreError> {
        let mut contents = self.0.borrow_mut();
        contents.fault.clone().map_or_else(|| Ok(change(&mut contents)), |reason| Err(StoreError::Unavailable(reason)))
    }
}

impl Contents {
    fn index(&self, save: SaveId) -> Result<usize, StoreError> {
        self.plays.binary_search_by_key(&save, |(_, play)| play.summary.save).map_err(|_| StoreError::Missing)
    }

    fn append(&mut self, append: &Append) -> Result<(), StoreError> {
        let index = self.index(append.save)?;
        let (touched, play) = &mut self.plays[index];
        if play.lines.len() != append.position || play.summary.progress.outcome.status.is_over() {
            return Err(StoreError::Stale);
        }
        self.writes += 1;
        play.lines.extend_from_slice(&append.lines);
        (*touched, play.summary.progress) = (self.writes, append.progress);
        Ok(())
    }
}

fn holds(listing: Listing<'_>, play: &StoredPlay) -> bool {
    let Summary { record, progress, .. } = &play.summary;
    let (is_open, is_ranked) = (!progress.outcome.status.is_over(), progress.rank.is_some());
    match listing {
        Listing::Latest { player, game } => record.player == player && record.game == game,
        Listing::Waiting { player, game } => {
            holds(Listing::Latest { player, game }, play) && is_open && !play.lines.is_empty()
        }
        Listing::Dailies { player, game } => holds(Listing::Latest { player, game }, play) && record.day.is_some(),
        Listing::Bests { player } => record.player == player && is_ranked,
        Listing::Results { player, table } => record.player == player && record.table == table && is_ranked,
        Listing::Ranked { player, table, seed } => {
            holds(Listing::Results { player, table }, play) && seed.is_none_or(|seed| seed == record.seed)
        }
        Listing::Leaders { people_only: true, .. } if progress.has_inhuman_pace => false,
        Listing::Leaders { table, day: None, .. } => record.table == table && is_ranked && !record.shares_its_seed(),
        Listing::Leaders { table, day, .. } => record.table == table && is_ranked && day == record.day,
        Listing::Seated { player } => record.player == player || record.guest == Some(player),
        Listing::Open { player } => record.player == player && is_open,
        Listing::Sharing { seed } => record.seed == seed && is_open,
        Listing::Ticking => progress.pace == Pace::Ticking,
        Listing::Coded { code } => record.code.as_deref() == Some(code),
    }
}

impl Store for MemoryStore {
    fn create(&mut self, record: &Record, progress: &Progress) -> Result<SaveId, StoreError> {
        self.write(|contents| {
            let save = SaveId(contents.plays.len() as i64 + 1);
            let summary = Summary { save, record: record.clone(), progress: *progress };
            contents.writes += 1;
            contents.plays.push((contents.writes, StoredPlay { summary, lines: Vec::new() }));
            save
        })
    }

    fn append(&mut self, appends: &[Append]) -> Result<Vec<Result<(), StoreError>>, StoreError> {
        self.write(|contents| appends.iter().map(|append| contents.append(append)).collect())
    }

    fn load(&self, save: SaveId) -> Result<StoredPlay, StoreError> {
        let contents = self.0.borrow();
        Ok(contents.plays[contents.index(save)?].1.clone())
    }

    fn list(&self, listing: Listing<'_>, places: Range<usize>) -> Result<Vec<Summary>, StoreError> {
        let contents = self.0.borrow();
        let held = contents.plays.iter().filter(|(_, play)| holds(listing, play));
        let mut found: Vec<(u64, &Summary)> = held.map(|(touched, play)| (*touched, &play.summary)).collect();
        match listing {
            Listing::Latest { .. } | Listing::Waiting { .. } => found.sort_by_key(|(touched, _)| Reverse(*touched)),
            Listing::Dailies { .. } => found.sort_by_key(|(_, summary)| Reverse(summary.record.day)),
            Listing::Bests { .. } => {
                found.sort_by_key(|(_, summary)| (&summary.record.table, summary.progress.rank));
                found.dedup_by_key(|(_, summary)| &summary.record.table);
            }
            Listing::Ranked { .. } => found.sort_by_key(|(_, summary)| summary.progress.rank),
            Listing::Leaders { .. } => {
                let mut listed = BTreeSet::new();
                found.sort_by_key(|(_, summary)| summary.progress.rank);
                found.retain(|(_, summary)| listed.insert(summary.record.player));
            }
            Listing::Results { .. } | Listing::Seated { .. } => found.reverse(),
            Listing::Open { .. } | Listing::Sharing { .. } | Listing::Ticking | Listing::Coded { .. } => {}
        }
        Ok(found.into_iter().take(places.end).skip(places.start).map(|(_, summary)| summary.clone()).collect())
    }

    fn add_player(&mut self, name: &str, token_hash: &[u8; 32]) -> Result<Option<PlayerId>, StoreError> {
        self.write(|Contents { players, name_keys, .. }| {
            let keys = likeness::keys(name);
            if !name_keys.is_disjoint(&keys) {
                return None;
            }
            name_keys.extend(keys);
            players.push((name.to_owned(), *token_hash));
            Some(PlayerId(players.len() as i64))
        })
    }

    fn player(&self, token_hash: &[u8; 32]) -> Result<Option<(PlayerId, String)>, StoreError> {
        let contents = self.0.borrow();
        let found = (1..).map(PlayerId).zip(&contents.players).find(|(_, (_, hash))| hash == token_hash);
        Ok(found.map(|(player, (name, _))| (player, name.clone())))
    }

    fn check(&mut self) -> Result<(), StoreError> {
        self.write(|_| ())
    }

    fn daily_seed(&mut self, game: &str, day: Day, proposed: Seed) -> Result<Seed, StoreError> {
        self.write(|contents| *contents.daily_seeds.entry((game.to_owned(), day)).or_insert(proposed))
    }
}
