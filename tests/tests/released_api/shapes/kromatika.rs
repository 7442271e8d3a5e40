//! Compiles only while the released types of Kromatika's story keep their shape.

use std::error::Error;
use std::fmt::{Debug, Display};

use huebox_core::games::kromatika::duel::Coin;
use huebox_core::games::kromatika::room::Pick;
use huebox_core::games::kromatika::{
    Action, Boss, Config, Event, Kromatika, KromatikaBot, Land, Rejection, StageView, Story, View, duel, room,
};
use huebox_core::{Cell, Hue};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::pins::{implements, typed};

implements!(KromatikaBot: Send, Sync);
implements!(Land: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Send, Sync);
implements!(Boss: Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, DeserializeOwned, Send, Sync);
implements!(Kromatika: Clone, Debug, PartialEq, Send, Sync);
implements!(Config: Clone, Copy, Debug, PartialEq, Send, Sync);
implements!(Action: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned, Send, Sync);
implements!(Rejection: Clone, Copy, Debug, PartialEq, Eq, Error, Send, Sync);
implements!(Story: Clone, Debug, Default, PartialEq, Serialize, Send, Sync);
implements!(View: Clone, Debug, Default, PartialEq, Serialize, Display, Send, Sync);
implements!(StageView: Clone, Debug, Default, PartialEq, Serialize, Send, Sync);
implements!(Event: Clone, Debug, PartialEq, Send, Sync);

fn land(value: Land) -> Land {
    match value {
        Land::Wisteria => Land::Wisteria,
        Land::Chartreuse => Land::Chartreuse,
        Land::Cinnabar => Land::Cinnabar,
        Land::Marigold => Land::Marigold,
        Land::Saffron => Land::Saffron,
        Land::Cerulean => Land::Cerulean,
        Land::Woad => Land::Woad,
    }
}

fn boss(value: Boss) -> Boss {
    match value {
        Boss::Violet => Boss::Violet,
        Boss::Green => Boss::Green,
        Boss::Red => Boss::Red,
        Boss::Orange => Boss::Orange,
        Boss::Yellow => Boss::Yellow,
        Boss::Blue => Boss::Blue,
        Boss::Indigo => Boss::Indigo,
        Boss::Final => Boss::Final,
    }
}

fn action(value: Action) -> Action {
    match value {
        Action::Pick(inner) => Action::Pick(typed::<Pick>(inner)),
        Action::Hint => Action::Hint,
        Action::Flip(inner) => Action::Flip(typed::<Cell>(inner)),
        Action::Call(inner) => Action::Call(typed::<Coin>(inner)),
        Action::Enter { land, room } => Action::Enter { land: typed::<Land>(land), room: typed::<u8>(room) },
        Action::Challenge { boss, colour } => {
            Action::Challenge { boss: typed::<Boss>(boss), colour: typed::<Option<Hue>>(colour) }
        }
        Action::Map => Action::Map,
    }
}

fn rejection(value: Rejection) -> Rejection {
    match value {
        Rejection::NotHere => Rejection::NotHere,
        Rejection::NoHints => Rejection::NoHints,
        Rejection::OffTable(inner) => Rejection::OffTable(typed::<Cell>(inner)),
        Rejection::Matched => Rejection::Matched,
        Rejection::SameCard => Rejection::SameCard,
        Rejection::CallFirst => Rejection::CallFirst,
        Rejection::Locked => Rejection::Locked,
        Rejection::BadColour => Rejection::BadColour,
        added_later => added_later,
    }
}

fn story(value: Story) {
    typed::<u8>(value.rooms_won);
    typed::<u8>(value.bosses_beaten);
    typed::<u64>(value.score);
}

fn view(value: View) {
    typed::<Option<Story>>(value.story);
    typed::<StageView>(value.stage);
}

fn stage_view(value: StageView) -> StageView {
    match value {
        StageView::Map => StageView::Map,
        StageView::Room(inner) => StageView::Room(typed::<room::View>(inner)),
        StageView::Duel(inner) => StageView::Duel(typed::<duel::View>(inner)),
    }
}

fn event(value: Event) -> Event {
    match value {
        Event::Travelled => Event::Travelled,
        Event::Room(inner) => Event::Room(typed::<room::Event>(inner)),
        Event::Duel(inner) => Event::Duel(typed::<duel::Event>(inner)),
        added_later => added_later,
    }
}
