//! Translates Klink It's messages.

mod level;

use std::ops::RangeInclusive;

use huebox_core::games::klink::{Action, Event, Puzzle, Rejection, Shape, Solution, View};
use huebox_core::{GameId, Setup};

use crate::proto::{self as pb, klink_action as action, klink_event as event, klink_rejection as rejection};
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_mode, encode_number};
use crate::wire::square::{decode_square, encode_square};

/// The values of the option `length`.
const TARGET_LENGTHS: RangeInclusive<usize> = 3..=9;

pub(super) fn encode_setup(setup: &Setup) -> pb::KlinkSetup {
    pb::KlinkSetup {
        mode: encode_mode(setup),
        length: encode_number(setup, "length"),
        size: encode_number(setup, "size"),
        level: encode_number(setup, "level"),
    }
}

pub(super) fn decode_setup(proto: pb::KlinkSetup) -> GivenSetup {
    let pb::KlinkSetup { mode, length, size, level } = proto;
    let mut given = GivenSetup::new(GameId::Klink, mode);
    given.set("length", length);
    given.set("size", size);
    given.set("level", level);
    given
}

impl Wire for Action {
    type Proto = pb::KlinkAction;

    fn encode(&self) -> pb::KlinkAction {
        let kind = match self {
            Self::Trace(path) => action::Kind::Trace(action::Trace { path: path.encode() }),
            Self::Skip => action::Kind::Skip(action::Skip {}),
        };
        pb::KlinkAction { kind: Some(kind) }
    }

    fn decode(proto: pb::KlinkAction) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            action::Kind::Trace(trace) => Self::Trace(field("path", trace.path)?),
            action::Kind::Skip(_) => Self::Skip,
        })
    }
}

impl Wire for View {
    type Proto = pb::KlinkView;

    fn encode(&self) -> pb::KlinkView {
        pb::KlinkView {
            puzzle: Some(self.puzzle.encode()),
            score: self.score,
            solved: self.solved,
            streak: self.streak,
            time_left_ms: self.time_left.encode(),
            time_allowed_ms: self.time_allowed.encode(),
            guests: self.guests,
            missed: self.missed.encode(),
            level: self.level.encode(),
        }
    }

    fn decode(proto: pb::KlinkView) -> Decoded<Self> {
        let mut view = Self::default();
        view.puzzle = required("puzzle", proto.puzzle)?;
        view.score = proto.score;
        view.solved = proto.solved;
        view.streak = proto.streak;
        view.time_left = field("time_left_ms", proto.time_left_ms)?;
        view.time_allowed = field("time_allowed_ms", proto.time_allowed_ms)?;
        view.guests = proto.guests;
        view.missed = field("missed", proto.missed)?;
        view.level = field("level", proto.level)?;
        ensure(TARGET_LENGTHS.contains(&view.length()))?;
        Ok(view)
    }
}

impl Wire for Puzzle {
    type Proto = pb::KlinkPuzzle;

    fn encode(&self) -> pb::KlinkPuzzle {
        pb::KlinkPuzzle { grid: encode_square(&self.grid, Shape::encode), target: self.target.encode() }
    }

    fn decode(proto: pb::KlinkPuzzle) -> Decoded<Self> {
        let grid = decode_square("grid", proto.grid, Shape::decode)?;
        let target: Vec<Shape> = field("target", proto.target)?;
        // A level may show no target.
        ensure(target.is_empty() || TARGET_LENGTHS.contains(&target.len()))?;
        Ok(Self { grid, target })
    }
}

impl Wire for Solution {
    type Proto = pb::KlinkSolution;

    fn encode(&self) -> pb::KlinkSolution {
        pb::KlinkSolution { puzzle: Some(self.puzzle.encode()), path: self.path.encode() }
    }

    fn decode(proto: pb::KlinkSolution) -> Decoded<Self> {
        Ok(Self { puzzle: required("puzzle", proto.puzzle)?, path: field("path", proto.path)? })
    }
}

