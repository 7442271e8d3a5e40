//! Translates what a level of Color Clench's journey adds.

use huebox_core::games::clench::{Depot, LevelView, Track};

use crate::proto as pb;
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::{Decoded, Malformed};

impl Wire for LevelView {
    type Proto = pb::ClenchLevel;

    fn encode(&self) -> pb::ClenchLevel {
        pb::ClenchLevel {
            depots: self.depots.encode(),
            run: self.run,
            multiplier: self.multiplier,
            score: self.score,
            stars: Some(self.stars.encode()),
            guide: self.guide.encode(),
        }
    }

    fn decode(proto: pb::ClenchLevel) -> Decoded<Self> {
        let mut level = Self::default();
        level.depots = field("depots", proto.depots)?;
        level.run = proto.run;
        level.multiplier = proto.multiplier;
        level.score = proto.score;
        level.stars = required("stars", proto.stars)?;
        level.guide = field("guide", proto.guide)?;
        Ok(level)
    }
}

impl Wire for Depot {
    type Proto = pb::ClenchDepot;

    fn encode(&self) -> pb::ClenchDepot {
        pb::ClenchDepot { cell: Some(self.cell.encode()), next_train: self.next_train.encode() }
    }

    fn decode(proto: pb::ClenchDepot) -> Decoded<Self> {
        Ok(Self::new(required("cell", proto.cell)?, field("next_train", proto.next_train)?))
    }
}

/// Returns a tile's fields `track` and `pair`.
pub(super) fn encode_track(track: Track) -> (i32, u32) {
    let (value, pair) = match track {
        Track::Tunnel => (pb::ClenchTrack::Tunnel, 0),
        Track::Over => (pb::ClenchTrack::Over, 0),
        Track::Under => (pb::ClenchTrack::Under, 0),
        Track::Spring => (pb::ClenchTrack::Spring, 0),
        Track::Paired(pair) => (pb::ClenchTrack::Paired, pair),
        Track::Plain | _ => (pb::ClenchTrack::Unspecified, 0),
    };
    (value.into(), pair.encode())
}

pub(super) fn decode_track(number: i32, pair: u32) -> Decoded<Track> {
    match pb::ClenchTrack::try_from(number) {
        Ok(pb::ClenchTrack::Unspecified) => Ok(Track::Plain),
        Ok(pb::ClenchTrack::Tunnel) => Ok(Track::Tunnel),
        Ok(pb::ClenchTrack::Over) => Ok(Track::Over),
        Ok(pb::ClenchTrack::Under) => Ok(Track::Under),
        Ok(pb::ClenchTrack::Spring) => Ok(Track::Spring),
        Ok(pb::ClenchTrack::Paired) => Ok(Track::Paired(field("pair", pair)?)),
        Err(_) => Err(Malformed::no_such_value(number, "ClenchTrack")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&LevelView::default(), "depots run multiplier score stars guide");
    }
}
