//! The games. Each folder holds one game's rules, dealing and bot.

pub mod clench;
pub mod klink;
pub mod kromatika;
pub mod match3;
pub mod switch;

pub(crate) mod bot;
pub(crate) mod daily;
pub(crate) mod game;
pub(crate) mod knowledge;
pub(crate) mod registry;
pub(crate) mod setup;

pub(crate) use self::bot::Skill;
pub(crate) use self::daily::Day;
pub(crate) use self::game::{Events, Seat};
pub(crate) use self::knowledge::Knowledge;
pub(crate) use self::registry::{Action, Event, GameId, Rejection, View};
pub(crate) use self::setup::{Setup, SetupError};
