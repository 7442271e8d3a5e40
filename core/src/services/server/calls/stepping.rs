//! Makes a change to a play, stores it, and only then tells of it.

use std::sync::Arc;

use super::secrets::{Secrecy, is_still_raced};
use super::turns::{Freshness, Turn};
use crate::model::Millis;
use crate::ports::{PlayWrite, StoreError};
use crate::services::server::denial::Denial;
use crate::services::server::hosted_play::{Changed, SeatedChange, Telling, Told};

/// How many times a change is tried, while other servers keep storing theirs first.
const MOST_TRIES: usize = 8;
/// How soon a match is reviewed after a move in it, and so how often its standings are sent out.
const STANDINGS_EVERY: Millis = Millis(200);

/// Whether a step that stores nothing must still build on all that is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    /// It must, since it answers a call, and the caller may have been told more by another server.
    Needed,
    NotNeeded,
}

/// A change that has been made and stored.
pub(super) struct Stored {
    /// What came of the request. Even one that is denied lets time pass.
    pub(super) changed: Result<Changed, Denial>,
    /// Whether the stored play has changed since the server last told of it.
    pub(super) is_news: bool,
    /// Whether the play had to be worked on away from where moves wait.
    pub(super) is_slow: bool,
}

impl Turn {
    /// Brings the play up to the present, stores that, and tells whoever should hear of it.
    pub(super) async fn settle_and_tell(&mut self, mut telling: Telling, need: Certainty) -> Result<(), Denial> {
        let stored = self.change_and_store(SeatedChange::LOOK, need).await?;
        telling.is_news |= stored.is_news;
        self.tell(telling, stored.is_slow).await?;
        Ok(())
    }

    /// Makes a change and stores it. If another server was first, it catches up and makes the change again.
    pub(super) async fn change_and_store(&mut self, asked: SeatedChange, need: Certainty) -> Result<Stored, Denial> {
        let result = self.try_until_stored(asked, need).await;
        if result.is_err() {
            // The store may or may not have the change, so only it can say how the play stands.
            self.forget();
            self.games.wake_later_for_watchers(self.play);
        }
        result.map_err(|denial| self.denial_for(denial))
    }

    async fn try_until_stored(&mut self, asked: SeatedChange, need: Certainty) -> Result<Stored, Denial> {
        let revision_told = self.hosted.as_ref().map(|hosted| hosted.revision);
        let is_shared = self.games.backend.store.is_shared();
        for _ in 0..MOST_TRIES {
            self.load_or_catch_up().await?;
            let now = self.games.time.now();
            let is_claimed = self.is_claimed;
            let is_slow = self.hosted()?.is_slow(&asked.change, now.clock);
            let change = asked.clone();
            let step = self.work(is_slow, move |hosted| {
                if is_claimed {
                    hosted.note_claim();
                }
                let changed = hosted.change(change, now);
                (changed, hosted.write_for_store(now))
            });
            let (changed, write) = step.await?;

            if let Some(write) = write {
                self.commit(write).await?;
            } else if is_shared && need == Certainty::Needed && self.freshness == Freshness::Assumed {
                Box::pin(self.check_freshness()).await?;
            }
            if self.freshness != Freshness::Behind {
                let is_news = revision_told != Some(self.hosted()?.revision);
                return Ok(Stored { changed, is_news, is_slow });
            }
        }
        Err(StoreError::Stale.into())
    }

    /// Stores a write, or finds that the copy is behind.
    async fn commit(&mut self, write: PlayWrite) -> Result<(), Denial> {
        let games = Arc::clone(&self.games);
        match games.commits.commit(&games.backend, write).await {
            Ok(write) => {
                games.counters.lines_stored.add(write.append.lines.len());
                self.freshness = Freshness::Checked;
                let hosted = self.hosted()?;
                hosted.note_stored(&write);
                if let Some(code) = &hosted.match_code {
                    let delay = if hosted.play().is_over() { Millis::ZERO } else { STANDINGS_EVERY };
                    games.plan_review(code, delay);
                }
                Ok(())
            }
            Err(Denial::Store(StoreError::Stale)) => {
                games.counters.conflicts.add(1);
                self.freshness = Freshness::Behind;
                Ok(())
            }
            Err(denial) => {
                games.counters.failed_writes.add(1);
                Err(denial)
            }
        }
    }

    /// Tells the watchers how the play stands, makes any answer, and sets the play's alarm.
    pub(super) async fn tell(&mut self, telling: Telling, is_slow: bool) -> Result<Told, Denial> {
        if !self.hosted()?.is_seed_told {
            self.hosted()?.is_seed_told = self.may_tell_seed().await?;
        }
        let watches = self.games.slots.with_new(self.play, self.seats, |slot| Arc::clone(&slot.watches));
        let clock = self.games.time.clock();
        let told = self.work(is_slow, move |hosted| hosted.tell(&watches, telling, clock)).await?;
        self.games.set_alarm(self.play, told.alarm);
        Ok(told)
    }

    async fn may_tell_seed(&mut self) -> Result<bool, Denial> {
        let today = self.games.today();
        let hosted = self.hosted()?;
        Ok(match Secrecy::of(&hosted.record, hosted.play().is_over(), today) {
            Secrecy::Kept => false,
            Secrecy::Over => true,
            Secrecy::KeptWhileRaced(seed) => {
                let ask = self.games.backend.query(None, move |store| Ok(is_still_raced(store, seed)));
                Box::pin(ask).await == Ok(false)
            }
        })
    }
}
