//! The wire's one list of games, and the messages that hold any game's own.
//!
//! To add a game, declare its module and add it to `games!` at the foot of this file. The module implements [`Wire`]
//! for the game's `Action`, `View`, `Event` and `Rejection`, and has an `encode_setup` and a `decode_setup`.

mod clench;
mod klink;
mod kromatika;
mod match3;
mod switch;

use huebox_core::{Action, Event, GameId, Rejection, Seat, Setup, View};

use super::codec::{UNSPECIFIED, Wire, field};
use super::malformed::{Decoded, Malformed};
use crate::proto as pb;

/// Renumbers the seats in a view and its events, so that `own` is the first. A game with one seat has no need of it.
pub(super) fn put_seat_first(own: Seat, view: &mut View, events: &mut Vec<Event>) {
    if let View::Switch(view) = view {
        switch::put_seat_first(own, view, events);
    }
}

fn names_no_game() -> Malformed {
    Malformed::new("it names no game")
}

/// Implements [`Wire`] for each type that has one variant for each game. `$game` is the name of that variant, in the
/// core and in the generated code alike, and `$module` is the name of the game's module and of its `.proto` fields.
///
/// The core's enums are `#[non_exhaustive]`, which is why each `encode` has a `_` arm. The assertion at the top sees
/// to it that no game comes to one.
macro_rules! games {
    ($($game:ident in $module:ident,)+) => {
        const _: () = assert!([$(GameId::$game),+].len() == GameId::ALL.len(), "a game is missing from `games!`");

        impl Wire for GameId {
            type Proto = i32;

            fn encode(&self) -> i32 {
                match self {
                    $(Self::$game => pb::Game::$game.into(),)+
                    _ => UNSPECIFIED,
                }
            }

            fn decode(number: i32) -> Decoded<Self> {
                match pb::Game::try_from(number) {
                    $(Ok(pb::Game::$game) => Ok(Self::$game),)+
                    Ok(pb::Game::Unspecified) | Err(_) => Err(Malformed::no_such_value(number, "Game")),
                }
            }
        }

        impl Wire for Setup {
            type Proto = pb::Setup;

            fn encode(&self) -> pb::Setup {
                let game = match self.game() {
                    $(GameId::$game => Some(pb::setup::Game::$game($module::encode_setup(self))),)+
                    _ => None,
                };
                pb::Setup { game, rules: Some(self.rules()) }
            }

            fn decode(proto: pb::Setup) -> Decoded<Self> {
                let given = match proto.game.ok_or_else(names_no_game)? {
                    $(pb::setup::Game::$game(setup) => $module::decode_setup(setup),)+
                };
                given.check(proto.rules)
            }
        }

        impl Wire for Action {
            type Proto = pb::Action;

            fn encode(&self) -> pb::Action {
                let game = match self {
                    $(Self::$game(action) => Some(pb::action::Game::$game(action.encode())),)+
                    _ => None,
                };
                pb::Action { game }
            }

            fn decode(proto: pb::Action) -> Decoded<Self> {
                match proto.game.ok_or_else(names_no_game)? {
                    $(pb::action::Game::$game(action) => field(stringify!($module), action).map(Self::$game),)+
                }
            }
        }

        impl Wire for View {
            type Proto = pb::View;

            fn encode(&self) -> pb::View {
                let game = match self {
                    $(Self::$game(view) => Some(pb::view::Game::$game(view.encode())),)+
                    _ => None,
                };
                pb::View { game }
            }

            fn decode(proto: pb::View) -> Decoded<Self> {
                match proto.game.ok_or_else(names_no_game)? {
                    $(pb::view::Game::$game(view) => field(stringify!($module), view).map(Self::$game),)+
                }
            }
        }

        impl Wire for Event {
            type Proto = pb::Event;

            fn encode(&self) -> pb::Event {
                let game = match self {
                    $(Self::$game(event) => Some(pb::event::Game::$game(event.encode())),)+
                    _ => None,
                };
                pb::Event { game }
            }

            fn decode(proto: pb::Event) -> Decoded<Self> {
                match proto.game.ok_or_else(names_no_game)? {
                    $(pb::event::Game::$game(event) => field(stringify!($module), event).map(Self::$game),)+
                }
            }
        }

        impl Wire for Rejection {
            type Proto = pb::Rejection;

            fn encode(&self) -> pb::Rejection {
                let game = match self {
                    $(Self::$game(rejection) => Some(pb::rejection::Game::$game(rejection.encode())),)+
                    // `OtherGame` is no game's own, and is sent as the reason of a refusal.
                    _ => None,
                };
                pb::Rejection { game }
            }

            fn decode(proto: pb::Rejection) -> Decoded<Self> {
                match proto.game.ok_or_else(names_no_game)? {
                    $(pb::rejection::Game::$game(rejection) => field(stringify!($module), rejection).map(Self::$game),)+
                }
            }
        }
    };
}

games! {
    Klink in klink,
    Switch in switch,
    Clench in clench,
    Kromatika in kromatika,
    Match3 in match3,
}
