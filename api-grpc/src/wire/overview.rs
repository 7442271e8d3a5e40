//! Translates what a server tells of stored plays: standings, daily puzzles and the overview.

use huebox_core::ports::{Daily, Overview, Standing};

use super::codec::{Wire, field, known_rows, required};
use super::malformed::Decoded;
use crate::proto as pb;

impl Wire for Overview {
    type Proto = pb::GetProgressResponse;

    fn encode(&self) -> pb::GetProgressResponse {
        pb::GetProgressResponse {
            waiting: self.waiting.encode(),
            latest: self.latest.encode(),
            bests: self.bests.encode(),
            dailies: self.dailies.encode(),
            today: self.today.encode(),
            unfinished: self.unfinished.encode(),
        }
    }

    fn decode(proto: pb::GetProgressResponse) -> Decoded<Self> {
        let mut overview = Self::default();
        overview.waiting = known_rows(proto.waiting);
        overview.latest = known_rows(proto.latest);
        overview.bests = known_rows(proto.bests);
        overview.dailies = known_rows(proto.dailies);
        overview.today = field("today", proto.today)?;
        overview.unfinished = known_rows(proto.unfinished);
        Ok(overview)
    }
}

impl Wire for Standing {
    type Proto = pb::Standing;

    fn encode(&self) -> pb::Standing {
        pb::Standing {
            play_id: self.save.encode(),
            setup: Some(self.setup.encode()),
            outcome: Some(self.outcome.encode()),
            name: self.name.clone(),
            date_ms: self.date.encode(),
            has_inhuman_pace: self.has_inhuman_pace,
        }
    }

    fn decode(proto: pb::Standing) -> Decoded<Self> {
        let mut standing = Self::default();
        standing.save = field("play_id", proto.play_id)?;
        standing.setup = required("setup", proto.setup)?;
        standing.outcome = required("outcome", proto.outcome)?;
        standing.name = proto.name;
        standing.date = field("date_ms", proto.date_ms)?;
        standing.has_inhuman_pace = proto.has_inhuman_pace;
        Ok(standing)
    }
}

impl Wire for Daily {
    type Proto = pb::Daily;

    fn encode(&self) -> pb::Daily {
        pb::Daily { setup: Some(self.setup.encode()), result: self.result.encode(), streak: self.streak }
    }

    fn decode(proto: pb::Daily) -> Decoded<Self> {
        let mut daily = Self::default();
        daily.setup = required("setup", proto.setup)?;
        daily.result = field("result", proto.result)?;
        daily.streak = proto.streak;
        Ok(daily)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        // A career stays on the player's own machine.
        assert_fields(&Overview::default(), "waiting latest bests dailies today unfinished career");
        assert_fields(&Standing::default(), "save setup outcome name date has_inhuman_pace");
        assert_fields(&Daily::default(), "setup result streak");
    }
}
