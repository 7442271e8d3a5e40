//! Compiles only while the released types of setups, plays, share codes and logs keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::{clench, klink, kromatika, match3, switch};
use huebox_core::log::{Assist, Entry, LogError, Step};
use huebox_core::{
    Action, CodeError, Deal, Event, GameId, Millis, Play, Refusal, Rejection, Seat, Seed, Setup, SetupError, Values,
    View,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(Setup: Clone, Debug, PartialEq, Eq, Default, Display, Send, Sync);
implements!(SetupError: Clone, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Deal: Clone, Debug, PartialEq, Eq, Display, Send, Sync);
implements!(CodeError: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Play: Clone, Debug, Display, PartialEq, Send, Sync);
implements!(Refusal: Clone, Debug, PartialEq, Error, Send, Sync);
implements!(Entry: Clone, Debug, PartialEq, Send, Sync);
implements!(Step: Clone, Debug, PartialEq, Send, Sync);
implements!(Assist: Clone, Copy, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Display, Send, Sync);
implements!(LogError: Debug, Error, Send, Sync);
implements!(GameId: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Send, Sync);
implements!(Action: Clone, Debug, PartialEq, Serialize, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);
implements!(View: Clone, Debug, PartialEq, Serialize, Display, Send, Sync);
implements!(Rejection: Clone, Debug, PartialEq, Error, Send, Sync);

fn setup_error(value: SetupError) -> SetupError {
    match value {
        SetupError::UnknownGame(inner) => SetupError::UnknownGame(typed::<String>(inner)),
        SetupError::UnknownMode(first, second) => {
            SetupError::UnknownMode(typed::<GameId>(first), typed::<String>(second))
        }
        SetupError::UnknownOption(first, second) => {
            SetupError::UnknownOption(typed::<GameId>(first), typed::<String>(second))
        }
        SetupError::BadValue { name, values, given } => SetupError::BadValue {
            name: typed::<&'static str>(name),
            values: typed::<Values>(values),
            given: typed::<String>(given),
        },
        SetupError::NewerRules(first, second) => SetupError::NewerRules(typed::<GameId>(first), typed::<u32>(second)),
        SetupError::NoRules => SetupError::NoRules,
        SetupError::Conflict(inner) => SetupError::Conflict(typed::<&'static str>(inner)),
        added_later => added_later,
    }
}

fn deal(value: Deal) -> Deal {
    Deal { setup: typed::<Setup>(value.setup), seed: typed::<Seed>(value.seed) }
}

fn code_error(value: CodeError) -> CodeError {
    match value {
        CodeError::Letter(inner) => CodeError::Letter(typed::<char>(inner)),
        CodeError::Mistyped => CodeError::Mistyped,
        CodeError::Newer => CodeError::Newer,
        added_later => added_later,
    }
}

fn refusal(value: Refusal) -> Refusal {
    match value {
        Refusal::Rule(inner) => Refusal::Rule(typed::<Rejection>(inner)),
        Refusal::Over => Refusal::Over,
        Refusal::Paused => Refusal::Paused,
        Refusal::NoSuchSeat(inner) => Refusal::NoSuchSeat(typed::<Seat>(inner)),
        Refusal::TimeGoesBack { now, to } => {
            Refusal::TimeGoesBack { now: typed::<Millis>(now), to: typed::<Millis>(to) }
        }
        Refusal::TooLong => Refusal::TooLong,
        Refusal::NoAssist(inner) => Refusal::NoAssist(typed::<Assist>(inner)),
        Refusal::NoHint => Refusal::NoHint,
        Refusal::NothingTo(inner) => Refusal::NothingTo(typed::<Assist>(inner)),
        added_later => added_later,
    }
}

fn entry(value: Entry) -> Entry {
    Entry { at: typed::<Millis>(value.at), seat: typed::<Seat>(value.seat), step: typed::<Step>(value.step) }
}

fn step(value: Step) -> Step {
    match value {
        Step::Do(inner) => Step::Do(typed::<Action>(inner)),
        Step::Assist(inner) => Step::Assist(typed::<Assist>(inner)),
        Step::Leave => Step::Leave,
    }
}

fn assist(value: Assist) -> Assist {
    match value {
        Assist::Hint => Assist::Hint,
        Assist::Undo => Assist::Undo,
        Assist::Redo => Assist::Redo,
        Assist::Pause => Assist::Pause,
    }
}

fn game_id(value: GameId) -> GameId {
    match value {
        GameId::Klink => GameId::Klink,
        GameId::Switch => GameId::Switch,
        GameId::Clench => GameId::Clench,
        GameId::Kromatika => GameId::Kromatika,
        GameId::Match3 => GameId::Match3,
        added_later => added_later,
    }
}

fn action(value: Action) -> Action {
    match value {
        Action::Klink(inner) => Action::Klink(typed::<klink::Action>(inner)),
        Action::Switch(inner) => Action::Switch(typed::<switch::Action>(inner)),
        Action::Clench(inner) => Action::Clench(typed::<clench::Action>(inner)),
        Action::Kromatika(inner) => Action::Kromatika(typed::<kromatika::Action>(inner)),
        Action::Match3(inner) => Action::Match3(typed::<match3::Action>(inner)),
        added_later => added_later,
    }
}

fn event(value: Event) -> Event {
    match value {
        Event::Klink(inner) => Event::Klink(typed::<klink::Event>(inner)),
        Event::Switch(inner) => Event::Switch(typed::<switch::Event>(inner)),
        Event::Clench(inner) => Event::Clench(typed::<clench::Event>(inner)),
        Event::Kromatika(inner) => Event::Kromatika(typed::<kromatika::Event>(inner)),
        Event::Match3(inner) => Event::Match3(typed::<match3::Event>(inner)),
        added_later => added_later,
    }
}

fn view(value: View) -> View {
    match value {
        View::Klink(inner) => View::Klink(typed::<Box<klink::View>>(inner)),
        View::Switch(inner) => View::Switch(typed::<Box<switch::View>>(inner)),
        View::Clench(inner) => View::Clench(typed::<Box<clench::View>>(inner)),
        View::Kromatika(inner) => View::Kromatika(typed::<Box<kromatika::View>>(inner)),
        View::Match3(inner) => View::Match3(typed::<Box<match3::View>>(inner)),
        added_later => added_later,
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::Klink(inner) => Rejection::Klink(typed::<klink::Rejection>(inner)),
        Rejection::Switch(inner) => Rejection::Switch(typed::<switch::Rejection>(inner)),
        Rejection::Clench(inner) => Rejection::Clench(typed::<clench::Rejection>(inner)),
        Rejection::Kromatika(inner) => Rejection::Kromatika(typed::<kromatika::Rejection>(inner)),
        Rejection::Match3(inner) => Rejection::Match3(typed::<match3::Rejection>(inner)),
        Rejection::OtherGame => Rejection::OtherGame,
        added_later => added_later,
    }
}