impl Wire for Shape {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Circle => pb::KlinkShape::Circle,
            Self::Square => pb::KlinkShape::Square,
            Self::Triangle => pb::KlinkShape::Triangle,
            Self::Diamond => pb::KlinkShape::Diamond,
            Self::Star => pb::KlinkShape::Star,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::KlinkShape::try_from(number) {
            Ok(pb::KlinkShape::Circle) => Ok(Self::Circle),
            Ok(pb::KlinkShape::Square) => Ok(Self::Square),
            Ok(pb::KlinkShape::Triangle) => Ok(Self::Triangle),
            Ok(pb::KlinkShape::Diamond) => Ok(Self::Diamond),
            Ok(pb::KlinkShape::Star) => Ok(Self::Star),
            Ok(pb::KlinkShape::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "KlinkShape")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::KlinkEvent;

    fn encode(&self) -> pb::KlinkEvent {
        let kind = match self {
            Self::Right { path, points } => event::Kind::Right(event::Right { path: path.encode(), points: *points }),
            Self::Wrong { path, cost } => {
                event::Kind::Wrong(event::Wrong { path: path.encode(), cost_ms: cost.encode() })
            }
            Self::Skipped { cost } => event::Kind::Skipped(event::Skipped { cost_ms: cost.encode() }),
            Self::TimeUp => event::Kind::TimeUp(event::TimeUp {}),
            Self::Faded { place } => event::Kind::Faded(event::Faded { place: place.encode() }),
            Self::Seated { place, guest } => {
                event::Kind::Seated(event::Seated { place: place.encode(), guest: guest.encode() })
            }
            Self::Served { place } => event::Kind::Served(event::Served { place: place.encode() }),
            Self::Left { place, is_fed } => event::Kind::Left(event::Left { place: place.encode(), fed: *is_fed }),
            Self::TimeBonus { points } => event::Kind::TimeBonus(event::TimeBonus { points: *points }),
            _ => return pb::KlinkEvent { kind: None },
        };
        pb::KlinkEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::KlinkEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Right(right) => Self::Right { path: field("path", right.path)?, points: right.points },
            event::Kind::Wrong(wrong) => {
                Self::Wrong { path: field("path", wrong.path)?, cost: field("cost_ms", wrong.cost_ms)? }
            }
            event::Kind::Skipped(skipped) => Self::Skipped { cost: field("cost_ms", skipped.cost_ms)? },
            event::Kind::TimeUp(_) => Self::TimeUp,
            event::Kind::Faded(faded) => Self::Faded { place: field("place", faded.place)? },
            event::Kind::Seated(seated) => {
                Self::Seated { place: field("place", seated.place)?, guest: field("guest", seated.guest)? }
            }
            event::Kind::Served(served) => Self::Served { place: field("place", served.place)? },
            event::Kind::Left(left) => Self::Left { place: field("place", left.place)?, is_fed: left.fed },
            event::Kind::TimeBonus(bonus) => Self::TimeBonus { points: bonus.points },
        })
    }
}

impl Wire for Rejection {
    type Proto = pb::KlinkRejection;

    fn encode(&self) -> pb::KlinkRejection {
        let kind = match self {
            Self::WrongLength(length) => {
                rejection::Kind::WrongLength(rejection::WrongLength { length: length.encode() })
            }
            Self::OffGrid(cell) => rejection::Kind::OffGrid(rejection::OffGrid { cell: Some(cell.encode()) }),
            Self::Repeats(cell) => rejection::Kind::Repeats(rejection::Repeats { cell: Some(cell.encode()) }),
            Self::Jumps(cell) => rejection::Kind::Jumps(rejection::Jumps { cell: Some(cell.encode()) }),
            _ => return pb::KlinkRejection { kind: None },
        };
        pb::KlinkRejection { kind: Some(kind) }
    }

    fn decode(proto: pb::KlinkRejection) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            rejection::Kind::WrongLength(wrong) => Self::WrongLength(field("length", wrong.length)?),
            rejection::Kind::OffGrid(off_grid) => Self::OffGrid(required("cell", off_grid.cell)?),
            rejection::Kind::Repeats(repeats) => Self::Repeats(required("cell", repeats.cell)?),
            rejection::Kind::Jumps(jumps) => Self::Jumps(required("cell", jumps.cell)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&View::default(), "puzzle score solved streak time_left time_allowed guests missed level");
    }
}
