//! Translates a play's reason for turning something down.

use huebox_core::{Refusal, Rejection};

use super::codec::{Wire, field, required};
use super::malformed::{Decoded, Malformed};
use crate::proto::{self as pb, RefusalReason as Reason};

impl Wire for Refusal {
    type Proto = pb::Refusal;

    fn encode(&self) -> pb::Refusal {
        let mut proto = pb::Refusal { message: self.to_string(), ..Default::default() };
        match self {
            Self::Rule(Rejection::OtherGame) => proto.set_reason(Reason::OtherGame),
            Self::Rule(rejection) => {
                proto.set_reason(Reason::Rule);
                proto.rejection = Some(rejection.encode());
            }
            Self::Over => proto.set_reason(Reason::Over),
            Self::Paused => proto.set_reason(Reason::Paused),
            Self::NoSuchSeat(seat) => {
                proto.set_reason(Reason::NoSuchSeat);
                proto.seat = seat.encode();
            }
            Self::TimeGoesBack { .. } => proto.set_reason(Reason::TimeGoesBack),
            Self::TooLong => proto.set_reason(Reason::TooLong),
            Self::NoAssist(assist) => {
                proto.set_reason(Reason::NoAssist);
                proto.assist = assist.encode();
            }
            Self::NoHint => proto.set_reason(Reason::NoHint),
            Self::NothingTo(assist) => {
                proto.set_reason(Reason::NothingToDo);
                proto.assist = assist.encode();
            }
            _ => proto.set_reason(Reason::Unspecified),
        }
        proto
    }

    fn decode(proto: pb::Refusal) -> Decoded<Self> {
        Ok(match proto.reason() {
            Reason::Rule => Self::Rule(required("rejection", proto.rejection)?),
            Reason::OtherGame => Self::Rule(Rejection::OtherGame),
            Reason::Over => Self::Over,
            Reason::Paused => Self::Paused,
            Reason::NoSuchSeat => Self::NoSuchSeat(field("seat", proto.seat)?),
            Reason::TooLong => Self::TooLong,
            Reason::NoAssist => Self::NoAssist(field("assist", proto.assist)?),
            Reason::NoHint => Self::NoHint,
            Reason::NothingToDo => Self::NothingTo(field("assist", proto.assist)?),
            // Time goes back only on a manual clock, which our own client never asks for.
            Reason::TimeGoesBack | Reason::Unspecified => return Err(Malformed::new(proto.message)),
        })
    }
}
