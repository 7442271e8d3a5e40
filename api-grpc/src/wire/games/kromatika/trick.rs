//! Translates a boss's trick, and the marks that it lays on the cards.

use huebox_core::Cell;
use huebox_core::games::kromatika::duel::{MarkedCards, Trick};

use crate::proto as pb;
use crate::wire::codec::{Wire, field};
use crate::wire::malformed::{Decoded, Malformed};

impl Wire for MarkedCards {
    type Proto = pb::KromatikaMarks;

    fn encode(&self) -> pb::KromatikaMarks {
        pb::KromatikaMarks {
            trick: self.trick.encode(),
            countdown: self.countdown.encode(),
            cells: self.cells().map(|cell| cell.encode()).collect(),
        }
    }

    fn decode(proto: pb::KromatikaMarks) -> Decoded<Self> {
        let cells: Vec<Cell> = field("cells", proto.cells)?;
        Ok(Self::new(field("trick", proto.trick)?, field("countdown", proto.countdown)?, cells))
    }
}

impl Wire for Trick {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Muddle => pb::KromatikaTrick::Muddle,
            Self::Vines => pb::KromatikaTrick::Vines,
            Self::Embers => pb::KromatikaTrick::Embers,
            Self::Carousel => pb::KromatikaTrick::Carousel,
            Self::Riddle => pb::KromatikaTrick::Riddle,
            Self::Tide => pb::KromatikaTrick::Tide,
            Self::Night => pb::KromatikaTrick::Night,
            _ => pb::KromatikaTrick::Unspecified,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KromatikaTrick::try_from(number) {
            Ok(pb::KromatikaTrick::Muddle) => Ok(Self::Muddle),
            Ok(pb::KromatikaTrick::Vines) => Ok(Self::Vines),
            Ok(pb::KromatikaTrick::Embers) => Ok(Self::Embers),
            Ok(pb::KromatikaTrick::Carousel) => Ok(Self::Carousel),
            Ok(pb::KromatikaTrick::Riddle) => Ok(Self::Riddle),
            Ok(pb::KromatikaTrick::Tide) => Ok(Self::Tide),
            Ok(pb::KromatikaTrick::Night) => Ok(Self::Night),
            Ok(pb::KromatikaTrick::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KromatikaTrick")),
        }
    }
}
