//! Translates what a player knows of a match.

use huebox_core::ports::{Entrant, Forfeit, Lobby, OpenMatch, Stage};

use super::codec::{Wire, encode_or_unspecified, field, required};
use super::malformed::{Decoded, Malformed};
use crate::proto as pb;

impl Wire for Lobby {
    type Proto = pb::Match;

    fn encode(&self) -> pb::Match {
        pb::Match {
            code: self.code.clone(),
            setup: Some(self.setup.encode()),
            stage: self.stage.encode(),
            time_left_ms: self.time_left.encode(),
            entrants: self.entrants.encode(),
            play_id: self.play.encode(),
            is_open: self.is_open,
            is_quick: self.is_quick,
            rounds_played: self.rounds_played,
            bot_offered_in_ms: self.bot_offered_in.encode(),
        }
    }

    fn decode(proto: pb::Match) -> Decoded<Self> {
        let mut lobby = Self::default();
        lobby.code = proto.code;
        lobby.setup = required("setup", proto.setup)?;
        lobby.stage = field("stage", proto.stage)?;
        lobby.time_left = field("time_left_ms", proto.time_left_ms)?;
        lobby.entrants = field("entrants", proto.entrants)?;
        lobby.play = field("play_id", proto.play_id)?;
        lobby.is_open = proto.is_open;
        lobby.is_quick = proto.is_quick;
        lobby.rounds_played = proto.rounds_played;
        lobby.bot_offered_in = field("bot_offered_in_ms", proto.bot_offered_in_ms)?;
        Ok(lobby)
    }
}

impl Wire for Entrant {
    type Proto = pb::Entrant;

    fn encode(&self) -> pb::Entrant {
        pb::Entrant {
            name: self.name.clone(),
            is_you: self.is_you,
            is_ready: self.is_ready,
            has_left: self.has_left,
            outcome: self.outcome.encode(),
            place: self.place.encode(),
            is_host: self.is_host,
            is_bot: self.is_bot,
            wins: self.wins,
            time_to_return_ms: self.time_to_return.encode(),
            forfeit: encode_or_unspecified(self.forfeit),
            spectator_code: self.spectator_code.clone(),
        }
    }

    fn decode(proto: pb::Entrant) -> Decoded<Self> {
        let mut entrant = Self::default();
        entrant.name = proto.name;
        entrant.is_you = proto.is_you;
        entrant.is_ready = proto.is_ready;
        entrant.has_left = proto.has_left;
        entrant.outcome = field("outcome", proto.outcome)?;
        entrant.place = field("place", proto.place)?;
        entrant.is_host = proto.is_host;
        entrant.is_bot = proto.is_bot;
        entrant.wins = proto.wins;
        entrant.time_to_return = field("time_to_return_ms", proto.time_to_return_ms)?;
        // A newer server may have a reason that this build has no name for.
        entrant.forfeit = Forfeit::decode(proto.forfeit).ok();
        entrant.spectator_code = proto.spectator_code;
        Ok(entrant)
    }
}

impl Wire for OpenMatch {
    type Proto = pb::OpenMatch;

    fn encode(&self) -> pb::OpenMatch {
        pb::OpenMatch {
            code: self.code.clone(),
            setup: Some(self.setup.encode()),
            host: self.host.clone(),
            players: self.players.encode(),
            seats: self.seats.encode(),
        }
    }

    fn decode(proto: pb::OpenMatch) -> Decoded<Self> {
        Ok(Self {
            code: proto.code,
            setup: required("setup", proto.setup)?,
            host: proto.host,
            players: field("players", proto.players)?,
            seats: field("seats", proto.seats)?,
        })
    }
}

impl Wire for Forfeit {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::GaveUp => pb::Forfeit::GaveUp,
            Self::Left => pb::Forfeit::Left,
            Self::Dropped => pb::Forfeit::Dropped,
            Self::OutOfTime => pb::Forfeit::OutOfTime,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Forfeit::try_from(number) {
            Ok(pb::Forfeit::GaveUp) => Ok(Self::GaveUp),
            Ok(pb::Forfeit::Left) => Ok(Self::Left),
            Ok(pb::Forfeit::Dropped) => Ok(Self::Dropped),
            Ok(pb::Forfeit::OutOfTime) => Ok(Self::OutOfTime),
            Ok(pb::Forfeit::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Forfeit")),
        }
    }
}

impl Wire for Stage {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Gathering => pb::MatchStage::Gathering,
            Self::CountingDown => pb::MatchStage::CountingDown,
            Self::Playing => pb::MatchStage::Playing,
            Self::Finished => pb::MatchStage::Finished,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::MatchStage::try_from(number) {
            Ok(pb::MatchStage::Gathering) => Ok(Self::Gathering),
            Ok(pb::MatchStage::CountingDown) => Ok(Self::CountingDown),
            Ok(pb::MatchStage::Playing) => Ok(Self::Playing),
            Ok(pb::MatchStage::Finished) => Ok(Self::Finished),
            Ok(pb::MatchStage::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "MatchStage")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(
            &Lobby::default(),
            "code setup stage time_left entrants play is_open is_quick rounds_played bot_offered_in",
        );
        assert_fields(
            &Entrant::default(),
            "name is_you is_ready has_left outcome place is_host is_bot wins time_to_return forfeit spectator_code",
        );
    }
}
