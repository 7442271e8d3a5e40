//! Translates the messages of Lights.

use huebox_core::games::lights::{Action, Board, Event, Rejection, SIZE, View};
use huebox_core::{GameId, Setup};

use crate::proto::{self as pb, lights_action as action, lights_event as event, lights_rejection as rejection};
use crate::wire::codec::{Wire, field};
use crate::wire::malformed::{Decoded, Malformed, ensure};
use crate::wire::setup::{GivenSetup, encode_mode};

pub(super) fn encode_setup(setup: &Setup) -> pb::LightsSetup {
    pb::LightsSetup { mode: encode_mode(setup) }
}

pub(super) fn decode_setup(proto: pb::LightsSetup) -> GivenSetup {
    GivenSetup::new(GameId::Lights, proto.mode)
}

impl Wire for Action {
    type Proto = pb::LightsAction;

    fn encode(&self) -> pb::LightsAction {
        let Self::Press(cell) = self;
        pb::LightsAction { kind: Some(action::Kind::Press(cell.encode())) }
    }

    fn decode(proto: pb::LightsAction) -> Decoded<Self> {
        let action::Kind::Press(cell) = proto.kind.ok_or_else(Malformed::missing)?;
        Ok(Self::Press(field("press", cell)?))
    }
}

impl Wire for View {
    type Proto = pb::LightsView;

    fn encode(&self) -> pb::LightsView {
        let Self { board, moves } = self;
        pb::LightsView { board: board.encode(), moves: *moves }
    }

    fn decode(proto: pb::LightsView) -> Decoded<Self> {
        Ok(Self { board: field("board", proto.board)?, moves: proto.moves })
    }
}

impl Wire for Board {
    type Proto = Vec<bool>;

    fn encode(&self) -> Vec<bool> {
        self.0.concat()
    }

    fn decode(lights: Vec<bool>) -> Decoded<Self> {
        ensure(lights.len() == usize::from(SIZE * SIZE))?;
        let mut board = Self::default();
        board.0.as_flattened_mut().copy_from_slice(&lights);
        Ok(board)
    }
}

impl Wire for Event {
    type Proto = pb::LightsEvent;

    fn encode(&self) -> pb::LightsEvent {
        let Self::Pressed(cell) = self;
        pb::LightsEvent { kind: Some(event::Kind::Pressed(cell.encode())) }
    }

    fn decode(proto: pb::LightsEvent) -> Decoded<Self> {
        let event::Kind::Pressed(cell) = proto.kind.ok_or_else(Malformed::missing)?;
        Ok(Self::Pressed(field("pressed", cell)?))
    }
}

impl Wire for Rejection {
    type Proto = pb::LightsRejection;

    fn encode(&self) -> pb::LightsRejection {
        let Self::OffGrid(cell) = self;
        pb::LightsRejection { kind: Some(rejection::Kind::OffGrid(cell.encode())) }
    }

    fn decode(proto: pb::LightsRejection) -> Decoded<Self> {
        let rejection::Kind::OffGrid(cell) = proto.kind.ok_or_else(Malformed::missing)?;
        Ok(Self::OffGrid(field("off_grid", cell)?))
    }
}
