//! What each player is told of a match, and whose plays they may watch.

use super::state::{HostedMatch, Member};
use crate::model::Millis;
use crate::ports::{Entrant, Lobby, OpenMatch, PlayerId};

/// A client of the first release cannot tell a bot from a player but by this name.
const NAME_OF_A_BOT: &str = "Huebox bot";

/// A match as a review has left it.
pub(in crate::services::server) struct Reviewed {
    pub(in crate::services::server) hosted: HostedMatch,
    pub(in crate::services::server) revision: u64,
    /// The names of its members, in order. A bot's is empty.
    pub(in crate::services::server) names: Vec<String>,
    /// The server's limit on how long a player may be away.
    pub(in crate::services::server) absence: Millis,
}

impl Reviewed {
    /// Returns the match as one of its players sees it.
    pub(in crate::services::server) fn lobby_for(&self, player: PlayerId, date: Millis) -> Lobby {
        let hosted = &self.hosted;
        let state = &hosted.state;
        let named = state.members.iter().zip(&self.names);
        Lobby {
            code: hosted.code.clone(),
            setup: hosted.setup.clone(),
            stage: state.stage,
            time_left: state.stage_ends.map(|end| end - date),
            entrants: named.map(|(member, name)| self.entrant_for(player, member, name, date)).collect(),
            play: hosted.member(player).and_then(|own| hosted.seating_of(own)).map(|seating| seating.play),
            is_open: state.is_open,
            is_quick: state.is_quick,
            rounds_played: state.rounds_played,
            bot_offered_in: hosted.bot_offered_in(date),
        }
    }

    fn entrant_for(&self, player: PlayerId, member: &Member, name: &str, date: Millis) -> Entrant {
        let hosted = &self.hosted;
        let away = member.player().zip(member.away_since);
        Entrant {
            name: if member.bot.is_some() { NAME_OF_A_BOT } else { name }.to_owned(),
            is_you: member.player() == Some(player),
            is_ready: member.is_ready,
            has_left: member.has_left,
            outcome: member.outcome.map(|outcome| outcome.0),
            place: hosted.place_of(member),
            is_host: member.player() == hosted.host(),
            is_bot: member.bot.is_some(),
            wins: member.wins,
            time_to_return: away.map(|(absent, since)| since + hosted.absence_allowed(absent, self.absence) - date),
            forfeit: member.forfeit,
            spectator_code: hosted.code_to_watch(player, member).cloned(),
        }
    }
}

impl HostedMatch {
    /// Returns its row in the list of open matches.
    pub(in crate::services::server) fn as_open_match(&self, hosts_name: String) -> OpenMatch {
        OpenMatch {
            code: self.code.clone(),
            setup: self.setup.clone(),
            host: hosts_name,
            players: self.players().len() as u8,
            seats: self.setup.mode().seats_in_a_match() as u8,
        }
    }

    /// Returns whether a player may watch the play in this race that has a spectator code.
    pub(in crate::services::server) fn lets_watch(&self, player: PlayerId, code: &str) -> bool {
        self.state.members.iter().any(|racer| self.code_to_watch(player, racer).is_some_and(|known| known == code))
    }

    /// Returns the code of a racer's play, if it is going and a player may watch it.
    ///
    /// They must have finished. Where a board gives answers away, there must also be nobody left to pass them on to.
    fn code_to_watch<'a>(&self, player: PlayerId, racer: &'a Member) -> Option<&'a String> {
        let has_finished = self.has_member(player) && !self.member(player)?.is_playing();
        let still_playing = self.state.members.iter().filter(|member| member.is_playing()).count();
        let could_help_another = self.setup.mode().has_hidden_answers && still_playing > 1;
        racer.spectator_code.as_ref().filter(|_| has_finished && racer.is_playing() && !could_help_another)
    }
}
