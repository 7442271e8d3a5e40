//! Moves matches on: the countdown, the deal, live standings, forfeits and the end.
//!
//! A match lives in the store alone. A review reads it, works out how it should now stand, and writes that back unless
//! another review has been first. So any server can review any match, at any time, and as often as it likes.

use std::sync::Arc;

use crate::games::Seat;
use crate::model::{Millis, Outcome, Status};
use crate::play::Knowledge;
use crate::ports::{Lane, MatchRow, MatchWrite, NewRow, PlayerId, Record, ServerStore, Stage, StoreError, Terms};
use crate::services::saving;
use crate::services::server::denial::{Denial, ensure_known};
use crate::services::server::hosted_match::{HostedMatch, MembersOutcome, Seating};
use crate::services::server::hosted_play::outcome_from_text;
use crate::services::server::locking::lock;
use crate::services::server::match_streams::Reviewed;
use crate::services::server::queues::Queue;
use crate::services::server::requests::{Change, Request};
use crate::services::server::state::GameServer;
use crate::services::server::timekeeping::Moment;

const COUNTDOWN: Millis = Millis::seconds(3);
/// How long a match may go without a review. That is how late an absent player may be noticed.
pub(super) const REVIEW_AT_LEAST_EVERY: Millis = Millis::seconds(2);
/// How many times a review reads its match, while other reviews keep writing it first.
const MOST_READS: usize = 16;

/// What a player changes in a match, as part of a review.
pub(super) enum Edit {
    Nothing,
    Join(PlayerId, Knowledge),
    SetReady(PlayerId, bool),
}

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
        for (player, seating) in hosted.forfeits() {
            let games = Arc::clone(self);
            self.backend.start(Millis::ZERO, async move { games.forfeit(player, seating).await });
        }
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
                return Ok(Some(with_names(store, hosted, &row, row.revision)?));
            };
            match store.write_match(&write) {
                Ok(()) if write.state.is_none() => return Ok(None),
                // Only the store knows the numbers of the new plays, so the match is read again.
                Ok(()) if !write.new_plays.is_empty() => edit = Edit::Nothing,
                Ok(()) => return Ok(Some(with_names(store, hosted, &row, row.revision + 1)?)),
                Err(StoreError::Stale) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Err(Denial::Interrupted)
    }

    /// Brings a match up to date and edits it. If that changes it, it returns the write that would store the change.
    fn revise(
        &self,
        store: &dyn ServerStore,
        hosted: &mut HostedMatch,
        row: &MatchRow,
        edit: &Edit,
    ) -> Result<Option<MatchWrite>, Denial> {
        let now = self.time.now();
        let before = hosted.state.clone();
        let mut write =
            MatchWrite { code: hosted.code.clone(), revision: row.revision, date: now.date, ..MatchWrite::default() };

        if hosted.state.stage == Stage::Playing {
            update_standings(store, hosted)?;
        }
        let players = hosted.staying().map(|member| member.player());
        write.leavers = players.filter(|player| self.has_gone(*player, row, now)).collect();
        for leaver in &write.leavers {
            hosted.dismiss(*leaver);
        }
        if hosted.staying().count() == 0 && hosted.forfeits().is_empty() {
            return Ok(Some(write));
        }

        match edit {
            Edit::Nothing => {}
            Edit::SetReady(player, is_ready) => hosted.set_ready(*player, *is_ready),
            Edit::Join(player, known) => {
                ensure_known(known, &hosted.setup)?;
                if !hosted.has_member(*player) {
                    hosted.add_member(*player)?;
                    write.joiner = Some(*player);
                }
            }
        }
        write.new_plays = self.move_on(hosted, now);

        if hosted.state == before && write.joiner.is_none() {
            return Ok(None);
        }
        write.state = Some(hosted.state_as_text());
        let next_review = now.date + REVIEW_AT_LEAST_EVERY;
        write.due = hosted.state.stage_ends.map_or(next_review, |end| end.min(next_review));
        Ok(Some(write))
    }

    /// Returns whether a member has left the match, or has been seen by no server for too long.
    fn has_gone(&self, player: PlayerId, row: &MatchRow, now: Moment) -> bool {
        let Some(membership) = row.members.iter().find(|member| member.player == player) else { return true };
        let absence = self.limits.absence;
        let could_have_come = lock(&self.schedule).steady_since + absence < now.clock;
        let is_away_here = lock(&self.players).is_away_since(player, now.clock - absence);
        could_have_come && is_away_here && membership.seen + absence < now.date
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

    /// Begins a round, and returns its plays, all on one seed: one for each racer, or one that both players share.
    fn deal_round(&self, hosted: &mut HostedMatch, now: Moment) -> Vec<NewRow> {
        let seed = lock(&self.entropy).seed();
        let time_allowed = self.limits.match_time;
        let mut plays = Vec::new();
        for players in hosted.state.members.chunks(usize::from(hosted.setup.mode().seats)) {
            let record = Record {
                player: players[0].player(),
                guest: players.get(1).map(|member| member.player()),
                terms: Terms::Match,
                deadline: Some(time_allowed),
                ..saving::record_of_deal(&hosted.setup, seed, None)
            };
            plays.push(self.new_row(record, None, now));
        }
        hosted.seat_members();
        hosted.begin_stage(Stage::Playing, Some(now.date + time_allowed));
        plays
    }
}

/// Brings each member's outcome up to date, and finishes the round once every play is over.
fn update_standings(store: &dyn ServerStore, hosted: &mut HostedMatch) -> Result<(), StoreError> {
    for index in 0..hosted.state.members.len() {
        let member = &hosted.state.members[index];
        if member.is_playing()
            && let Some(seating) = hosted.seating_of(member)
        {
            let last_known = member.outcome.map(|outcome| outcome.0).unwrap_or_default();
            hosted.state.members[index].outcome = Some(MembersOutcome(outcome_to_show(store, seating, last_known)?));
        }
    }
    if !hosted.state.members.iter().any(|member| member.is_playing()) {
        hosted.begin_stage(Stage::Finished, None);
    }
    Ok(())
}

fn outcome_to_show(store: &dyn ServerStore, seating: Seating, last_known: Outcome) -> Result<Outcome, StoreError> {
    let row = match store.row(seating.play) {
        // Its player has been deleted.
        Err(StoreError::Missing) => return Ok(Outcome { status: Status::Ended, ..last_known }),
        row => row?,
    };
    let mut outcome = match seating.seat {
        Seat::FIRST => row.summary.progress.outcome,
        _ => row.guest_outcome.as_deref().and_then(outcome_from_text).unwrap_or(last_known),
    };
    if !outcome.status.is_over() {
        // The time of a play that is going would make news of every review.
        outcome.time = Millis::ZERO;
    }
    Ok(outcome)
}

/// Adds its members' names to a match. A player who has been deleted has an empty one.
fn with_names(
    store: &dyn ServerStore,
    hosted: HostedMatch,
    row: &MatchRow,
    revision: u64,
) -> Result<Reviewed, StoreError> {
    let mut names = Vec::new();
    for member in &hosted.state.members {
        names.push(match row.members.iter().find(|membership| membership.player == member.player()) {
            Some(membership) => membership.name.clone(),
            None => store.account(member.player())?.map(|account| account.name).unwrap_or_default(),
        });
    }
    Ok(Reviewed { hosted, revision, names })
}
