//! Translates Switch's messages.

mod level;

use std::ops::RangeInclusive;

use huebox_core::games::switch::{Action, BoardView, Die, Element, Event, Fire, Rejection, View};
use huebox_core::{GameId, Seat, Setup};

use crate::proto::{self as pb, switch_action as action, switch_event as event, switch_rejection as rejection};
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_flag, encode_mode, encode_number, encode_word};
use crate::wire::square::{SIDES, decode_rows, encode_square};

const SEAT_COUNTS: RangeInclusive<usize> = 1..=2;
const DIE_FACES: RangeInclusive<u8> = 1..=6;

pub(super) fn encode_setup(setup: &Setup) -> pb::SwitchSetup {
    pb::SwitchSetup {
        mode: encode_mode(setup),
        size: encode_number(setup, "size"),
        elements: encode_flag(setup, "elements"),
        level: encode_number(setup, "level"),
        rival: encode_word(setup, "rival"),
    }
}

pub(super) fn decode_setup(proto: pb::SwitchSetup) -> GivenSetup {
    let pb::SwitchSetup { mode, size, elements, level, rival } = proto;
    let mut given = GivenSetup::new(GameId::Switch, mode);
    given.set("size", size);
    given.set("elements", elements);
    given.set("level", level);
    given.set_word("rival", rival);
    given
}

/// Renumbers the seats so that `own` is the first, and drops any event about a seat that is not there.
pub(super) fn put_seat_first(own: Seat, view: &mut View, events: &mut Vec<huebox_core::Event>) {
    let seat_count = view.seats.len() as u8;
    let shift = own.0 % seat_count;
    view.seats.rotate_left(usize::from(shift));
    for mut event in std::mem::take(events) {
        let huebox_core::Event::Switch(switch_event) = &mut event else { continue };
        if let Some(seat) = seat_of(switch_event) {
            if seat.0 >= seat_count {
                continue;
            }
            seat.0 = (seat.0 + seat_count - shift) % seat_count;
        }
        events.push(event);
    }
}

fn seat_of(event: &mut Event) -> Option<&mut Seat> {
    match event {
        Event::Slid { seat, .. }
        | Event::Placed { seat, .. }
        | Event::Cleared { seat, .. }
        | Event::BurntOut { seat, .. }
        | Event::Solved { seat, .. } => Some(seat),
        Event::Started | _ => None,
    }
}

impl Wire for Action {
    type Proto = pb::SwitchAction;

    fn encode(&self) -> pb::SwitchAction {
        let kind = match self {
            Self::Slide { from, dir } => {
                action::Kind::Slide(action::Slide { block: Some(from.encode()), direction: dir.encode() })
            }
        };
        pb::SwitchAction { kind: Some(kind) }
    }

    fn decode(proto: pb::SwitchAction) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            action::Kind::Slide(slide) => {
                Self::Slide { from: required("block", slide.block)?, dir: field("direction", slide.direction)? }
            }
        })
    }
}

impl Wire for View {
    type Proto = pb::SwitchView;

    fn encode(&self) -> pb::SwitchView {
        pb::SwitchView {
            seats: self.seats.encode(),
            round: self.round.encode(),
            rounds: self.rounds.encode(),
            level: self.level.encode(),
            starts_in_ms: self.starts_in.encode(),
        }
    }

    fn decode(proto: pb::SwitchView) -> Decoded<Self> {
        let mut view = Self::default();
        view.seats = field("seats", proto.seats)?;
        view.round = field("round", proto.round)?;
        view.rounds = field("rounds", proto.rounds)?;
        view.level = field("level", proto.level)?;
        view.starts_in = field("starts_in_ms", proto.starts_in_ms)?;
        ensure(SEAT_COUNTS.contains(&view.seats.len()))?;
        Ok(view)
    }
}

impl Wire for BoardView {
    type Proto = pb::SwitchBoard;

    fn encode(&self) -> pb::SwitchBoard {
        let dice = match &self.dice {
            Some(dice) => encode_square(dice, encode_or_empty),
            None => Vec::new(),
        };
        let faces = match &self.faces {
            Some(faces) => encode_square(faces, encode_or_empty),
            None => Vec::new(),
        };
        let is_square = self.rows() == self.columns() && SIDES.contains(&self.blocks.len());
        pb::SwitchBoard {
            blocks: encode_square(&self.blocks, encode_or_empty),
            bases: encode_square(&self.bases, encode_or_empty),
            moves: self.moves,
            par: self.par.encode(),
            ice: self.ice.encode(),
            fire: self.fire.encode(),
            dice,
            ice_waiting: self.ice_waiting,
            fire_waiting: self.fire_waiting,
            columns: (!is_square).then(|| self.columns().encode()),
            allowed_moves: self.allowed_moves,
            coming: self.coming.encode(),
            walls: self.walls.encode(),
            faces,
        }
    }

    fn decode(proto: pb::SwitchBoard) -> Decoded<Self> {
        let mut board = Self::default();
        board.blocks = decode_rows("blocks", proto.blocks, proto.columns, decode_or_empty)?;
        board.bases = decode_rows("bases", proto.bases, proto.columns, decode_or_empty)?;
        board.moves = proto.moves;
        board.par = field("par", proto.par)?;
        board.ice = field("ice", proto.ice)?;
        board.fire = field("fire", proto.fire)?;
        if !proto.dice.is_empty() {
            board.dice = Some(decode_rows("dice", proto.dice, proto.columns, decode_or_empty)?);
        }
        board.ice_waiting = proto.ice_waiting;
        board.fire_waiting = proto.fire_waiting;
        board.allowed_moves = proto.allowed_moves;
        board.coming = field("coming", proto.coming)?;
        board.walls = field("walls", proto.walls)?;
        if !proto.faces.is_empty() {
            board.faces = Some(decode_rows("faces", proto.faces, proto.columns, decode_or_empty)?);
        }
        ensure(board.blocks.len() == board.bases.len())?;
        Ok(board)
    }
}

