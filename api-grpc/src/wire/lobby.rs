//! Translates what a player knows of a match.

use huebox_core::ports::{Entrant, Lobby, Stage};

use super::codec::{Wire, field, required};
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
        Ok(entrant)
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
        assert_fields(&Lobby::default(), "code setup stage time_left entrants play");
        assert_fields(&Entrant::default(), "name is_you is_ready has_left outcome place");
    }
}
