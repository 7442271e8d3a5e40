//! Moves matches on: the countdown, the deal, live standings, forfeits and the end.
//!
//! A match lives in the store alone. A review reads it, works out how it should now stand, and writes that back unless
//! another review has been first. So any server can review any match, at any time, and as often as it likes.

use std::sync::Arc;

use super::standings::update_standings;
use crate::model::Millis;
use crate::play::timed_run;
use crate::ports::{Lane, MatchRow, MatchWrite, NewRow, PlayerId, Record, ServerStore, Stage, StoreError};
use crate::services::saving;
use crate::services::server::denial::Denial;
use crate::services::server::hosted_match::{BotsRace, Edit, HostedMatch, Reviewed, Seating};
use crate::services::server::locking::lock;
use crate::services::server::queues::Queue;
use crate::services::server::requests::{Change, Request};
use crate::services::server::state::GameServer;
use crate::services::server::timekeeping::Moment;

const COUNTDOWN: Millis = Millis::seconds(3);
/// How long a match may go without a review. That is how late an absent player may be noticed.
pub(super) const REVIEW_AT_LEAST_EVERY: Millis = Millis::seconds(2);
/// How many times a review reads its match, while other reviews keep writing it first.
const MOST_READS: usize = 16;

impl GameServer {
    /// Has a match reviewed after a delay, unless that is planned for sooner.
    pub(super) fn plan_review(self: &Arc<Self>, code: &str, delay: Millis) {
        let at = self.time.clock() + delay;
        if !lock(&self.match_streams).plan_review(code, at) {
            return;
        }
        let games = Arc::downgrade(self);
        let code = code.to_owned();
        self.backend.start(delay, async move {
            let Some(games) = games.upgrade() else { return };
            let is_still_planned = lock(&games.match_streams).take_review(&code, at);
            if is_still_planned && games.review(&code, None, Edit::Nothing).await.is_err() {
                // Another server may make the next review, and find nothing to tell this one's streams of.
                let is_watched = lock(&games.match_streams).is_watched(&code);
                if is_watched {
                    games.plan_review(&code, REVIEW_AT_LEAST_EVERY);
                }
            }
        });
    }

    /// Reviews a match, for a player or for nobody, and tells its streams. It returns `None` if there is no such match.
    pub(super) async fn review(
        self: &Arc<Self>,
        code: &str,
        caller: Option<PlayerId>,
        edit: Edit,
    ) -> Result<Option<Reviewed>, Denial> {
        let mut permits = self.backend.wait_for_thread(caller, Lane::Store).await;
        permits.push(self.backend.queues.wait(Queue::Match(code.to_owned())).await);
        let games = Arc::clone(self);
        let code = code.to_owned();
        let review = self.backend.run(Lane::Store, permits, move |store, _| {
            let reviewed = games.review_in_store(store, &code, edit)?;
            games.follow_review(&code, reviewed.as_ref());
            Ok(reviewed)
        });
        review.await
    }

    /// Gives up a player's seat in a play. If that fails, the match's next review asks for it again.
    pub(super) async fn forfeit(self: &Arc<Self>, player: PlayerId, seating: Seating) {
        let leave = Request { seat: Some(seating.seat), ..Request::new(seating.play, Change::Leave) };
        let _ = self.change(player, leave).await;
    }

    /// Does what a review has left to do on this server.
    fn follow_review(self: &Arc<Self>, code: &str, reviewed: Option<&Reviewed>) {
        let date = self.time.now().date;
        lock(&self.match_streams).tell(code, reviewed, date);
        let Some(Reviewed { hosted, .. }) = reviewed else { return };
        if hosted.state.stage == Stage::CountingDown
            && let Some(end) = hosted.state.stage_ends
        {
            self.plan_review(code, (end - date).max(Millis(1)));
        }
        for (player, seating) in hosted.plays_to_give_up() {
            let games = Arc::clone(self);
            self.backend.start(Millis::ZERO, async move { games.forfeit(player, seating).await });
        }
        if let Some(race) = hosted.race_for_bot() {
            self.start_bots_race(code, hosted.host(), race);
        }
    }

    /// Starts a task in which a bot plays a race, unless this server has one for that race already.
    fn start_bots_race(self: &Arc<Self>, code: &str, host: Option<PlayerId>, race: BotsRace) {
        let code = code.to_owned();
        let round_began = race.round_began;
        let is_new = lock(&self.bot_races).insert((code.clone(), round_began));
        if !is_new {
            return;
        }
        let games = Arc::clone(self);
        self.backend.start(Millis::ZERO, async move {
            // If this fails, the match's next review asks for it again.
            let _ = games.let_bot_race(&code, host, race).await;
            lock(&games.bot_races).remove(&(code, round_began));
        });
    }

    /// Has a bot play a race's deal to its end, and gives the match its run. The work counts as the host's.
    async fn let_bot_race(self: &Arc<Self>, code: &str, host: Option<PlayerId>, race: BotsRace) -> Result<(), Denial> {
        let BotsRace { setup, skill, rivals_play, round_began } = race;
        let play_it = self.backend.run_for(host, Lane::Game, move |store, _| {
            let record = store.row(rivals_play)?.summary.record;
            Ok(timed_run(setup, record.seed, skill, record.deadline.unwrap_or_default()))
        });
        self.review(code, None, Edit::BotsRun(round_began, play_it.await?)).await?;
        Ok(())
    }

