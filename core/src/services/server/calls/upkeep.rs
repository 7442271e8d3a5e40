//! What a server does that nobody asks for: taking on what is due, following the operator, and tidying up.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::reviewing::REVIEW_AT_LEAST_EVERY;
use crate::model::Millis;
use crate::ports::{Lane, PlayerId, StoreError};
use crate::services::server::denial::{Denial, about_play};
use crate::services::server::locking::lock;
use crate::services::server::news::News;
use crate::services::server::state::GameServer;

/// How many plays, and as many matches, are claimed at once. Other servers can take the rest meanwhile.
const MOST_CLAIMED_AT_ONCE: usize = 128;
/// How many such claims one call of `keep_up` makes at most.
const MOST_CLAIMS: usize = 64;
/// How often idle plays and players are dropped from memory, and abandoned plays are looked for.
const SWEEP_EVERY: Millis = Millis::seconds(60);
/// An idle play stays in memory if something falls due in it this soon.
const SOON: Millis = Millis::seconds(5 * 60);
/// How many times the store is told whom this server has seen, in the time for which a player may be away.
const SIGHTINGS_IN_AN_ABSENCE: u64 = 15;
const MOST_SIGHTINGS_AT_ONCE: usize = 1000;
/// The pause after each write that erases, so that erasing never keeps the disk busy.
const BETWEEN_ERASURES: Millis = Millis(3);

impl GameServer {
    /// Does what has fallen due in the store, and the server's chores. The host calls it a few times a second.
    pub async fn keep_up(self: &Arc<Self>) -> Result<(), Denial> {
        let result = self.follow_store().await;
        let clock = self.time.clock();
        let mut schedule = lock(&self.schedule);
        if result.is_err() {
            schedule.steady_since = clock;
        }
        let sweep_every = SWEEP_EVERY.min(self.limits.abandonment.unwrap_or(SWEEP_EVERY));
        if schedule.swept + sweep_every <= clock {
            schedule.swept = clock;
            drop(schedule);
            self.start_sweeping();
            self.start_erasing();
        }
        result
    }

    /// Tries a write, for a host that reports on its health, and sets the date by the store's clock.
    pub async fn check_store(self: &Arc<Self>) -> Result<(), Denial> {
        let games = Arc::clone(self);
        let check = self.backend.query(None, move |store| {
            store.check()?;
            Ok(games.time.follow(store)?)
        });
        let result = check.await;
        if result.is_err() {
            lock(&self.schedule).steady_since = self.time.clock();
        }
        result
    }

    async fn follow_store(self: &Arc<Self>) -> Result<(), Denial> {
        self.follow_player_changes().await?;
        self.report_sightings().await?;
        self.claim_what_is_due().await
    }

    async fn claim_what_is_due(self: &Arc<Self>) -> Result<(), Denial> {
        let date = self.time.now().date;
        for _ in 0..MOST_CLAIMS {
            let claim = self.backend.query(None, move |store| {
                Ok(store.claim_due(date, date + REVIEW_AT_LEAST_EVERY, MOST_CLAIMED_AT_ONCE)?)
            });
            let claimed = claim.await?;
            for play in &claimed.plays {
                self.wake_claimed(play);
            }
            for code in &claimed.match_codes {
                self.plan_review(code, Millis::ZERO);
            }
            if claimed.plays.len().max(claimed.match_codes.len()) < MOST_CLAIMED_AT_ONCE {
                break;
            }
        }
        Ok(())
    }

    /// Tells the store who has been here, so that no server takes them to have dropped out of a match.
    async fn report_sightings(&self) -> Result<(), Denial> {
        let now = self.time.now();
        let last_report = lock(&self.schedule).reported_sightings;
        if now.clock < last_report + Millis(self.limits.absence.0 / SIGHTINGS_IN_AN_ABSENCE) {
            return Ok(());
        }
        let seen = lock(&self.players).seen_since(last_report, now.clock);
        for some in seen.chunks(MOST_SIGHTINGS_AT_ONCE) {
            let sightings: Vec<(PlayerId, Millis)> =
                some.iter().map(|(player, ago)| (*player, now.date - *ago)).collect();
            self.backend.query(None, move |store| Ok(store.note_seen(&sightings)?)).await?;
        }
        lock(&self.schedule).reported_sightings = now.clock;
        Ok(())
    }

