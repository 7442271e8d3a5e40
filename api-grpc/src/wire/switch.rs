//! Switch's messages.

use huebox_core::games::switch::{Action, BoardView, Die, Element, Event, Fire, Rejection, View};
use huebox_core::{Mark, Seat};

use super::{Decoded, Wire};
use crate::proto as pb;

enumeration!(Element => SwitchElement { Ice, Fire });
square!(Option<Mark> => pb::Mark);
square!(Option<Die> => pb::SwitchDie);
message!(Fire => SwitchFire { cell, fuse });
message!(Die => SwitchDie { top, north, east } check |die| [die.top, die.north, die.east].iter().all(|face| (1..=6).contains(face)));
message!(open BoardView => SwitchBoard { blocks, bases, moves, par, ice, fire, dice, ice_waiting, fire_waiting }
    check |board| board.blocks.len() == board.bases.len());
message!(open View => SwitchView { seats, round, rounds } check |view| (1..=2).contains(&view.seats.len()));
choice!(Action => SwitchAction in switch_action { Slide { block = from, direction = dir } });
choice!(Event => SwitchEvent in switch_event {
    Slid { seat, block = from, direction = dir },
    Placed { seat, cell, element, sent },
    Cleared { seat, cell, element, sent },
    BurntOut { seat, cell },
    Solved { seat, points, board },
});
choice!(Rejection => SwitchRejection in switch_rejection { OffBoard { cell = 0 }, NoBlock {}, Blocked {} });

/// What a cell may lack travels as an empty message.
macro_rules! or_empty {
    ($($core:ty => $proto:ident),+) => {$(
        impl Wire<pb::$proto> for Option<$core> {
            fn encode(&self) -> pb::$proto {
                self.as_ref().map(Wire::encode).unwrap_or_default()
            }

            fn decode(wire: pb::$proto) -> Decoded<Self> {
                (wire != pb::$proto::default()).then(|| Wire::decode(wire)).transpose()
            }
        }
    )+};
}
or_empty!(Mark => Mark, Die => SwitchDie);

impl Wire<Vec<pb::SwitchDie>> for Option<Vec<Vec<Option<Die>>>> {
    fn encode(&self) -> Vec<pb::SwitchDie> {
        self.as_ref().map(Wire::encode).unwrap_or_default()
    }

    fn decode(wire: Vec<pb::SwitchDie>) -> Decoded<Self> {
        (!wire.is_empty()).then(|| Wire::decode(wire)).transpose()
    }
}

impl Wire<Option<pb::SwitchBoard>> for Box<BoardView> {
    fn encode(&self) -> Option<pb::SwitchBoard> {
        (**self).encode()
    }

    fn decode(wire: Option<pb::SwitchBoard>) -> Decoded<Self> {
        BoardView::decode(wire).map(Box::new)
    }
}

/// Renumbers the seats so that a player's own comes first, and drops events about a seat that is not there.
pub(super) fn face(own: Seat, view: &mut View, events: &mut Vec<huebox_core::Event>) {
    let seats = view.seats.len() as u8;
    view.seats.rotate_left((own.0 % seats).into());
    events.retain_mut(|event| match event {
        huebox_core::Event::Switch(
            Event::Slid { seat, .. }
            | Event::Placed { seat, .. }
            | Event::Cleared { seat, .. }
            | Event::BurntOut { seat, .. }
            | Event::Solved { seat, .. },
        ) if seat.0 < seats => {
            seat.0 = (seat.0 + seats - own.0 % seats) % seats;
            true
        }
        _ => false,
    });
}
