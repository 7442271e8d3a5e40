//! Compiles only while the released types of Color Clench keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::clench::{
    Action, Advice, Clench, ClenchBot, Config, Departure, Event, Rejection, Tile, Train, View,
};
use huebox_core::{Cell, Mark, Millis};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(ClenchBot: Send, Sync);
implements!(Clench: Clone, Debug, PartialEq, Send, Sync);
implements!(Config: Clone, Copy, Debug, PartialEq, Send, Sync);
implements!(Action: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Rejection: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(Tile: Clone, Debug, PartialEq, Serialize, Send, Sync);
implements!(Train: Clone, Copy, Debug, Default, PartialEq, Serialize, Send, Sync);
implements!(Departure: Clone, Copy, Debug, PartialEq, Serialize, Send, Sync);
implements!(Advice: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(Event: Clone, Copy, Debug, PartialEq, Send, Sync);

fn action(value: Action) -> Action {
    match value {
        Action::Toggle(inner) => Action::Toggle(typed::<Cell>(inner)),
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::NoJunction(inner) => Rejection::NoJunction(typed::<Cell>(inner)),
        added_later => added_later,
    }
}

fn view(value: View) {
    typed::<u8>(value.rows);
    typed::<u8>(value.columns);
    typed::<Cell>(value.root);
    typed::<Vec<Tile>>(value.tiles);
    typed::<Vec<Train>>(value.trains);
    typed::<Option<Departure>>(value.next_train);
    typed::<Millis>(value.tile_time);
    typed::<u32>(value.sent);
    typed::<u32>(value.right);
    typed::<u32>(value.missed);
    typed::<Option<Millis>>(value.time_left);
    typed::<Option<u32>>(value.lives);
    typed::<Option<u32>>(value.goal);
    typed::<Option<Advice>>(value.advice);
}

fn tile(value: Tile) {
    typed::<Cell>(value.cell);
    typed::<u8>(value.open);
    typed::<Option<Mark>>(value.station);
}

fn train(value: Train) {
    typed::<Mark>(value.colour);
    typed::<Cell>(value.from);
    typed::<Cell>(value.to);
    typed::<Millis>(value.eta);
}

fn departure(value: Departure) -> Departure {
    Departure { colour: typed::<Mark>(value.colour), eta: typed::<Millis>(value.eta) }
}

fn advice(value: Advice) -> Advice {
    match value {
        Advice::Easier => Advice::Easier,
        Advice::Same => Advice::Same,
        Advice::Harder => Advice::Harder,
    }
}

fn event(value: Event) -> Event {
    match value {
        Event::Left { colour } => Event::Left { colour: typed::<Mark>(colour) },
        Event::Toggled(inner) => Event::Toggled(typed::<Cell>(inner)),
        Event::Arrived { cell, colour, right } => {
            Event::Arrived { cell: typed::<Cell>(cell), colour: typed::<Mark>(colour), right: typed::<bool>(right) }
        }
        added_later => added_later,
    }
}
