//! Translates Color Clench's messages.

mod level;

use huebox_core::games::clench::{Action, Advice, Departure, Event, Rejection, Tile, Train, View};
use huebox_core::{Cell, GameId, Millis, Setup};

use self::level::{decode_track, encode_track};
use crate::proto::{self as pb, clench_action as action, clench_event as event, clench_rejection as rejection};
use crate::wire::codec::{Wire, field, required};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_mode, encode_number};

pub(super) fn encode_setup(setup: &Setup) -> pb::ClenchSetup {
    pb::ClenchSetup {
        mode: encode_mode(setup),
        size: encode_number(setup, "size"),
        speed: encode_number(setup, "speed"),
        traffic: encode_number(setup, "traffic"),
        level: encode_number(setup, "level"),
    }
}

pub(super) fn decode_setup(proto: pb::ClenchSetup) -> GivenSetup {
    let pb::ClenchSetup { mode, size, speed, traffic, level } = proto;
    let mut given = GivenSetup::new(GameId::Clench, mode);
    given.set("size", size);
    given.set("speed", speed);
    given.set("traffic", traffic);
    given.set("level", level);
    given
}

impl Wire for Action {
    type Proto = pb::ClenchAction;

    fn encode(&self) -> pb::ClenchAction {
        let kind = match self {
            Self::Toggle(cell) => action::Kind::Toggle(action::Toggle { cell: Some(cell.encode()) }),
        };
        pb::ClenchAction { kind: Some(kind) }
    }

    fn decode(proto: pb::ClenchAction) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            action::Kind::Toggle(toggle) => Self::Toggle(required("cell", toggle.cell)?),
        })
    }
}

impl Wire for View {
    type Proto = pb::ClenchView;

    fn encode(&self) -> pb::ClenchView {
        pb::ClenchView {
            rows: self.rows.encode(),
            columns: self.columns.encode(),
            root: Some(self.root.encode()),
            tiles: self.tiles.encode(),
            trains: self.trains.encode(),
            next_train: self.next_train.encode(),
            tile_time_ms: self.tile_time.encode(),
            sent: self.sent,
            right: self.right,
            missed: self.missed,
            time_left_ms: self.time_left.encode(),
            lives: self.lives,
            goal: self.goal,
            advice: self.advice.encode(),
            level: self.level.encode(),
        }
    }

    fn decode(proto: pb::ClenchView) -> Decoded<Self> {
        let mut view = Self::default();
        view.rows = field("rows", proto.rows)?;
        view.columns = field("columns", proto.columns)?;
        view.root = required("root", proto.root)?;
        view.tiles = field("tiles", proto.tiles)?;
        view.trains = field("trains", proto.trains)?;
        view.next_train = field("next_train", proto.next_train)?;
        view.tile_time = field("tile_time_ms", proto.tile_time_ms)?;
        view.sent = proto.sent;
        view.right = proto.right;
        view.missed = proto.missed;
        view.time_left = field("time_left_ms", proto.time_left_ms)?;
        view.lives = proto.lives;
        view.goal = proto.goal;
        view.advice = field("advice", proto.advice)?;
        view.level = field("level", proto.level)?;
        ensure(view.tile(view.root).is_some())?;
        ensure(view.tile_time > Millis::ZERO)?;
        Ok(view)
    }
}

impl Wire for Tile {
    type Proto = pb::ClenchTile;

    fn encode(&self) -> pb::ClenchTile {
        let (track, pair) = encode_track(self.track);
        pb::ClenchTile {
            cell: Some(self.cell.encode()),
            next: self.next().iter().map(Cell::encode).collect(),
            open: self.open.encode(),
            station: self.station.encode(),
            track,
            pair,
        }
    }

    fn decode(proto: pb::ClenchTile) -> Decoded<Self> {
        let next: Vec<Cell> = field("next", proto.next)?;
        let open: u8 = field("open", proto.open)?;
        let cell = required("cell", proto.cell)?;
        let station = field("station", proto.station)?;
        // A station leads nowhere, and has 0 for `open`.
        let opens_a_real_way = open == 0 || usize::from(open) < next.len();
        let Some(mut tile) = Self::new(cell, &next, open, station).filter(|_| opens_a_real_way) else {
            return Err(Malformed::new("a tile leads at most two ways"));
        };
        tile.track = decode_track(proto.track, proto.pair)?;
        Ok(tile)
    }
}

impl Wire for Train {
    type Proto = pb::ClenchTrain;

    fn encode(&self) -> pb::ClenchTrain {
        pb::ClenchTrain {
            colour: Some(self.colour.encode()),
            behind: Some(self.from.encode()),
            ahead: Some(self.to.encode()),
            eta_ms: self.eta.encode(),
        }
    }

