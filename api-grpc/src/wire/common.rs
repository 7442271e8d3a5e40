//! Translates the small types that all the games share.

use huebox_core::log::Assist;
use huebox_core::ports::SaveId;
use huebox_core::{
    Cell, Day, Dir, Hue, Mark, Millis, Outcome, Ranking, Seat, Seed, Skill, StarMarks, StarMeasure, Status,
};

use super::codec::{Wire, field};
use super::malformed::{Decoded, Malformed};
use crate::proto as pb;

impl Wire for Millis {
    type Proto = u64;

    fn encode(&self) -> u64 {
        self.0
    }

    fn decode(number: u64) -> Decoded<Self> {
        Ok(Self(number))
    }
}

impl Wire for Seed {
    type Proto = u64;

    fn encode(&self) -> u64 {
        self.0
    }

    fn decode(number: u64) -> Decoded<Self> {
        Ok(Self(number))
    }
}

impl Wire for Day {
    type Proto = u32;

    fn encode(&self) -> u32 {
        self.0
    }

    fn decode(number: u32) -> Decoded<Self> {
        Ok(Self(number))
    }
}

impl Wire for SaveId {
    type Proto = i64;

    fn encode(&self) -> i64 {
        self.0
    }

    fn decode(number: i64) -> Decoded<Self> {
        Ok(Self(number))
    }
}

impl Wire for Seat {
    type Proto = u32;

    fn encode(&self) -> u32 {
        u32::from(self.0)
    }

    fn decode(number: u32) -> Decoded<Self> {
        u8::try_from(number).map(Self).map_err(|_| Malformed::new(format!("{number} is too big")))
    }
}

impl Wire for Cell {
    type Proto = pb::Cell;

    fn encode(&self) -> pb::Cell {
        pb::Cell { row: self.row.encode(), column: self.col.encode() }
    }

    fn decode(proto: pb::Cell) -> Decoded<Self> {
        Ok(Self { row: field("row", proto.row)?, col: field("column", proto.column)? })
    }
}

impl Wire for Mark {
    type Proto = pb::Mark;

    fn encode(&self) -> pb::Mark {
        pb::Mark { hue: self.hue.encode(), ringed: self.ringed }
    }

    fn decode(proto: pb::Mark) -> Decoded<Self> {
        Ok(Self { hue: field("hue", proto.hue)?, ringed: proto.ringed })
    }
}

impl Wire for StarMarks {
    type Proto = pb::StarMarks;

    fn encode(&self) -> pb::StarMarks {
        let measure = match self.by {
            StarMeasure::Score => pb::StarMeasure::Score,
            StarMeasure::Moves => pb::StarMeasure::Moves,
            _ => pb::StarMeasure::Unspecified,
        };
        pb::StarMarks { measure: measure.into(), two: self.two, three: self.three }
    }

    fn decode(proto: pb::StarMarks) -> Decoded<Self> {
        let by = match proto.measure() {
            pb::StarMeasure::Score => StarMeasure::Score,
            pb::StarMeasure::Moves => StarMeasure::Moves,
            pb::StarMeasure::Unspecified => return Err(Malformed::no_such_value(proto.measure, "StarMeasure")),
        };
        Ok(Self::new(by, proto.two, proto.three))
    }
}

impl Wire for Outcome {
    type Proto = pb::Outcome;

    fn encode(&self) -> pb::Outcome {
        pb::Outcome { status: self.status.encode(), score: self.score, moves: self.moves, time_ms: self.time.encode() }
    }

    fn decode(proto: pb::Outcome) -> Decoded<Self> {
        Ok(Self {
            status: field("status", proto.status)?,
            score: proto.score,
            moves: proto.moves,
            time: field("time_ms", proto.time_ms)?,
        })
    }
}

