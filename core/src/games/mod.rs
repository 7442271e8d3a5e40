//! The games. Each folder holds one game's rules, dealing and bot.

pub mod clench;
pub mod klink;
pub mod kromatika;
pub mod match3;
pub mod switch;

/// The one list of games. Share codes and daily puzzles hold a game's place in it, so a new one goes at the end.
pub(crate) mod list {
    super::register::register! {
        Klink => super::klink::Klink,
        Switch => super::switch::Switch,
        Clench => super::clench::Clench,
        Kromatika => super::kromatika::Kromatika,
        Match3 => super::match3::Match3,
    }
}

pub(crate) mod encoding;
pub(crate) mod events;
pub(crate) mod game;
pub(crate) mod levels;
pub(crate) mod makeup;
mod register;
pub(crate) mod running;
pub(crate) mod skill;

pub(crate) use self::events::{Events, Seat};
pub(crate) use self::list::{Action, Event, GameId, Rejection, View};
pub(crate) use self::skill::Skill;
