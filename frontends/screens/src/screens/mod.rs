//! The screens, and the parts that they are made of.
//!
//! Each screen has a file, whose `view` builds its widgets from what the client's menu for it offers. `root` picks one.

mod backdrop;
mod badges;
mod calendar;
mod chapter_map;
mod chart;
mod code;
mod count_in;
mod custom;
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
mod medals;
mod notice;
mod online;
mod option_tiles;
mod page;
mod pause;
mod place;
mod play;
mod play_buttons;
mod podium;
mod question;
mod race_strip;
mod racers;
mod replay_bar;
mod result;
mod result_parts;
mod root;
mod scores;
mod settings;
mod setup;
mod shelves;
mod spoken_cells;
mod sticker;
mod time_bar;
mod today;
mod transfer;

pub(crate) use self::backdrop::setup_on_screen;
pub(crate) use self::inputs::{Inputs, Message};
pub(crate) use self::play::{BOARD_ID, view as play_view};
pub(crate) use self::play_buttons::button_for_letter;
pub(crate) use self::root::view;
pub(crate) use self::spoken_cells::{cell_id, is_cell_id};
