//! Puts a room's list into words.

use huebox_core::games::kromatika::room::{Clue, Entry, View};
use huebox_text::text;

use super::names;

/// One line of a room's list.
pub struct ListItem {
    pub entry: Entry,
    /// What it says until it is done: a name, a riddle, or that there are three. A silhouette has its name, for a
    /// frontend that cannot draw it.
    pub clue: String,
    /// What it says once it is done, which answers a riddle.
    pub answer: String,
}

impl ListItem {
    /// Returns what it says just now.
    pub fn words(&self) -> &str {
        if self.entry.is_done() { &self.answer } else { &self.clue }
    }

    /// Returns all that it shows, as a screen reader says it.
    pub fn spoken(&self) -> String {
        let words = self.words();
        if self.entry.is_done() {
            text!("kromatika-list-done", thing = words)
        } else if self.entry.covered {
            text!("kromatika-list-covered", thing = words)
        } else if self.entry.found > 0 {
            text!("kromatika-list-partly-found", thing = words, found = self.entry.found)
        } else {
            words.to_owned()
        }
    }
}

/// Returns the whole list, in an order that never changes.
pub fn list_items(room: &View) -> Vec<ListItem> {
    let mut items = Vec::new();
    for entry in &room.entries {
        let answer = if entry.count > 1 { names::trio(entry.name) } else { names::thing(entry.name) };
        let clue = match entry.clue {
            Clue::Riddle => names::riddle(room.land, room.room, entry.name),
            _ => answer.clone(),
        };
        items.push(ListItem { entry: entry.clone(), clue, answer });
    }
    items
}

/// Returns whether a thing that is still to be found lies behind another.
pub fn has_covered_thing_left(room: &View) -> bool {
    room.entries.iter().any(|entry| entry.covered && !entry.is_done())
}
