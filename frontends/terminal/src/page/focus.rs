//! Which item of a page has the keyboard, how far the page is scrolled, and what the keys do to both.

use huebox_core::Dir;
use huebox_core::ports::input::Key;
use ratatui::crossterm::event::KeyEvent;
use tui_input::Input;

use super::content::Page;
use super::item::{Control, Item};
use crate::choice::Choice;
use crate::keys::key_of;

/// How many rows Page Up and Page Down scroll by. It is most of the smallest terminal.
const PAGE_OF_ROWS: i16 = 16;

#[derive(Default)]
pub(crate) struct Focus {
    /// The id of the item that the player moved to. Until they move, the page says which has the focus.
    item_id: Option<String>,
    /// The text and the caret of the text field that has the focus.
    pub(super) editor: Input,
    /// How many rows are out of sight above.
    pub(super) scroll: u16,
    /// Whether the player has scrolled since the focus last moved, so that it may be out of sight.
    pub(super) is_scrolled_freely: bool,
}

/// The focus on each of the pages that led to the present one, so that going back finds it where it was left.
#[derive(Default)]
pub(crate) struct FocusHistory {
    visits: Vec<Visit>,
}

struct Visit {
    page_id: String,
    focus: Focus,
}

impl FocusHistory {
    /// Returns the focus on the page that is up, and forgets the pages that the player has come back from.
    pub(crate) fn visit(&mut self, page: &Page) -> &mut Focus {
        match self.visits.iter().position(|visit| visit.page_id == page.id) {
            Some(earlier) => self.visits.truncate(earlier + 1),
            None => self.visits.push(Visit { page_id: page.id.clone(), focus: Focus::default() }),
        }
        let latest = self.visits.len() - 1;
        &mut self.visits[latest].focus
    }

    /// Forgets the focus on every page but one.
    pub(crate) fn keep_only(&mut self, page_id: &str) {
        self.visits.retain(|visit| visit.page_id == page_id);
    }
}

impl Focus {
    /// Returns the item that has the focus. Only a page without items has none.
    pub(crate) fn item<'a>(&self, page: &'a Page) -> Option<&'a Item> {
        page.items.get(self.index(page))
    }

    pub(super) fn index(&self, page: &Page) -> usize {
        let moved_to = self.item_id.as_ref().and_then(|id| page.index_of(id));
        let at_first = page.first_focus.as_ref().and_then(|id| page.index_of(id));
        moved_to.or(at_first).unwrap_or(0)
    }

    pub(crate) fn move_to(&mut self, id: &str) {
        self.item_id = Some(id.to_owned());
        self.is_scrolled_freely = false;
    }

    /// Scrolls down by some rows, or up if they are fewer than 0. Drawing holds it to the page's length.
    pub(crate) fn scroll_by(&mut self, rows: i16) {
        self.scroll = self.scroll.saturating_add_signed(rows);
        self.is_scrolled_freely = true;
    }

    /// Carries out a key, and returns what it chose.
    pub(crate) fn press(&mut self, page: &Page, event: KeyEvent) -> Option<Choice> {
        let key = key_of(event);
        if key == Some(Key::Escape) {
            return Some(page.on_escape.clone());
        }
        let item = self.item(page)?;
        match key {
            Some(Key::Arrow(Dir::Up) | Key::BackTab) => self.move_up(page),
            Some(Key::Arrow(Dir::Down) | Key::Tab) => self.move_down(page),
            Some(Key::PageUp) => self.scroll_by(-PAGE_OF_ROWS),
            Some(Key::PageDown) => self.scroll_by(PAGE_OF_ROWS),
            Some(Key::Enter) if item.is_text_field() && item.choice.is_none() => self.move_down(page),
            Some(Key::Enter) => return item.choice.clone(),
            _ => match &item.control {
                Control::Text(field) => return field.type_key(&mut self.editor, event),
                _ => return self.press_outside_text(page, item, key?),
            },
        }
        None
    }

    /// Pastes into the text field that has the focus, or else into the page's first.
    pub(crate) fn paste(&mut self, page: &Page, pasted: &str) -> Option<Choice> {
        for item in self.item(page).into_iter().chain(&page.items) {
            if let Control::Text(field) = &item.control {
                self.move_to(&item.id);
                return field.paste(&mut self.editor, pasted);
            }
        }
        None
    }

    /// Carries out a key that a text field would use for editing, when the focus is on another kind of item.
    fn press_outside_text(&mut self, page: &Page, item: &Item, key: Key) -> Option<Choice> {
        if let Some(hotkey) = &page.hotkey
            && key == Key::Letter(hotkey.letter)
        {
            return Some(hotkey.choice.clone());
        }
        match (key, &item.control) {
            (Key::Space, _) => return item.choice.clone(),
            (Key::Arrow(Dir::Left), Control::Stepper { previous, .. }) => return previous.clone(),
            (Key::Arrow(Dir::Right), Control::Stepper { next, .. }) => return next.clone(),
            (Key::Letter('k'), _) => self.move_up(page),
            (Key::Letter('j'), _) => self.move_down(page),
            (Key::Home, _) => self.move_to(&page.items.first()?.id),
            (Key::End, _) => self.move_to(&page.items.last()?.id),
            _ => {}
        }
        None
    }

    fn move_up(&mut self, page: &Page) {
        let count = page.items.len();
        let above = (self.index(page) + count - 1) % count;
        self.move_to(&page.items[above].id);
    }

    fn move_down(&mut self, page: &Page) {
        let below = (self.index(page) + 1) % page.items.len();
        self.move_to(&page.items[below].id);
    }
}