impl Wire for Dir {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Up => pb::Direction::Up,
            Self::Down => pb::Direction::Down,
            Self::Left => pb::Direction::Left,
            Self::Right => pb::Direction::Right,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Direction::try_from(number) {
            Ok(pb::Direction::Up) => Ok(Self::Up),
            Ok(pb::Direction::Down) => Ok(Self::Down),
            Ok(pb::Direction::Left) => Ok(Self::Left),
            Ok(pb::Direction::Right) => Ok(Self::Right),
            Ok(pb::Direction::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Direction")),
        }
    }
}

impl Wire for Hue {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Red => pb::Hue::Red,
            Self::Orange => pb::Hue::Orange,
            Self::Yellow => pb::Hue::Yellow,
            Self::Green => pb::Hue::Green,
            Self::Blue => pb::Hue::Blue,
            Self::Indigo => pb::Hue::Indigo,
            Self::Violet => pb::Hue::Violet,
            Self::Pink => pb::Hue::Pink,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Hue::try_from(number) {
            Ok(pb::Hue::Red) => Ok(Self::Red),
            Ok(pb::Hue::Orange) => Ok(Self::Orange),
            Ok(pb::Hue::Yellow) => Ok(Self::Yellow),
            Ok(pb::Hue::Green) => Ok(Self::Green),
            Ok(pb::Hue::Blue) => Ok(Self::Blue),
            Ok(pb::Hue::Indigo) => Ok(Self::Indigo),
            Ok(pb::Hue::Violet) => Ok(Self::Violet),
            Ok(pb::Hue::Pink) => Ok(Self::Pink),
            Ok(pb::Hue::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Hue")),
        }
    }
}

impl Wire for Status {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Playing => pb::Status::Playing,
            Self::Won => pb::Status::Won,
            Self::Lost => pb::Status::Lost,
            Self::Ended => pb::Status::Ended,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Status::try_from(number) {
            Ok(pb::Status::Playing) => Ok(Self::Playing),
            Ok(pb::Status::Won) => Ok(Self::Won),
            Ok(pb::Status::Lost) => Ok(Self::Lost),
            Ok(pb::Status::Ended) => Ok(Self::Ended),
            Ok(pb::Status::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Status")),
        }
    }
}

impl Wire for Assist {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Hint => pb::Assist::Hint,
            Self::Undo => pb::Assist::Undo,
            Self::Redo => pb::Assist::Redo,
            Self::Pause => pb::Assist::Pause,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Assist::try_from(number) {
            Ok(pb::Assist::Hint) => Ok(Self::Hint),
            Ok(pb::Assist::Undo) => Ok(Self::Undo),
            Ok(pb::Assist::Redo) => Ok(Self::Redo),
            Ok(pb::Assist::Pause) => Ok(Self::Pause),
            Ok(pb::Assist::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Assist")),
        }
    }
}

impl Wire for Skill {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Random => pb::Skill::Random,
            Self::Good => pb::Skill::Good,
            Self::Best => pb::Skill::Best,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Skill::try_from(number) {
            Ok(pb::Skill::Random) => Ok(Self::Random),
            Ok(pb::Skill::Good) => Ok(Self::Good),
            Ok(pb::Skill::Best) => Ok(Self::Best),
            Ok(pb::Skill::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Skill")),
        }
    }
}

impl Wire for Ranking {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Score => pb::Ranking::Score,
            Self::Time => pb::Ranking::Time,
            Self::Moves => pb::Ranking::Moves,
            Self::Match => pb::Ranking::Match,
            Self::Personal => pb::Ranking::Personal,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::Ranking::try_from(number) {
            Ok(pb::Ranking::Score) => Ok(Self::Score),
            Ok(pb::Ranking::Time) => Ok(Self::Time),
            Ok(pb::Ranking::Moves) => Ok(Self::Moves),
            Ok(pb::Ranking::Match) => Ok(Self::Match),
            Ok(pb::Ranking::Personal) => Ok(Self::Personal),
            Ok(pb::Ranking::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Ranking")),
        }
    }
}
