//! The caret and the selection of a text field, moved by cosmic-text's editor.
//!
//! The text itself belongs to the screen. Each method is given it, and one that edits returns the new text.

use std::ops::Range;

use huebox_core::Dir;
use huebox_core::ports::input::{Key, Modifiers};
use huebox_fonts::cosmic_text::{Action, Cursor, Edit, Editor, FontSystem, Motion, Selection};

use super::widget::FieldLimits;
use crate::measure;
use crate::theme::{Font, LABEL};

pub(super) const FIELD_FONT: Font = LABEL;
/// A field has one line, so the editor is told of every click at this height, just under the line's top.
const Y_IN_LINE: i32 = 1;

/// Where a field's caret and selection are, as byte offsets into its text, and any unfinished input.
#[derive(Default)]
pub(super) struct TextEditor {
    caret: usize,
    /// The other end of the selection. It is the caret when nothing is selected.
    anchor: usize,
    /// What an input method has made so far, and not yet committed.
    composing: String,
    caret_in_composing: usize,
}

/// A field's text as it is shown, with any unfinished input in it.
pub(super) struct ShownText {
    pub(super) text: String,
    pub(super) caret: usize,
    pub(super) selection: Range<usize>,
    pub(super) composing: Range<usize>,
}

impl TextEditor {
    pub(super) fn at_end_of(text: &str) -> Self {
        Self { caret: text.len(), anchor: text.len(), ..Self::default() }
    }

    /// Moves the caret or deletes, as a key asks. Returns the new text.
    pub(super) fn key(&mut self, text: &str, key: Key, modifiers: Modifiers) -> String {
        let selection = self.selection(text);
        let by_word = modifiers.by_word;
        match key {
            Key::SelectAll => self.select_all(text),
            Key::Arrow(Dir::Left) if !selection.is_empty() && !modifiers.shift => self.collapse_to(selection.start),
            Key::Arrow(Dir::Right) if !selection.is_empty() && !modifiers.shift => self.collapse_to(selection.end),
            Key::Arrow(Dir::Left) if by_word => self.move_caret(text, Motion::LeftWord, modifiers),
            Key::Arrow(Dir::Right) if by_word => self.move_caret(text, Motion::RightWord, modifiers),
            Key::Arrow(Dir::Left) => self.move_caret(text, Motion::Left, modifiers),
            Key::Arrow(Dir::Right) => self.move_caret(text, Motion::Right, modifiers),
            Key::Home => self.move_caret(text, Motion::BufferStart, modifiers),
            Key::End => self.move_caret(text, Motion::BufferEnd, modifiers),
            Key::Cut => return self.replace_selection(text, ""),
            Key::Backspace if by_word => return self.delete(text, Motion::PreviousWord),
            Key::Delete if by_word => return self.delete(text, Motion::NextWord),
            Key::Backspace => return self.delete(text, Motion::Previous),
            Key::Delete => return self.delete(text, Motion::Next),
            _ => {}
        }
        text.to_owned()
    }

    /// Puts as much of some text as the field takes in place of the selection. Returns the new text.
    pub(super) fn insert(&mut self, text: &str, inserted: &str, limits: FieldLimits) -> String {
        self.composing.clear();
        let kept_letters = text.chars().count() - text[self.selection(text)].chars().count();
        let room = limits.longest.saturating_sub(kept_letters);
        let taken: String = inserted.chars().filter(|letter| (limits.allows)(*letter)).take(room).collect();
        if taken.is_empty() {
            return text.to_owned();
        }
        self.replace_selection(text, &taken)
    }

    pub(super) fn compose(&mut self, composing: &str, caret: Option<usize>) {
        composing.clone_into(&mut self.composing);
        self.caret_in_composing = composing.floor_char_boundary(caret.unwrap_or(composing.len()));
    }

    pub(super) fn select_all(&mut self, text: &str) {
        self.anchor = 0;
        self.caret = text.len();
    }

    /// Puts the caret at the gap between letters that is nearest to a distance from the text's start.
    pub(super) fn put_caret_at(&mut self, text: &str, x: f32) {
        self.extend_selection_to(text, x);
        self.anchor = self.caret;
    }

    pub(super) fn extend_selection_to(&mut self, text: &str, x: f32) {
        self.caret = self.with_editor(text, |editor, fonts| {
            editor.action(fonts, Action::Click { x: x as i32, y: Y_IN_LINE });
            editor.cursor().index
        });
    }

    pub(super) fn select_word_at(&mut self, text: &str, x: f32) {
        let bounds = self.with_editor(text, |editor, fonts| {
            editor.action(fonts, Action::DoubleClick { x: x as i32, y: Y_IN_LINE });
            editor.selection_bounds()
        });
        if let Some((start, end)) = bounds {
            self.anchor = start.index;
            self.caret = end.index;
        }
    }

    pub(super) fn selected_text(&self, text: &str) -> Option<String> {
        let selected = &text[self.selection(text)];
        (!selected.is_empty()).then(|| selected.to_owned())
    }

    pub(super) fn shown(&self, text: &str) -> ShownText {
        let selection = self.selection(text);
        if self.composing.is_empty() {
            let caret = text.floor_char_boundary(self.caret);
            return ShownText { text: text.to_owned(), caret, selection, composing: 0..0 };
        }
        let start = selection.start;
        let mut text = text.to_owned();
        text.replace_range(selection, &self.composing);
        let composing = start..start + self.composing.len();
        ShownText { text, caret: start + self.caret_in_composing, selection: 0..0, composing }
    }

    /// Returns the two ends of the selection. The screen may have changed the text, so they are brought back into it.
    pub(super) fn anchor_and_caret(&self, text: &str) -> (usize, usize) {
        (text.floor_char_boundary(self.anchor), text.floor_char_boundary(self.caret))
    }

    fn selection(&self, text: &str) -> Range<usize> {
        let (anchor, caret) = self.anchor_and_caret(text);
        anchor.min(caret)..anchor.max(caret)
    }

    fn collapse_to(&mut self, place: usize) {
        self.caret = place;
        self.anchor = place;
    }

    fn move_caret(&mut self, text: &str, motion: Motion, modifiers: Modifiers) {
        self.caret = self.place_after(text, motion);
        if !modifiers.shift {
            self.anchor = self.caret;
        }
    }

    /// Deletes the selection, or if there is none, what a motion passes over.
    fn delete(&mut self, text: &str, motion: Motion) -> String {
        if self.selection(text).is_empty() {
            self.caret = self.place_after(text, motion);
        }
        self.replace_selection(text, "")
    }

    fn replace_selection(&mut self, text: &str, replacement: &str) -> String {
        let selection = self.selection(text);
        self.collapse_to(selection.start + replacement.len());
        let mut text = text.to_owned();
        text.replace_range(selection, replacement);
        text
    }

    /// Returns where a motion takes the caret. cosmic-text knows where letters and words end, in every script.
    fn place_after(&self, text: &str, motion: Motion) -> usize {
        self.with_editor(text, |editor, fonts| {
            editor.action(fonts, Action::Motion(motion));
            editor.cursor().index
        })
    }

    fn with_editor<R>(&self, text: &str, work: impl FnOnce(&mut Editor<'_>, &mut FontSystem) -> R) -> R {
        let mut editor = Editor::new(measure::shape(text, FIELD_FONT, None));
        editor.set_cursor(Cursor::new(0, text.floor_char_boundary(self.caret)));
        editor.set_selection(Selection::None);
        measure::with_fonts(|fonts| work(&mut editor, fonts.system()))
    }
}
