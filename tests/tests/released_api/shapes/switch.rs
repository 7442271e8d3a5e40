//! Compiles only while the released types of Switch keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::switch::{
    Action, BoardView, Config, Die, Element, Event, Fire, Rejection, Solver, Switch, SwitchBot, View,
};
use huebox_core::{Cell, Dir, Mark, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(SwitchBot: Send, Sync);
implements!(Die: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Send, Sync);
implements!(Element: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
implements!(Switch: Clone, Debug, PartialEq, Send, Sync);
implements!(Config: Clone, Copy, Debug, PartialEq, Send, Sync);
implements!(Action: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Rejection: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Solver: Default, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(BoardView: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(Fire: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);

fn die(value: Die) -> Die {
    Die { top: typed::<u8>(value.top), north: typed::<u8>(value.north), east: typed::<u8>(value.east) }
}

fn element(value: Element) -> Element {
    match value {
        Element::Ice => Element::Ice,
        Element::Fire => Element::Fire,
    }
}

fn action(value: Action) -> Action {
    match value {
        Action::Slide { from, dir } => Action::Slide { from: typed::<Cell>(from), dir: typed::<Dir>(dir) },
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::OffBoard(inner) => Rejection::OffBoard(typed::<Cell>(inner)),
        Rejection::NoBlock => Rejection::NoBlock,
        Rejection::Blocked => Rejection::Blocked,
        added_later => added_later,
    }
}

fn view(value: View) {
    typed::<Vec<BoardView>>(value.seats);
    typed::<u8>(value.round);
    typed::<u8>(value.rounds);
}

fn board_view(value: BoardView) {
    typed::<Vec<Vec<Option<Mark>>>>(value.blocks);
    typed::<Vec<Vec<Option<Mark>>>>(value.bases);
    typed::<u32>(value.moves);
    typed::<Option<u8>>(value.par);
    typed::<Vec<Cell>>(value.ice);
    typed::<Option<Fire>>(value.fire);
    typed::<Option<Vec<Vec<Option<Die>>>>>(value.dice);
    typed::<u32>(value.ice_waiting);
    typed::<u32>(value.fire_waiting);
}

fn fire(value: Fire) -> Fire {
    Fire { cell: typed::<Cell>(value.cell), fuse: typed::<u8>(value.fuse) }
}

fn event(value: Event) -> Event {
    match value {
        Event::Slid { seat, from, dir } => {
            Event::Slid { seat: typed::<Seat>(seat), from: typed::<Cell>(from), dir: typed::<Dir>(dir) }
        }
        Event::Placed { seat, cell, element, sent } => Event::Placed {
            seat: typed::<Seat>(seat),
            cell: typed::<Cell>(cell),
            element: typed::<Element>(element),
            sent: typed::<bool>(sent),
        },
        Event::Cleared { seat, cell, element, sent } => Event::Cleared {
            seat: typed::<Seat>(seat),
            cell: typed::<Cell>(cell),
            element: typed::<Element>(element),
            sent: typed::<bool>(sent),
        },
        Event::BurntOut { seat, cell } => Event::BurntOut { seat: typed::<Seat>(seat), cell: typed::<Cell>(cell) },
        Event::Solved { seat, points, board } => Event::Solved {
            seat: typed::<Seat>(seat),
            points: typed::<u64>(points),
            board: typed::<Box<BoardView>>(board),
        },
        added_later => added_later,
    }
}
