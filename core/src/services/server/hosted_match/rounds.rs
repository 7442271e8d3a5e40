//! A match's rounds: what they play, getting ready for one, and how each begins and ends.

use super::state::{HostedMatch, Member, MembersOutcome};
use crate::games::Skill;
use crate::model::{Millis, Outcome, Seed, Setup};
use crate::play::{Knowledge, log};
use crate::ports::{PlayerId, Record, SaveId, Stage, Terms};
use crate::services::saving;
use crate::services::server::denial::Denial;

const FEWEST_PLAYERS: usize = 2;

/// A race that a bot has yet to play.
pub(in crate::services::server) struct BotsRace {
    pub(in crate::services::server) setup: Setup,
    pub(in crate::services::server) skill: Skill,
    /// A rival's play, which has the race's seed and its deadline.
    pub(in crate::services::server) rivals_play: SaveId,
    pub(in crate::services::server) round_began: Millis,
}

/// Denies a setup that cannot be played as a match.
pub(in crate::services::server) fn ensure_matches(setup: &Setup) -> Result<(), Denial> {
    if setup.mode().has_matches() {
        return Ok(());
    }
    Err(Denial::Invalid(format!("{} {} cannot be played as a match", setup.game(), setup.mode().name)))
}

impl HostedMatch {
    /// Changes what the next round plays. Everyone must then say again that they are ready.
    pub(in crate::services::server) fn change_setup(&mut self, setup: &Setup) -> Result<(), Denial> {
        if *setup == self.setup {
            return Ok(());
        }
        ensure_matches(setup)?;
        if !self.is_between_rounds() || self.state.is_waiting {
            return Err(Denial::NotNow("what a match plays can be changed only between its rounds"));
        }
        if self.players().len() > setup.mode().seats_in_a_match() {
            return Err(Denial::NotNow("that mode has too few seats for everyone in the match"));
        }
        if !self.staying().all(|member| knows(member, setup)) {
            return Err(Denial::NotNow(
                "somebody in the match has an older Huebox, which lacks that mode or its rules",
            ));
        }
        self.setup = setup.clone();
        self.state.header = log::header_line(setup, Seed(0));
        self.clear_last_round();
        self.ask_everyone_again();
        Ok(())
    }

    /// Says whether a player is ready, unless a round is being played.
    pub(in crate::services::server) fn set_ready(&mut self, player: PlayerId, is_ready: bool) {
        if self.state.stage != Stage::Playing
            && self.has_member(player)
            && let Some(member) = self.member_mut(player)
        {
            member.is_ready = is_ready;
        }
    }

    /// Returns whether enough members are there for a round, and all of them are ready.
    pub(in crate::services::server) fn is_ready(&self) -> bool {
        self.staying().count() >= FEWEST_PLAYERS && self.staying().all(|member| member.is_ready)
    }

    pub(in crate::services::server) fn begin_stage(&mut self, stage: Stage, ends: Option<Millis>) {
        self.state.stage = stage;
        self.state.stage_ends = ends;
    }

    /// Drops the last round's results, and those who have left since it began.
    pub(in crate::services::server) fn clear_last_round(&mut self) {
        self.state.members.retain(|member| !member.has_left);
        for member in &mut self.state.members {
            member.round_seat = None;
            member.spectator_code = None;
            member.outcome = None;
            member.forfeit = None;
        }
        self.begin_stage(Stage::Gathering, None);
    }

    /// Returns the records of a round's plays, all on one seed: one for each player who races, or one for both seats.
    ///
    /// The round has the time that suits its mode, but no more than `longest`.
    pub(in crate::services::server) fn records_of_round(&self, seed: Seed, longest: Millis) -> Vec<Record> {
        let time_allowed = self.setup.game().match_time(&self.setup).map_or(longest, |time| time.min(longest));
        let mut records = Vec::new();
        for members in self.state.members.chunks(usize::from(self.setup.mode().seats)) {
            // A bot is always the last member, so it has a chunk to itself only in a race.
            let Some(player) = members[0].player() else { continue };
            let second = members.get(1);
            let rival = second.and_then(|member| member.bot.as_ref()).map(|bot| bot.skill);
            records.push(Record {
                player,
                guest: second.and_then(Member::player),
                terms: Terms::Match,
                deadline: Some(time_allowed),
                ..saving::record_of_deal(&self.setup, seed, rival)
            });
        }
        records
    }

