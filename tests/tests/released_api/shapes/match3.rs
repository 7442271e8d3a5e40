//! Compiles only while the released types of Match 3 keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::match3::{
    Action, Blast, BlastShape, Config, Event, Line, Match3, Match3Bot, Rejection, Special, Tile, View,
};
use huebox_core::{Cell, Hue, Millis};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(Match3Bot: Send, Sync);
implements!(Match3: Clone, Debug, PartialEq, Send, Sync);
implements!(Config: Clone, Copy, Debug, PartialEq, Send, Sync);
implements!(Action: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Rejection: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Tile: Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, Send, Sync);
implements!(Special: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
implements!(Line: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);
implements!(Blast: Clone, Debug, PartialEq, Send, Sync);
implements!(BlastShape: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

fn action(value: Action) -> Action {
    match value {
        Action::Swap(inner) => Action::Swap(typed::<[Cell; 2]>(inner)),
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::OffBoard(inner) => Rejection::OffBoard(typed::<Cell>(inner)),
        Rejection::NotNeighbours => Rejection::NotNeighbours,
        Rejection::NoMatch => Rejection::NoMatch,
        added_later => added_later,
    }
}

fn tile(value: Tile) -> Tile {
    Tile { hue: typed::<Option<Hue>>(value.hue), special: typed::<Option<Special>>(value.special) }
}

fn special(value: Special) -> Special {
    match value {
        Special::Stripe(inner) => Special::Stripe(typed::<Line>(inner)),
        Special::Bomb => Special::Bomb,
        Special::Prism => Special::Prism,
    }
}

fn line(value: Line) -> Line {
    match value {
        Line::Row => Line::Row,
        Line::Column => Line::Column,
    }
}

fn view(value: View) {
    typed::<Vec<Vec<Tile>>>(value.board);
    typed::<u8>(value.colours);
    typed::<bool>(value.makes_specials);
    typed::<u64>(value.score);
    typed::<u32>(value.moves);
    typed::<Option<u32>>(value.moves_left);
    typed::<Option<Millis>>(value.time_left);
    typed::<Option<u32>>(value.goal);
    typed::<bool>(value.stuck);
}

fn event(value: Event) -> Event {
    match value {
        Event::Swapped(inner) => Event::Swapped(typed::<[Cell; 2]>(inner)),
        Event::Charged { cells, special } => {
            Event::Charged { cells: typed::<Vec<Cell>>(cells), special: typed::<Special>(special) }
        }
        Event::Cleared { step, points, cells, blasts, made } => Event::Cleared {
            step: typed::<u32>(step),
            points: typed::<u32>(points),
            cells: typed::<Vec<Cell>>(cells),
            blasts: typed::<Vec<Blast>>(blasts),
            made: typed::<Vec<(Cell, Tile)>>(made),
        },
        Event::Refilled(inner) => Event::Refilled(typed::<Vec<(Cell, Tile)>>(inner)),
        Event::Shuffled(inner) => Event::Shuffled(typed::<Vec<(Cell, Cell)>>(inner)),
        Event::Dealt(inner) => Event::Dealt(typed::<Vec<(Cell, Tile)>>(inner)),
        added_later => added_later,
    }
}

fn blast(value: Blast) -> Blast {
    Blast {
        origin: typed::<Cell>(value.origin),
        shape: typed::<BlastShape>(value.shape),
        cells: typed::<Vec<Cell>>(value.cells),
    }
}

fn blast_shape(value: BlastShape) -> BlastShape {
    match value {
        BlastShape::Line(inner) => BlastShape::Line(typed::<Line>(inner)),
        BlastShape::Square { reach } => BlastShape::Square { reach: typed::<u8>(reach) },
        BlastShape::Cross { reach } => BlastShape::Cross { reach: typed::<u8>(reach) },
        BlastShape::Colour(inner) => BlastShape::Colour(typed::<Hue>(inner)),
        BlastShape::Board => BlastShape::Board,
    }
}
