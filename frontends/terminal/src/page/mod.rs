//! A page: some words over a list of items to choose. Every screen but a board is one.

mod content;
mod drawing;
mod focus;
mod item;
#[cfg(test)]
mod tests;
mod text_field;

pub(crate) use content::{Hotkey, Page};
pub(crate) use drawing::draw_page;
pub(crate) use focus::{Focus, FocusHistory};
pub(crate) use item::Item;
