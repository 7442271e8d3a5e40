//! The screens, and the parts that they are made of.
//!
//! Each screen has a file, whose `view` builds its widgets from what the client's menu for it offers. `root` picks one.

mod chapter_map;
mod chart;
mod code;
mod daily;
mod emblem;
mod figures;
mod help;
mod home;
mod inputs;
mod journey;
mod ladder;
mod lesson_card;
mod level_banner;
mod lobby;
mod medal;
mod notice;
mod online;
mod page;
mod pause;
mod play;
mod play_buttons;
mod question;
mod race_strip;
mod replay_bar;
mod result;
mod root;
mod scores;
mod settings;
mod setup;
mod spoken_cells;
mod stars;

pub(crate) use self::inputs::{Inputs, Message};
pub(crate) use self::play::{BOARD_ID, view as play_view};
pub(crate) use self::play_buttons::button_for_letter;
pub(crate) use self::root::view;
pub(crate) use self::spoken_cells::{cell_id, is_cell_id};
