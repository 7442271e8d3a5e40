//! What stands round a board: the heading, a lesson's instruction, a replay's progress, and the line of keys.

mod banner;
mod heading;
mod key_line;
mod lesson;
mod replay_bar;
mod shortcuts;

pub(crate) use banner::draw_banner;
pub(crate) use heading::draw_heading;
pub(crate) use key_line::draw_key_line;
pub(crate) use lesson::draw_instruction;
pub(crate) use replay_bar::draw_replay_bar;
pub(crate) use shortcuts::{play_shortcuts, replay_shortcuts};