    /// Forgets what it knows of each player who has changed, as by a ban or a lost device, and closes their streams.
    pub(super) async fn follow_player_changes(self: &Arc<Self>) -> Result<(), Denial> {
        let games = Arc::clone(self);
        let follow = self.backend.query(None, move |store| {
            let latest_known = lock(&games.players).latest_change;
            let changes = store.player_changes(latest_known)?;
            if let Some(latest) = changes.last() {
                games.forget_players(&changes.iter().map(|change| change.player).collect(), latest.number);
            }
            Ok(())
        });
        follow.await
    }

    fn forget_players(&self, changed: &BTreeSet<PlayerId>, latest_change: i64) {
        let mut outlets = Vec::new();
        let mut players = lock(&self.players);
        players.latest_change = players.latest_change.max(latest_change);
        for player in changed {
            outlets.extend(players.disconnect(*player));
        }
        drop(players);

        self.slots.sift(|_, slot| {
            if changed.contains(&slot.seats.first) || slot.seats.guest.is_some_and(|guest| changed.contains(&guest)) {
                slot.must_reload = true;
                outlets.extend(std::mem::take(&mut slot.watches).iter().map(|watch| Arc::clone(&watch.outlet)));
            }
            true
        });
        // A client opens its stream again, and so learns how things now stand.
        for outlet in outlets {
            outlet.send(News::Closed(Denial::Interrupted));
        }
    }

    /// Drops from memory the plays and the players that have been idle for a while.
    fn start_sweeping(self: &Arc<Self>) {
        let games = Arc::clone(self);
        let sweep = move || {
            let clock = games.time.clock();
            let idle_since = clock - SWEEP_EVERY;
            // A player in a match is kept for as long as they may be away from it.
            lock(&games.players).forget_those_away_since(idle_since - games.limits.absence);
            let idle = games.slots.sift(|_, slot| {
                let is_due_soon = slot.alarm.is_some_and(|alarm| alarm <= clock + SOON);
                slot.last_used >= idle_since || is_due_soon || slot.is_waking || !slot.watches.is_empty()
            });
            games.backend.workers.run(Lane::Bulk, Box::new(move || drop(idle)));
        };
        self.backend.workers.run(Lane::Store, Box::new(sweep));
    }

    /// Discards the abandoned plays, if the operator has asked for that, and erases whatever has been discarded.
    fn start_erasing(self: &Arc<Self>) {
        let is_under_way = std::mem::replace(&mut lock(&self.schedule).is_erasing, true);
        if is_under_way {
            return;
        }
        let games = Arc::clone(self);
        self.backend.start(Millis::ZERO, async move {
            // What fails is tried again at the next sweep.
            let _ = games.discard_abandoned().await;
            let _ = games.erase_all().await;
            lock(&games.schedule).is_erasing = false;
        });
    }

    async fn discard_abandoned(&self) -> Result<(), Denial> {
        let Some(abandonment) = self.limits.abandonment else { return Ok(()) };
        let before = self.time.now().date - abandonment;
        loop {
            let discarded = self.backend.query(None, move |store| Ok(store.discard_abandoned(before)?)).await?;
            if discarded.is_empty() {
                return Ok(());
            }
            for play in discarded {
                self.slots.with(play, |slot| slot.must_reload = true);
                self.close_watches(play, &about_play(play, StoreError::Missing));
            }
        }
    }

    /// Erases all that has been deleted or discarded, in writes so small that no move waits long for one.
    pub(super) async fn erase_all(&self) -> Result<(), Denial> {
        // The work counts as that of a player who is never registered, so that one such write is made at a time.
        while self.backend.query(Some(PlayerId::LOCAL), |store| Ok(store.erase_some()?)).await? {
            self.backend.sleep(BETWEEN_ERASURES).await;
        }
        Ok(())
    }
}
