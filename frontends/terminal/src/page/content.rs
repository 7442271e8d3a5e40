//! What a page holds. It is made anew whenever it is needed, so it has no state.

use ratatui::style::Stylize;
use ratatui::text::Line;

use super::item::Item;
use crate::choice::Choice;
use crate::paint::SOFT;

const USUAL_WIDTH: u16 = 54;

pub(crate) struct Page {
    /// Names the page, so that going back to it finds the focus where it was left.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) width: u16,
    /// The words above the items. A long line is wrapped.
    pub(crate) lines: Vec<Line<'static>>,
    pub(crate) items: Vec<Item>,
    /// The id of the item that has the focus at first, if that is not the first item.
    pub(crate) first_focus: Option<String>,
    pub(crate) on_escape: Choice,
    pub(crate) hotkey: Option<Hotkey>,
}

/// A letter that makes a choice wherever the focus is.
pub(crate) struct Hotkey {
    pub(crate) letter: char,
    pub(crate) choice: Choice,
}

impl Page {
    pub(crate) fn new(id: impl Into<String>, title: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            width: USUAL_WIDTH,
            lines: Vec::new(),
            items: Vec::new(),
            first_focus: None,
            on_escape: Choice::Back,
            hotkey: None,
        }
    }

    pub(crate) fn with_width(self, width: u16) -> Self {
        Self { width, ..self }
    }

    /// Adds a centred line of words.
    pub(crate) fn say(&mut self, line: impl Into<Line<'static>>) {
        self.lines.push(line.into().centered());
    }

    /// Adds a line of words that matter less.
    pub(crate) fn say_softly(&mut self, words: String) {
        self.say(words.fg(SOFT));
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.items.push(item);
    }

    /// Adds an item, and gives it the focus at first.
    pub(crate) fn add_focused(&mut self, item: Item) {
        self.first_focus = Some(item.id.clone());
        self.add(item);
    }

    /// Leaves a blank row between the items so far and the next one.
    pub(crate) fn add_gap(&mut self) {
        if let Some(last) = self.items.last_mut() {
            last.has_gap_below = true;
        }
    }

    /// Returns where the item with an id is in the list.
    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.items.iter().position(|item| item.id == id)
    }
}
