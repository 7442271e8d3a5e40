//! The workspace-wide tests, in one binary because each takes a while to link.

mod arcades;
mod architecture;
mod clench_screen;
mod collection;
mod conformance;
mod fairness;
mod faults;
mod fluent;
mod hall;
mod house;
mod klink_screen;
mod kromatika_screen;
mod layout;
mod lessons;
mod log_format;
mod losing_nothing;
mod match3_screen;
mod online;
mod paths;
mod repainting;
mod replays;
mod replies;
mod screen_reader;
mod screens;
mod service;
mod share_codes;
mod simulation;
mod stores;
mod switch_screen;
mod terminal;
mod viewer;
mod wire;

use self::paths::workspace;
