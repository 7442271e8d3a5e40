//! Compiles only while the released types of the plain values at the core's root keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use huebox_core::{
    Cell, Day, Dir, Events, GameInfo, Hue, Mark, Millis, ModeInfo, Name, NameError, OptionInfo, Outcome, Rank, Ranking,
    Rng, Seat, Seed, Skill, Status, Value, Values,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(Skill: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
implements!(GameInfo: Debug, Send, Sync);
implements!(ModeInfo: Debug, PartialEq, Eq, Send, Sync);
implements!(OptionInfo: Debug, PartialEq, Eq, Send, Sync);
implements!(Values: Clone, Copy, Debug, PartialEq, Eq, Display, Send, Sync);
implements!(Value: Clone, Copy, Debug, PartialEq, Eq, Serialize, Display, Send, Sync);
implements!(Day: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
implements!(Seat: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Send, Sync);
implements!(Events<u8>: Debug, Send, Sync);
implements!(Cell: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash);
implements!(Cell: Serialize, DeserializeOwned, Display, Send, Sync);
implements!(Dir: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash);
implements!(Dir: Serialize, DeserializeOwned, Send, Sync);
implements!(Hue: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash);
implements!(Hue: Serialize, DeserializeOwned, Send, Sync);
implements!(Mark: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Send, Sync);
implements!(Name: Clone, Debug, Default, PartialEq, Eq, Display, Send, Sync);
implements!(NameError: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Status: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, DeserializeOwned, Display, Send, Sync);
implements!(Outcome: Clone, Copy, Debug, Default, PartialEq, Eq, Send, Sync);
implements!(Ranking: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
implements!(Rank: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
implements!(Seed: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash);
implements!(Seed: Display, Serialize, DeserializeOwned, Send, Sync);
implements!(Rng: Clone, Debug, PartialEq, Eq, Send, Sync);
implements!(Millis: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash);
implements!(Millis: Serialize, DeserializeOwned, Display, Send, Sync);

fn skill(value: Skill) -> Skill {
    match value {
        Skill::Random => Skill::Random,
        Skill::Good => Skill::Good,
        Skill::Best => Skill::Best,
    }
}

fn game_info(value: GameInfo) {
    typed::<&'static str>(value.name);
    typed::<&'static str>(value.title);
    typed::<u32>(value.rules);
    typed::<&'static [(&'static str, &'static str)]>(value.help);
    typed::<&'static [ModeInfo]>(value.modes);
    typed::<&'static [OptionInfo]>(value.options);
}

fn mode_info(value: ModeInfo) {
    typed::<&'static str>(value.name);
    typed::<&'static str>(value.title);
    typed::<&'static str>(value.about);
    typed::<Ranking>(value.ranking);
    typed::<u8>(value.seats);
    typed::<bool>(value.undo);
    typed::<bool>(value.hints);
    typed::<bool>(value.ghost);
    typed::<bool>(value.races);
}

fn option_info(value: OptionInfo) {
    typed::<&'static str>(value.name);
    typed::<&'static str>(value.title);
    typed::<Values>(value.values);
    typed::<Value>(value.default);
}

fn values(value: Values) -> Values {
    match value {
        Values::Flag => Values::Flag,
        Values::Range { min, max } => Values::Range { min: typed::<u32>(min), max: typed::<u32>(max) },
        Values::Words(inner) => Values::Words(typed::<&'static [&'static str]>(inner)),
    }
}

fn value(value: Value) -> Value {
    match value {
        Value::Flag(inner) => Value::Flag(typed::<bool>(inner)),
        Value::Number(inner) => Value::Number(typed::<u32>(inner)),
        Value::Word(inner) => Value::Word(typed::<&'static str>(inner)),
    }
}

fn day(value: Day) -> Day {
    Day(typed::<u32>(value.0))
}

fn seat(value: Seat) -> Seat {
    Seat(typed::<u8>(value.0))
}

fn cell(value: Cell) -> Cell {
    Cell { row: typed::<u8>(value.row), col: typed::<u8>(value.col) }
}

fn dir(value: Dir) -> Dir {
    match value {
        Dir::Up => Dir::Up,
        Dir::Down => Dir::Down,
        Dir::Left => Dir::Left,
        Dir::Right => Dir::Right,
    }
}

fn hue(value: Hue) -> Hue {
    match value {
        Hue::Red => Hue::Red,
        Hue::Orange => Hue::Orange,
        Hue::Yellow => Hue::Yellow,
        Hue::Green => Hue::Green,
        Hue::Blue => Hue::Blue,
        Hue::Indigo => Hue::Indigo,
        Hue::Violet => Hue::Violet,
        Hue::Pink => Hue::Pink,
    }
}

fn mark(value: Mark) -> Mark {
    Mark { hue: typed::<Hue>(value.hue), ringed: typed::<bool>(value.ringed) }
}

fn name_error(value: NameError) -> NameError {
    match value {
        NameError::TooLong => NameError::TooLong,
        NameError::Control => NameError::Control,
        added_later => added_later,
    }
}

fn status(value: Status) -> Status {
    match value {
        Status::Playing => Status::Playing,
        Status::Won => Status::Won,
        Status::Lost => Status::Lost,
        Status::Ended => Status::Ended,
    }
}

fn outcome(value: Outcome) -> Outcome {
    Outcome {
        status: typed::<Status>(value.status),
        score: typed::<u64>(value.score),
        moves: typed::<u32>(value.moves),
        time: typed::<Millis>(value.time),
    }
}

fn ranking(value: Ranking) -> Ranking {
    match value {
        Ranking::Score => Ranking::Score,
        Ranking::Time => Ranking::Time,
        Ranking::Moves => Ranking::Moves,
        Ranking::Match => Ranking::Match,
        Ranking::Personal => Ranking::Personal,
    }
}

fn rank(value: Rank) -> Rank {
    Rank(typed::<i64>(value.0), typed::<i64>(value.1))
}

fn seed(value: Seed) -> Seed {
    Seed(typed::<u64>(value.0))
}

fn millis(value: Millis) -> Millis {
    Millis(typed::<u64>(value.0))
}
