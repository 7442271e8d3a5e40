//! Who is in a match: joining, leaving, its host, and the bot that a player who is alone is offered.

use super::state::{Bot, HostedMatch, Member};
use crate::games::{Seat, Skill};
use crate::model::Millis;
use crate::play::Knowledge;
use crate::ports::{Forfeit, MatchListing, PlayerId, SaveId, Stage};
use crate::services::server::denial::Denial;

const ALONE_BEFORE_A_BOT: Millis = Millis::seconds(15);
/// A host who has yet to start may be away this many times as long as anyone else, since to send the invitation from a
/// phone is to leave the game.
const ABSENCES_OF_AN_INVITING_HOST: u64 = 10;

/// One seat in one play.
#[derive(Clone, Copy)]
pub(in crate::services::server) struct Seating {
    pub(in crate::services::server) play: SaveId,
    pub(in crate::services::server) seat: Seat,
}

impl HostedMatch {
    /// Returns the members who have not left, with any bot.
    pub(super) fn staying(&self) -> impl Iterator<Item = &Member> {
        self.state.members.iter().filter(|member| !member.has_left)
    }

    /// Returns the players who have not left. The first is the host.
    pub(in crate::services::server) fn players(&self) -> Vec<PlayerId> {
        self.staying().filter_map(Member::player).collect()
    }

    pub(in crate::services::server) fn has_member(&self, player: PlayerId) -> bool {
        self.staying().any(|member| member.player() == Some(player))
    }

    pub(in crate::services::server) fn host(&self) -> Option<PlayerId> {
        self.staying().find_map(Member::player)
    }

    /// Returns a player's entry, which they may still have after they have left.
    pub(in crate::services::server) fn member(&self, player: PlayerId) -> Option<&Member> {
        self.state.members.iter().find(|member| member.player() == Some(player))
    }

    pub(in crate::services::server) fn member_mut(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.state.members.iter_mut().find(|member| member.player() == Some(player))
    }

    /// Returns where a member plays in this round, or played in the last. A bot in a race has no stored play.
    pub(in crate::services::server) fn seating_of(&self, member: &Member) -> Option<Seating> {
        let round_seat = member.round_seat?;
        let seats = usize::from(self.setup.mode().seats);
        Some(Seating { play: *self.plays.get(round_seat / seats)?, seat: Seat((round_seat % seats) as u8) })
    }

    /// Returns each player who has walked out, and whose play has yet to be given up for them.
    pub(in crate::services::server) fn plays_to_give_up(&self) -> Vec<(PlayerId, Seating)> {
        let leavers = self.state.members.iter().filter(|member| member.has_walked_out() && member.is_playing());
        leavers.filter_map(|member| Some((member.player()?, self.seating_of(member)?))).collect()
    }

    /// Returns how long a player may be away before they are taken out. `absence` is the server's limit.
    pub(in crate::services::server) fn absence_allowed(&self, player: PlayerId, absence: Millis) -> Millis {
        let is_inviting = self.state.stage == Stage::Gathering && !self.state.is_quick && self.host() == Some(player);
        if is_inviting { Millis(absence.0 * ABSENCES_OF_AN_INVITING_HOST) } else { absence }
    }

    /// Adds a player, unless the match has started or is full. One who was in the round may come back at any time.
    pub(in crate::services::server) fn add_player(
        &mut self,
        player: PlayerId,
        known: &Knowledge,
    ) -> Result<(), Denial> {
        let knows = Some(known.to_string());
        if let Some(member) = self.member_mut(player) {
            member.has_left = false;
            member.knows = knows;
            return Ok(());
        }
        if !self.is_between_rounds() {
            return Err(Denial::NotNow("that match has started"));
        }
        if self.players().len() >= self.setup.mode().seats_in_a_match() {
            return Err(Denial::NotNow("that match is full"));
        }
        self.make_way_for_newcomer();
        self.state.members.push(Member { player: Some(player.0), knows, ..Member::default() });
        Ok(())
    }

    /// Returns how long it is until a bot can be added, if the match has only one member.
    pub(super) fn bot_offered_in(&self, date: Millis) -> Option<Millis> {
        Some(self.state.alone_since? + ALONE_BEFORE_A_BOT - date)
    }

    /// Adds a bot, if one is on offer. To ask again changes nothing.
    pub(in crate::services::server) fn add_bot(&mut self, skill: Skill, date: Millis) -> Result<(), Denial> {
        if self.state.members.iter().any(|member| member.bot.is_some()) {
            return Ok(());
        }
        if self.bot_offered_in(date) != Some(Millis::ZERO) {
            return Err(Denial::NotNow("a bot is offered only to a player who has been alone in a match for 15 s"));
        }
        self.make_way_for_newcomer();
        let bot = Some(Bot { skill, run: Vec::new() });
        self.state.members.push(Member { bot, is_ready: true, ..Member::default() });
        Ok(())
    }

    /// Drops any bot, and those who have left. A player who is then alone begins a new series.
    fn make_way_for_newcomer(&mut self) {
        self.state.members.retain(|member| !member.has_left && member.bot.is_none());
        if let [only_player] = &mut self.state.members[..] {
            only_player.wins = 0;
            self.state.is_waiting = false;
            self.state.rounds_played = 0;
            self.clear_last_round();
        }
    }

    /// Notes that a player has gone, and how. They stay listed while they have a result to show.
    pub(in crate::services::server) fn dismiss(&mut self, player: PlayerId, how: Forfeit) {
        if let Some(member) = self.member_mut(player) {
            member.has_left = true;
            member.is_ready = false;
            member.away_since = None;
            if member.is_playing() {
                member.forfeit = Some(how);
            }
        }
        self.state.members.retain(|member| !member.has_left || member.round_seat.is_some());
    }

    /// Keeps track of how long the match has had one member.
    pub(in crate::services::server) fn note_whether_alone(&mut self, date: Millis) {
        if self.is_between_rounds() && self.staying().count() == 1 {
            self.state.alone_since.get_or_insert(date);
        } else {
            self.state.alone_since = None;
        }
    }

    /// Returns how it is listed among the open matches, if a stranger could join it now and find its host there.
    pub(in crate::services::server) fn listing(&self) -> Option<MatchListing> {
        let is_host_there = self.member(self.host()?)?.away_since.is_none();
        let has_a_seat = self.is_between_rounds() && self.players().len() < self.setup.mode().seats_in_a_match();
        let is_listed = (self.state.is_open || self.state.is_waiting) && has_a_seat && is_host_there;
        is_listed.then(|| MatchListing { game: self.setup.game().info().name, since: self.state.made })
    }
}
