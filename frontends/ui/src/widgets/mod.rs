//! The widget tree: building it, laying it out, working it, painting it, and describing it to a screen reader.

mod accessibility;
mod buttons;
mod containers;
mod field;
mod focus;
mod interaction;
mod keyboard;
mod layout;
mod options;
mod painting;
mod pointer;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod text_editor;
mod tree;
mod widget;

pub use accesskit::Role;
pub use buttons::{ButtonStyle, button, pick, picture_pick, pressable_card, region, slider};
pub use containers::{card, column, empty, grid, icon, picture, responsive, row, scrolling, spacer};
pub use field::text_field;
pub use interaction::Interaction;
pub use keyboard::KeyResponse;
pub use layout::lay_out;
pub use options::{option_around, option_control, toggle_card};
pub use text::{heading, label, paragraph};
pub use tree::Tree;
pub use widget::{Ink, Widget};
