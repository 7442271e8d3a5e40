//! What every frontend does, with no drawing: navigation, the open play, matches, replays, lessons and settings.
//!
//! A frontend owns a [`Client`]. It shows what [`menus`] offers on the client's [`Screen`], sends back the message that
//! the player chose, and passes each [`Event`] to its board. [`games`] holds what the boards of all frontends share.
//!
//! It is a part of the `huebox` binary, and nothing in it is promised to other programs.

#![doc(hidden)]

mod backends;
mod client;
mod connection;
mod count_in;
mod event;
pub mod games;
mod host_request;
mod joined_match;
mod lesson;
mod link;
pub mod menus;
mod notices;
mod open_play;
mod paced_clock;
mod pending_start;
mod press_guard;
mod qr_code;
mod question;
mod replay;
mod round_words;
mod screen;
mod settings;
mod timekeeper;

pub use client::{Bookmark, Client, Opening};
pub use connection::{Connection, OwnServer};
pub use count_in::CountIn;
pub use event::{Cue, Event};
pub use host_request::HostRequest;
pub use joined_match::JoinedMatch;
pub use lesson::{ActiveLesson, Lesson, Step};
pub use link::{Invitation, Link, LinkError};
pub use notices::Notice;
pub use open_play::OpenPlay;
pub use press_guard::Press;
pub use qr_code::QrCode;
pub use replay::{Replay, ReplayControl};
pub use screen::{
    CodeState, DailyState, DevicesState, JourneyState, OnlineState, ScoreTable, ScoresState, Screen, ScreenKind,
    TransferProgress, TransferState,
};
pub use settings::{Channel, Settings};
pub use timekeeper::Timekeeper;
