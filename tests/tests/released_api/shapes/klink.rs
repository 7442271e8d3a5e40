//! Compiles only while the released types of Klink It keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::klink::{Action, Config, Event, Klink, KlinkBot, Puzzle, Rejection, Shape, Solution, View};
use huebox_core::{Cell, Millis};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(KlinkBot: Send, Sync);
implements!(Klink: Clone, Debug, PartialEq, Send, Sync);
implements!(Config: Clone, Copy, Debug, PartialEq, Send, Sync);
implements!(Action: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Rejection: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Shape: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(Puzzle: Clone, Debug, Default, PartialEq, Eq, Serialize, Send, Sync);
implements!(Solution: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);

fn action(value: Action) -> Action {
    match value {
        Action::Trace(inner) => Action::Trace(typed::<Vec<Cell>>(inner)),
        Action::Skip => Action::Skip,
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::WrongLength(inner) => Rejection::WrongLength(typed::<u8>(inner)),
        Rejection::OffGrid(inner) => Rejection::OffGrid(typed::<Cell>(inner)),
        Rejection::Repeats(inner) => Rejection::Repeats(typed::<Cell>(inner)),
        Rejection::Jumps(inner) => Rejection::Jumps(typed::<Cell>(inner)),
        added_later => added_later,
    }
}

fn shape(value: Shape) -> Shape {
    match value {
        Shape::Circle => Shape::Circle,
        Shape::Square => Shape::Square,
        Shape::Triangle => Shape::Triangle,
        Shape::Diamond => Shape::Diamond,
        Shape::Star => Shape::Star,
    }
}

fn puzzle(value: Puzzle) -> Puzzle {
    Puzzle { grid: typed::<Vec<Vec<Shape>>>(value.grid), target: typed::<Vec<Shape>>(value.target) }
}

fn solution(value: Solution) -> Solution {
    Solution { puzzle: typed::<Puzzle>(value.puzzle), path: typed::<Vec<Cell>>(value.path) }
}

fn view(value: View) {
    typed::<Puzzle>(value.puzzle);
    typed::<u64>(value.score);
    typed::<u32>(value.solved);
    typed::<u32>(value.streak);
    typed::<Option<Millis>>(value.time_left);
    typed::<Option<Millis>>(value.time_allowed);
    typed::<Option<u32>>(value.guests);
    typed::<Option<Solution>>(value.missed);
}

fn event(value: Event) -> Event {
    match value {
        Event::Right { path, points } => Event::Right { path: typed::<Vec<Cell>>(path), points: typed::<u32>(points) },
        Event::Wrong { path, cost } => {
            Event::Wrong { path: typed::<Vec<Cell>>(path), cost: typed::<Option<Millis>>(cost) }
        }
        Event::Skipped { cost } => Event::Skipped { cost: typed::<Option<Millis>>(cost) },
        Event::TimeUp => Event::TimeUp,
        added_later => added_later,
    }
}
