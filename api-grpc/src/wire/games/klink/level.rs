//! Translates what a level of Klink It's journey adds.

use huebox_core::Cell;
use huebox_core::games::klink::{Guest, LevelView, Order};

use crate::proto as pb;
use crate::wire::codec::{Wire, decode_or_unspecified, encode_or_unspecified, field, required};
use crate::wire::malformed::{Decoded, Malformed};

impl Wire for LevelView {
    type Proto = pb::KlinkLevel;

    fn encode(&self) -> pb::KlinkLevel {
        pb::KlinkLevel {
            holes: self.holes.encode(),
            wilds: self.wilds.encode(),
            length: self.length.encode(),
            orders: self.orders.encode(),
            left: self.left,
            lives: self.lives,
            waiting: self.is_waiting,
            stars: Some(self.stars.encode()),
            guide: self.guide.encode().unwrap_or_default(),
        }
    }

    fn decode(proto: pb::KlinkLevel) -> Decoded<Self> {
        let guide: Vec<Cell> = field("guide", proto.guide)?;
        let mut level = Self::default();
        level.holes = field("holes", proto.holes)?;
        level.wilds = field("wilds", proto.wilds)?;
        level.length = field("length", proto.length)?;
        level.orders = field("orders", proto.orders)?;
        level.left = proto.left;
        level.lives = proto.lives;
        level.is_waiting = proto.waiting;
        level.stars = required("stars", proto.stars)?;
        level.guide = (!guide.is_empty()).then_some(guide);
        Ok(level)
    }
}

impl Wire for Order {
    type Proto = pb::KlinkOrder;

    fn encode(&self) -> pb::KlinkOrder {
        pb::KlinkOrder {
            place: self.place.encode(),
            guest: encode_or_unspecified(self.guest),
            shapes: self.shapes.iter().copied().map(encode_or_unspecified).collect(),
            fades_in_ms: self.fades_in.encode(),
            time_left_ms: self.time_left.encode(),
            time_allowed_ms: self.time_allowed.encode(),
        }
    }

    fn decode(proto: pb::KlinkOrder) -> Decoded<Self> {
        let mut order = Self::default();
        order.place = field("place", proto.place)?;
        order.guest = decode_or_unspecified("guest", proto.guest)?;
        for shape in proto.shapes {
            order.shapes.push(decode_or_unspecified("shapes", shape)?);
        }
        order.fades_in = field("fades_in_ms", proto.fades_in_ms)?;
        order.time_left = field("time_left_ms", proto.time_left_ms)?;
        order.time_allowed = field("time_allowed_ms", proto.time_allowed_ms)?;
        Ok(order)
    }
}

impl Wire for Guest {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Mummy => pb::KlinkGuest::Mummy,
            Self::Ogre => pb::KlinkGuest::Ogre,
            Self::Werewolf => pb::KlinkGuest::Werewolf,
            Self::Skeleton => pb::KlinkGuest::Skeleton,
            Self::Vampire => pb::KlinkGuest::Vampire,
            Self::Ghost => pb::KlinkGuest::Ghost,
            _ => pb::KlinkGuest::Unspecified,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KlinkGuest::try_from(number) {
            Ok(pb::KlinkGuest::Mummy) => Ok(Self::Mummy),
            Ok(pb::KlinkGuest::Ogre) => Ok(Self::Ogre),
            Ok(pb::KlinkGuest::Werewolf) => Ok(Self::Werewolf),
            Ok(pb::KlinkGuest::Skeleton) => Ok(Self::Skeleton),
            Ok(pb::KlinkGuest::Vampire) => Ok(Self::Vampire),
            Ok(pb::KlinkGuest::Ghost) => Ok(Self::Ghost),
            Ok(pb::KlinkGuest::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KlinkGuest")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&LevelView::default(), "holes wilds length orders left lives is_waiting stars guide");
        assert_fields(&Order::default(), "place guest shapes fades_in time_left time_allowed");
    }
}