    fn decode(proto: pb::ClenchTrain) -> Decoded<Self> {
        let mut train = Self::default();
        train.colour = required("colour", proto.colour)?;
        train.from = required("behind", proto.behind)?;
        train.to = required("ahead", proto.ahead)?;
        train.eta = field("eta_ms", proto.eta_ms)?;
        Ok(train)
    }
}

impl Wire for Departure {
    type Proto = pb::ClenchDeparture;

    fn encode(&self) -> pb::ClenchDeparture {
        pb::ClenchDeparture { colour: Some(self.colour.encode()), eta_ms: self.eta.encode() }
    }

    fn decode(proto: pb::ClenchDeparture) -> Decoded<Self> {
        Ok(Self { colour: required("colour", proto.colour)?, eta: field("eta_ms", proto.eta_ms)? })
    }
}

impl Wire for Advice {
    type Proto = i32;

    fn encode(&self) -> i32 {
        let value = match self {
            Self::Easier => pb::ClenchAdvice::Easier,
            Self::Same => pb::ClenchAdvice::Same,
            Self::Harder => pb::ClenchAdvice::Harder,
        };
        value.into()
    }

    fn decode(number: i32) -> Decoded<Self> {
        match pb::ClenchAdvice::try_from(number) {
            Ok(pb::ClenchAdvice::Easier) => Ok(Self::Easier),
            Ok(pb::ClenchAdvice::Same) => Ok(Self::Same),
            Ok(pb::ClenchAdvice::Harder) => Ok(Self::Harder),
            Ok(pb::ClenchAdvice::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "ClenchAdvice")),
        }
    }
}

impl Wire for Event {
    type Proto = pb::ClenchEvent;

    fn encode(&self) -> pb::ClenchEvent {
        let kind = match self {
            Self::Left { colour } => event::Kind::Left(event::Left { colour: Some(colour.encode()) }),
            Self::Toggled(cell) => event::Kind::Toggled(event::Toggled { cell: Some(cell.encode()) }),
            Self::Arrived { cell, colour, right } => event::Kind::Arrived(event::Arrived {
                cell: Some(cell.encode()),
                colour: Some(colour.encode()),
                right: *right,
            }),
            Self::Scored { cell, points } => {
                event::Kind::Scored(event::Scored { cell: Some(cell.encode()), points: *points })
            }
            Self::Sprang(cell) => event::Kind::Sprang(event::Sprang { cell: Some(cell.encode()) }),
            Self::Hid(cell) => event::Kind::Hid(event::Hid { cell: Some(cell.encode()) }),
            Self::Emerged { cell, colour } => {
                event::Kind::Emerged(event::Emerged { cell: Some(cell.encode()), colour: Some(colour.encode()) })
            }
            Self::Held(cell) => event::Kind::Held(event::Held { cell: Some(cell.encode()) }),
            _ => return pb::ClenchEvent { kind: None },
        };
        pb::ClenchEvent { kind: Some(kind) }
    }

    fn decode(proto: pb::ClenchEvent) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            event::Kind::Left(left) => Self::Left { colour: required("colour", left.colour)? },
            event::Kind::Toggled(toggled) => Self::Toggled(required("cell", toggled.cell)?),
            event::Kind::Arrived(arrived) => Self::Arrived {
                cell: required("cell", arrived.cell)?,
                colour: required("colour", arrived.colour)?,
                right: arrived.right,
            },
            event::Kind::Scored(scored) => Self::Scored { cell: required("cell", scored.cell)?, points: scored.points },
            event::Kind::Sprang(sprang) => Self::Sprang(required("cell", sprang.cell)?),
            event::Kind::Hid(hid) => Self::Hid(required("cell", hid.cell)?),
            event::Kind::Emerged(emerged) => {
                Self::Emerged { cell: required("cell", emerged.cell)?, colour: required("colour", emerged.colour)? }
            }
            event::Kind::Held(held) => Self::Held(required("cell", held.cell)?),
        })
    }
}

impl Wire for Rejection {
    type Proto = pb::ClenchRejection;

    fn encode(&self) -> pb::ClenchRejection {
        let kind = match self {
            Self::NoJunction(cell) => rejection::Kind::NoJunction(rejection::NoJunction { cell: Some(cell.encode()) }),
            _ => return pb::ClenchRejection { kind: None },
        };
        pb::ClenchRejection { kind: Some(kind) }
    }

    fn decode(proto: pb::ClenchRejection) -> Decoded<Self> {
        Ok(match proto.kind.ok_or_else(Malformed::missing)? {
            rejection::Kind::NoJunction(no_junction) => Self::NoJunction(required("cell", no_junction.cell)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::field_names::assert_fields;

    #[test]
    fn every_field_is_translated() {
        assert_fields(
            &View::default(),
            "rows columns root tiles trains next_train tile_time sent right missed time_left lives goal advice level",
        );
        assert_fields(&Tile::new(Cell::default(), &[], 0, None).unwrap(), "cell next open station track");
        assert_fields(&Train::default(), "colour from to eta");
    }
}
