//! The messages that hold any game's own, and refusals.

use huebox_core::{Action, Event, Refusal, Rejection, View};

use super::{Decoded, Malformed, Wire, field};
use crate::proto::{self as pb, RefusalReason as Reason};

macro_rules! unions {
    ($games:tt: $($union:ident in $module:ident),+) => { $(unions!(@ $union in $module $games);)+ };
    (@ $union:ident in $module:ident [$($game:ident = $name:literal),+]) => {
        #[allow(clippy::useless_conversion)]
        impl Wire<pb::$union> for $union {
            fn encode(&self) -> pb::$union {
                let game = match self {
                    $(Self::$game(own) => Some(pb::$module::Game::$game(own.encode())),)+
                    _ => None,
                };
                pb::$union { game }
            }

            fn decode(wire: pb::$union) -> Decoded<Self> {
                match wire.game.ok_or_else(|| Malformed::new("it names no game"))? {
                    $(pb::$module::Game::$game(own) => Ok(Self::$game(unions!(@decode $union field($name, own)?))),)+
                }
            }
        }
        required!($union => $union);
    };
    (@decode View $own:expr) => { Box::new($own) };
    (@decode $union:ident $own:expr) => { $own };
}

unions!(
    [Klink = "klink", Switch = "switch", Clench = "clench", Kromatika = "kromatika", Match3 = "match3"]:
    Action in action, Event in event, View in view, Rejection in rejection
);

impl Wire<pb::Refusal> for Refusal {
    fn encode(&self) -> pb::Refusal {
        let mut wire = pb::Refusal { message: self.to_string(), ..Default::default() };
        match self {
            Self::Rule(Rejection::OtherGame) => {}
            Self::Rule(rejection) => wire.rejection = rejection.encode(),
            Self::NoAssist(assist) | Self::NothingTo(assist) => wire.assist = assist.encode(),
            Self::NoSuchSeat(seat) => wire.seat = seat.encode(),
            _ => {}
        }
        wire.set_reason(match self {
            Self::Rule(Rejection::OtherGame) => Reason::OtherGame,
            Self::Rule(_) => Reason::Rule,
            Self::Over => Reason::Over,
            Self::Paused => Reason::Paused,
            Self::NoSuchSeat(_) => Reason::NoSuchSeat,
            Self::TimeGoesBack { .. } => Reason::TimeGoesBack,
            Self::TooLong => Reason::TooLong,
            Self::NoAssist(_) => Reason::NoAssist,
            Self::NoHint => Reason::NoHint,
            Self::NothingTo(_) => Reason::NothingToDo,
            _ => Reason::Unspecified,
        });
        wire
    }

    fn decode(wire: pb::Refusal) -> Decoded<Self> {
        Ok(match wire.reason() {
            Reason::Rule => Self::Rule(field("rejection", wire.rejection)?),
            Reason::OtherGame => Self::Rule(Rejection::OtherGame),
            Reason::Over => Self::Over,
            Reason::Paused => Self::Paused,
            Reason::NoSuchSeat => Self::NoSuchSeat(field("seat", wire.seat)?),
            Reason::TooLong => Self::TooLong,
            Reason::NoAssist => Self::NoAssist(field("assist", wire.assist)?),
            Reason::NoHint => Self::NoHint,
            Reason::NothingToDo => Self::NothingTo(field("assist", wire.assist)?),
            // Time goes back only on a manual clock, which an arcade has none of.
            Reason::TimeGoesBack | Reason::Unspecified => return Err(Malformed::new(wire.message)),
        })
    }
}
