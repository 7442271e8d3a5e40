//! A line of text to type in. The client keeps the text, and an [`Input`] keeps the caret and does the editing.

use huebox_client::menus::{Message, TextEntry};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyEvent};
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::choice::Choice;

pub(super) struct TextField {
    text: String,
    /// The most characters that it takes.
    longest: usize,
    allows: fn(char) -> bool,
    is_replaced_by_paste: bool,
    /// Makes the message for its new text.
    on_edit: Box<dyn Fn(String) -> Message>,
}

impl TextField {
    pub(super) fn new<M: 'static>(entry: TextEntry<M>, wrap: fn(M) -> Message) -> Self {
        let on_edit = entry.on_edit;
        Self {
            // A file of settings may hold anything.
            text: huebox_text::printable(&entry.text),
            longest: entry.longest,
            allows: entry.allows,
            is_replaced_by_paste: entry.is_replaced_by_paste,
            on_edit: Box::new(move |text| wrap(on_edit(text))),
        }
    }

    /// Carries out a key, and returns the choice that reports the new text if it has changed.
    pub(super) fn type_key(&self, editor: &mut Input, key: KeyEvent) -> Option<Choice> {
        self.load_into(editor);
        let request = to_input_request(&Event::Key(key))?;
        self.edit(editor, request);
        self.report(editor)
    }

    /// Takes in pasted text, and returns the choice that reports the new text if it has changed.
    pub(super) fn paste(&self, editor: &mut Input, pasted: &str) -> Option<Choice> {
        self.load_into(editor);
        if self.is_replaced_by_paste {
            editor.reset();
        }
        for letter in pasted.trim().chars().filter(|letter| (self.allows)(*letter)).take(self.longest) {
            self.edit(editor, InputRequest::InsertChar(letter));
        }
        self.report(editor)
    }

    /// Draws the text on a line. With the editor, it also draws the caret, and scrolls to keep that in sight.
    pub(super) fn draw(&self, buffer: &mut Buffer, rect: Rect, editor: Option<&mut Input>) {
        buffer.set_style(rect, Style::new().underlined());
        let words = Paragraph::new(self.text.as_str());
        let Some(editor) = editor else {
            words.render(rect, buffer);
            return;
        };
        self.load_into(editor);
        // The caret needs a cell of its own after the last letter.
        let hidden = editor.visual_scroll(usize::from(rect.width.saturating_sub(1)));
        words.scroll((0, hidden as u16)).render(rect, buffer);
        let caret = Position::new(rect.x + editor.visual_cursor().saturating_sub(hidden) as u16, rect.y);
        if let Some(cell) = buffer.cell_mut(caret) {
            cell.set_style(Style::new().reversed());
        }
    }

    /// Gives the editor this field's text, with the caret at its end, unless it has that text already.
    fn load_into(&self, editor: &mut Input) {
        if editor.value() != self.text {
            *editor = Input::new(self.text.clone());
        }
    }

    /// Makes an edit, unless it adds a character that the field does not take or has no room for.
    fn edit(&self, editor: &mut Input, request: InputRequest) {
        let mut edited = editor.clone();
        edited.handle(request);
        let length = edited.value().chars().count();
        let has_grown = length > editor.value().chars().count();
        let is_allowed = length <= self.longest && edited.value().chars().all(self.allows);
        if is_allowed || !has_grown {
            *editor = edited;
        }
    }

    fn report(&self, editor: &Input) -> Option<Choice> {
        if editor.value() == self.text {
            return None;
        }
        Some(Choice::Client((self.on_edit)(editor.value().to_owned())))
    }
}