/// Encodes what a cell holds. A list can have no hole, so the gap and the blank base are sent as empty messages.
fn encode_or_empty<T: Wire<Proto: Default>>(held: &Option<T>) -> T::Proto {
    held.encode().unwrap_or_default()
}

fn decode_or_empty<T: Wire<Proto: Default + PartialEq>>(proto: T::Proto) -> Decoded<Option<T>> {
    if proto == T::Proto::default() { Ok(None) } else { T::decode(proto).map(Some) }
}

impl Wire for Fire {
    type Proto = pb::SwitchFire;

    fn encode(&self) -> pb::SwitchFire {
        pb::SwitchFire { cell: Some(self.cell.encode()), fuse: self.fuse.encode() }
    }

    fn decode(proto: pb::SwitchFire) -> Decoded<Self> {
        Ok(Self { cell: required("cell", proto.cell)?, fuse: field("fuse", proto.fuse)? })
    }
}

impl Wire for Die {
    type Proto = pb::SwitchDie;

    fn encode(&self) -> pb::SwitchDie {
        pb::SwitchDie { top: self.top.encode(), north: self.north.encode(), east: self.east.encode() }
    }

    fn decode(proto: pb::SwitchDie) -> Decoded<Self> {
        let top = field("top", proto.top)?;
        let north = field("north", proto.north)?;
        let east = field("east", proto.east)?;
        for face in [top, north, east] {
            ensure(DIE_FACES.contains(&face))?;
        }
        Ok(Self { top, north, east })
    }
}

impl Wire for Element {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Ice => pb::SwitchElement::Ice,
            Self::Fire => pb::SwitchElement::Fire,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::SwitchElement::try_from(number) {
            Ok(pb::SwitchElement::Ice) => Ok(Self::Ice),
            Ok(pb::SwitchElement::Fire) => Ok(Self::Fire),
            Ok(pb::SwitchElement::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "SwitchElement")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::SwitchEvent;

    fn encode(&self) -> pb::SwitchEvent {
        let kind = match self {
            Self::Slid { seat, from, dir } => event::Kind::Slid(event::Slid {
                seat: seat.encode(),
                block: Some(from.encode()),
                direction: dir.encode(),
            }),
            Self::Placed { seat, cell, element, sent } => event::Kind::Placed(event::Placed {
                seat: seat.encode(),
                cell: Some(cell.encode()),
                element: element.encode(),
                sent: *sent,
            }),
            Self::Cleared { seat, cell, element, sent } => event::Kind::Cleared(event::Cleared {
                seat: seat.encode(),
                cell: Some(cell.encode()),
                element: element.encode(),
                sent: *sent,
            }),
            Self::BurntOut { seat, cell } => {
                event::Kind::BurntOut(event::BurntOut { seat: seat.encode(), cell: Some(cell.encode()) })
            }
            Self::Solved { seat, points, board } => event::Kind::Solved(Box::new(event::Solved {
                seat: seat.encode(),
                points: *points,
                board: Some(board.encode()),
            })),
            Self::Started => event::Kind::Started(event::Started {}),
            _ => return pb::SwitchEvent { kind: None },
        };
        pb::SwitchEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::SwitchEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Slid(slid) => Self::Slid {
                seat: field("seat", slid.seat)?,
                from: required("block", slid.block)?,
                dir: field("direction", slid.direction)?,
            },
            event::Kind::Placed(placed) => Self::Placed {
                seat: field("seat", placed.seat)?,
                cell: required("cell", placed.cell)?,
                element: field("element", placed.element)?,
                sent: placed.sent,
            },
            event::Kind::Cleared(cleared) => Self::Cleared {
                seat: field("seat", cleared.seat)?,
                cell: required("cell", cleared.cell)?,
                element: field("element", cleared.element)?,
                sent: cleared.sent,
            },
            event::Kind::BurntOut(burnt) => {
                Self::BurntOut { seat: field("seat", burnt.seat)?, cell: required("cell", burnt.cell)? }
            }
            event::Kind::Solved(solved) => Self::Solved {
                seat: field("seat", solved.seat)?,
                points: solved.points,
                board: required("board", solved.board)?,
            },
            event::Kind::Started(_) => Self::Started,
        })
    }
}

impl Wire for Rejection {
    type Proto = pb::SwitchRejection;

    fn encode(&self) -> pb::SwitchRejection {
        let kind = match self {
            Self::OffBoard(cell) => rejection::Kind::OffBoard(rejection::OffBoard { cell: Some(cell.encode()) }),
            Self::NoBlock => rejection::Kind::NoBlock(rejection::NoBlock {}),
            Self::Blocked => rejection::Kind::Blocked(rejection::Blocked {}),
            Self::NotStarted => rejection::Kind::NotStarted(rejection::NotStarted {}),
            _ => return pb::SwitchRejection { kind: None },
        };
        pb::SwitchRejection { kind: Some(kind) }
    }

    fn decode(proto: pb::SwitchRejection) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            rejection::Kind::OffBoard(off_board) => Self::OffBoard(required("cell", off_board.cell)?),
            rejection::Kind::NoBlock(_) => Self::NoBlock,
            rejection::Kind::Blocked(_) => Self::Blocked,
            rejection::Kind::NotStarted(_) => Self::NotStarted,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(&View::default(), "seats round rounds starts_in level");
        assert_fields(
            &BoardView::default(),
            "blocks bases moves par ice fire dice ice_waiting fire_waiting allowed_moves coming walls faces",
        );
    }
}