    fn review_in_store(
        &self,
        store: &mut dyn ServerStore,
        code: &str,
        mut edit: Edit,
    ) -> Result<Option<Reviewed>, Denial> {
        for _ in 0..MOST_READS {
            let Some(row) = store.read_match(code)? else { return Ok(None) };
            let mut hosted = HostedMatch::from_row(code, &row)?;
            let Some(write) = self.revise(store, &mut hosted, &row, &edit)? else {
                return Ok(Some(self.with_names(store, hosted, &row, row.revision)?));
            };
            match store.write_match(&write) {
                Ok(()) if write.state.is_none() => return Ok(None),
                // Only the store knows the numbers of the new plays, so the match is read again.
                Ok(()) if !write.new_plays.is_empty() => edit = Edit::Nothing,
                Ok(()) => return Ok(Some(self.with_names(store, hosted, &row, row.revision + 1)?)),
                Err(StoreError::Stale) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(Denial::Interrupted)
    }

    /// Brings a match up to date and edits it. If that changes it, it returns the write that would store the change.
    fn revise(
        &self,
        store: &mut dyn ServerStore,
        hosted: &mut HostedMatch,
        row: &MatchRow,
        edit: &Edit,
    ) -> Result<Option<MatchWrite>, Denial> {
        let now = self.time.now();
        let before = hosted.state.clone();
        if let Edit::BotsRun(round_began, run) = edit {
            hosted.take_bots_run(*round_began, run);
        }
        if hosted.state.stage == Stage::Playing {
            update_standings(store, hosted, now.date)?;
        }
        let leavers = self.follow_absences(store, hosted, row, now)?;
        let is_deserted = hosted.players().is_empty() && hosted.plays_to_give_up().is_empty();
        if is_deserted || (matches!(edit, Edit::Pair(..)) && has_absent_waiter(hosted)) {
            return Ok(Some(MatchWrite { code: hosted.code.clone(), revision: row.revision, ..MatchWrite::default() }));
        }

        let joiner = edit.apply(hosted, now.date)?;
        let new_plays = self.move_on(hosted, now);
        hosted.note_whether_alone(now.date);
        if hosted.state == before && joiner.is_none() {
            return Ok(None);
        }
        Ok(Some(MatchWrite { revision: row.revision, leavers, joiner, new_plays, ..write_of(hosted, now.date) }))
    }

    /// Begins a match's next stage if that is due. If it is a round, it returns the plays to store for it.
    fn move_on(&self, hosted: &mut HostedMatch, now: Moment) -> Vec<NewRow> {
        match hosted.state.stage {
            Stage::Gathering | Stage::Finished if hosted.is_ready() => {
                hosted.clear_last_round();
                hosted.begin_stage(Stage::CountingDown, Some(now.date + COUNTDOWN));
            }
            Stage::CountingDown if !hosted.is_ready() => hosted.begin_stage(Stage::Gathering, None),
            Stage::CountingDown => {
                let time_left = hosted.state.stage_ends.unwrap_or_default() - now.date;
                let has_date_gone_back = time_left > COUNTDOWN + COUNTDOWN;
                if time_left == Millis::ZERO || has_date_gone_back {
                    return self.deal_round(hosted, now);
                }
            }
            Stage::Gathering | Stage::Finished | Stage::Playing => {}
        }
        Vec::new()
    }

    /// Begins a round, and returns its plays.
    fn deal_round(&self, hosted: &mut HostedMatch, now: Moment) -> Vec<NewRow> {
        let seed = lock(&self.entropy).seed();
        let records = hosted.records_of_round(seed, self.limits.match_time);
        let plays: Vec<NewRow> = records.into_iter().map(|record| self.new_row(record, None, now)).collect();
        let records: Vec<&Record> = plays.iter().map(|play| &play.record).collect();
        hosted.begin_round(&records, now.date);
        plays
    }

    /// Adds its members' names to a match. A player who has been deleted has an empty one.
    fn with_names(
        &self,
        store: &dyn ServerStore,
        hosted: HostedMatch,
        row: &MatchRow,
        revision: u64,
    ) -> Result<Reviewed, StoreError> {
        let mut names = Vec::new();
        for member in &hosted.state.members {
            let membership = row.members.iter().find(|membership| Some(membership.player) == member.player());
            names.push(match (membership, member.player()) {
                (Some(membership), _) => membership.name.clone(),
                (None, Some(player)) => store.account(player)?.map(|account| account.name).unwrap_or_default(),
                (None, None) => String::new(),
            });
        }
        Ok(Reviewed { hosted, revision, names, absence: self.limits.absence })
    }
}

/// Returns the write that stores a match as it stands at a date. The caller adds who has come and gone.
pub(super) fn write_of(hosted: &HostedMatch, date: Millis) -> MatchWrite {
    let next_review = date + REVIEW_AT_LEAST_EVERY;
    MatchWrite {
        code: hosted.code.clone(),
        state: Some(hosted.state_as_text()),
        due: hosted.state.stage_ends.map_or(next_review, |end| end.min(next_review)),
        date,
        listing: hosted.listing(),
        queue: hosted.state.is_waiting.then(|| saving::table(&hosted.setup)),
        ..MatchWrite::default()
    }
}

/// Returns whether a quick match's one player is away, so that whoever was paired with them might wait for nothing.
fn has_absent_waiter(hosted: &HostedMatch) -> bool {
    hosted.state.is_waiting && hosted.state.members.iter().any(|member| member.away_since.is_some())
}
