//! Moves matches on by themselves: the countdown, the deal, live standings, forfeits and the end.

use crate::model::{Millis, Outcome};
use crate::play::Play;
use crate::ports::{PlayerId, Record, Stage, Terms};
use crate::services::saving;
use crate::services::server::denial::{Denial, not_in_a_match};
use crate::services::server::hosted_match::{HostedMatch, Seating};
use crate::services::server::news::News;
use crate::services::server::requests::{Change, Request};
use crate::services::server::state::GameServer;

const COUNTDOWN: Millis = Millis::seconds(3);
/// How often every match is reviewed, and so how often standings are sent out if they have changed.
const REVIEW_EVERY: Millis = Millis(200);

impl GameServer {
    pub(super) fn review_all_matches(&mut self) {
        self.next_review = self.clock.now() + REVIEW_EVERY;
        let codes: Vec<String> = self.matches.keys().cloned().collect();
        for code in codes {
            self.review_match(&code);
        }
    }

    /// Moves a match on, and tells its members of any change. A match that everyone has left is dropped.
    pub(super) fn review_match(&mut self, code: &str) {
        self.dismiss_absent_members(code);
        // It is taken out of the map meanwhile, so that both it and the rest of the server can be changed.
        let Some(mut hosted) = self.matches.remove(code) else { return };
        self.move_on(&mut hosted);
        // One who has left stays listed while they have a result to show.
        hosted.members.retain(|member| !member.entrant.has_left || member.seating.is_some());
        if let Some(end) = hosted.stage_ends
            && end > self.clock.now()
        {
            self.next_review = self.next_review.min(end);
        }
        self.tell_members(&mut hosted);
        if hosted.staying().count() > 0 {
            self.matches.insert(code.to_owned(), hosted);
        }
    }

    fn dismiss_absent_members(&mut self, code: &str) {
        let Some(hosted) = self.matches.get(code) else { return };
        let cutoff = self.clock.now() - self.limits.absence;
        let players = hosted.staying().map(|member| member.player);
        let absent: Vec<PlayerId> = players.filter(|player| self.players.is_away_since(*player, cutoff)).collect();
        for player in absent {
            self.dismiss(code, player);
        }
    }

    /// Takes a player out of a match, ends their streams of it, and forfeits their play if it is going.
    pub(super) fn dismiss(&mut self, code: &str, player: PlayerId) {
        if let Ok(presence) = self.players.get(player) {
            presence.match_code = None;
        }
        let Some(hosted) = self.matches.get_mut(code) else { return };
        hosted.has_news = true;
        let Some(member) = hosted.member(player) else { return };
        member.entrant.has_left = true;
        member.entrant.is_ready = false;
        for id in member.watches.drain(..) {
            self.news.push((id, News::Closed(not_in_a_match())));
        }

        let Some(Seating { play, seat }) = member.seating else { return };
        let leave = Request { play, seat: Some(seat), action_id: None, change: Change::Leave };
        let was_over_already = match self.change(player, leave) {
            Ok(answer) => answer.refusal.is_some(),
            // The play cannot be loaded, and its deadline will end it.
            Err(_) => false,
        };
        if let Some(hosted) = self.matches.get_mut(code)
            && let Some(member) = hosted.member(player)
        {
            member.has_forfeited = !was_over_already;
        }
    }

    /// Begins a match's next stage if that is due. While it is being played, it updates the standings.
    fn move_on(&mut self, hosted: &mut HostedMatch) {
        let now = self.clock.now();
        match hosted.stage {
            Stage::Gathering | Stage::Finished => {
                if hosted.is_ready() {
                    hosted.clear_last_round();
                    hosted.begin_stage(Stage::CountingDown, Some(now + COUNTDOWN));
                }
            }
            Stage::CountingDown => {
                if !hosted.is_ready() {
                    hosted.begin_stage(Stage::Gathering, None);
                } else if hosted.stage_ends.is_none_or(|end| end <= now) {
                    // If the store fails, the next review tries again.
                    let _ = self.deal(hosted);
                }
            }
            Stage::Playing => self.update_standings(hosted),
        }
    }

    /// Starts a round's plays, all on one seed: one for each racer, or one that both players share.
    fn deal(&mut self, hosted: &mut HostedMatch) -> Result<(), Denial> {
        hosted.drop_those_who_left();
        let play = Play::new(hosted.setup.clone(), self.entropy.seed());
        let time_allowed = self.limits.match_time;
        let mut seatings = Vec::new();
        for players in hosted.members.chunks(usize::from(hosted.setup.mode().seats)) {
            let record = Record {
                player: players[0].player,
                guest: players.get(1).map(|member| member.player),
                terms: Terms::Match,
                deadline: Some(time_allowed),
                ..saving::record(&play, None)
            };
            let save = self.add_play(play.clone(), record)?;
            for seat in play.seats() {
                seatings.push(Seating { play: save, seat });
            }
        }
        // Nobody is seated until every play is stored.
        for (member, seating) in hosted.members.iter_mut().zip(seatings) {
            member.seating = Some(seating);
            member.entrant.is_ready = false;
        }
        hosted.begin_stage(Stage::Playing, Some(self.clock.now() + time_allowed));
        self.update_standings(hosted);
        Ok(())
    }

    /// Brings each member's outcome and place up to date, and finishes the round once every play is over.
    fn update_standings(&mut self, hosted: &mut HostedMatch) {
        let mut has_changed = false;
        for member in &mut hosted.members {
            if let Some(seating) = member.seating
                && let Ok(outcome) = self.outcome_to_show(seating)
                && member.entrant.outcome != Some(outcome)
            {
                member.entrant.outcome = Some(outcome);
                has_changed = true;
            }
        }
        if has_changed {
            hosted.has_news = true;
            hosted.place_members();
        }
        if hosted.is_every_play_over() {
            hosted.begin_stage(Stage::Finished, None);
        }
    }

    fn outcome_to_show(&mut self, seating: Seating) -> Result<Outcome, Denial> {
        let mut outcome = self.load(seating.play)?.live.play.outcome(seating.seat);
        if !outcome.status.is_over() {
            // The time of a play that is going would make news of every review.
            outcome.time = Millis::ZERO;
        }
        Ok(outcome)
    }

    fn tell_members(&mut self, hosted: &mut HostedMatch) {
        for member in &mut hosted.members {
            member.watches.retain(|id| self.watches.contains_key(id));
        }
        if !hosted.has_news {
            return;
        }
        hosted.has_news = false;
        let now = self.clock.now();
        for member in &hosted.members {
            for id in &member.watches {
                self.news.push((*id, News::Match(hosted.lobby_for(member.player, now))));
            }
        }
    }
}