    /// Begins a round at a date, and seats each member in order in the plays that have these records.
    pub(in crate::services::server) fn begin_round(&mut self, records: &[&Record], date: Millis) {
        let is_a_race = !self.is_head_to_head();
        for (round_seat, member) in self.state.members.iter_mut().enumerate() {
            member.round_seat = Some(round_seat);
            if is_a_race {
                member.spectator_code = records.get(round_seat).and_then(|record| record.code.clone());
            }
        }
        self.ask_everyone_again();
        self.state.round_began = date;
        let time_allowed = records.first().and_then(|record| record.deadline).unwrap_or_default();
        self.begin_stage(Stage::Playing, Some(date + time_allowed));
    }

    /// Ends the round once every play is over, and counts it in the series.
    pub(in crate::services::server) fn finish_round_if_over(&mut self) {
        if self.state.members.iter().any(Member::is_playing) {
            return;
        }
        for winner in self.winners() {
            self.state.members[winner].wins += 1;
        }
        for bot in self.state.members.iter_mut().filter_map(|member| member.bot.as_mut()) {
            bot.run.clear();
        }
        self.state.rounds_played += 1;
        self.begin_stage(Stage::Finished, None);
    }

    /// Returns the race that is on, if a bot is in it and has not played it yet.
    pub(in crate::services::server) fn race_for_bot(&self) -> Option<BotsRace> {
        let bot = self.state.members.last()?.bot.as_ref().filter(|bot| bot.run.is_empty())?;
        let rivals_play =
            *self.plays.first().filter(|_| self.state.stage == Stage::Playing && !self.is_head_to_head())?;
        Some(BotsRace { setup: self.setup.clone(), skill: bot.skill, rivals_play, round_began: self.state.round_began })
    }

    /// Takes how a bot stood through the race that began at a date, unless that race is no longer on.
    pub(in crate::services::server) fn take_bots_run(&mut self, round_began: Millis, run: &[Outcome]) {
        if self.race_for_bot().is_some_and(|race| race.round_began == round_began)
            && let Some(bot) = self.state.members.last_mut().and_then(|member| member.bot.as_mut())
        {
            bot.run = run.iter().copied().map(MembersOutcome).collect();
        }
    }

    /// Brings a racing bot's standing up to a date. Once every player has finished, nobody is kept waiting for it.
    pub(in crate::services::server) fn follow_bots_run(&mut self, date: Millis) {
        let is_anyone_playing = self.state.members.iter().any(|member| member.bot.is_none() && member.is_playing());
        let time = if is_anyone_playing { date - self.state.round_began } else { Millis(u64::MAX) };
        let Some(member) = self.state.members.last_mut() else { return };
        let Some(bot) = &member.bot else { return };
        let Some(MembersOutcome(reached)) = bot.run.iter().rfind(|outcome| outcome.0.time <= time).copied() else {
            return;
        };
        member.outcome = Some(MembersOutcome::to_show(reached));
    }

    /// Has every player say again whether they are ready. A bot always is.
    fn ask_everyone_again(&mut self) {
        for member in &mut self.state.members {
            member.is_ready = member.bot.is_some();
        }
    }
}

impl MembersOutcome {
    /// Leaves the time out of a play that is going, since that would make news of every review.
    pub(in crate::services::server) fn to_show(outcome: Outcome) -> Self {
        if outcome.status.is_over() { Self(outcome) } else { Self(Outcome { time: Millis::ZERO, ..outcome }) }
    }
}

fn knows(member: &Member, setup: &Setup) -> bool {
    let known = member.knows.as_ref().and_then(|text| text.parse().ok());
    member.bot.is_some() || known.unwrap_or_else(Knowledge::of_first_release).covers(setup)
}
