//! How keys, typing and pasting work a screen's widgets.

use huebox_core::Dir;
use huebox_core::ports::input::Key;

use super::field;
use super::focus::{nearest, starting_control, tab_order_after};
use super::interaction::Interaction;
use super::tree::{Node, Tree};
use super::widget::{Content, FieldContent};
use crate::geometry::{Rect, heading};

/// How far an arrow scrolls when there is no control to go to.
const ARROW_SCROLL: f32 = 80.0;
/// The fraction of its height that Page Up and Page Down scroll a widget by, so that a line or two stay in sight.
const PAGE_SCROLL: f32 = 0.85;

/// What came of a key.
pub struct KeyResponse<M> {
    pub message: Option<M>,
    /// Text that was copied or cut, for the clipboard.
    pub copied: Option<String>,
}

impl Interaction {
    /// Gives a key to the text field that has the keyboard, or else lets it move the focus, press a button or scroll.
    pub fn key<M: Clone>(&mut self, tree: &Tree<'_, M>, key: Key) -> KeyResponse<M> {
        let is_for_menu = matches!(
            key,
            Key::Enter | Key::Tab | Key::BackTab | Key::Arrow(Dir::Up | Dir::Down) | Key::PageUp | Key::PageDown
        );
        match self.focused_field(tree) {
            Some(field) if !is_for_menu => self.key_in_field(field, key),
            _ => KeyResponse { message: self.key_in_menu(tree, key), copied: None },
        }
    }

    /// Returns whether the keyboard is in a text field.
    pub fn is_typing<M>(&self, tree: &Tree<'_, M>) -> bool {
        self.focused_field(tree).is_some()
    }

    /// Types a character into the field that has the keyboard.
    pub fn type_letter<M>(&mut self, tree: &Tree<'_, M>, letter: char) -> Option<M> {
        let field = self.focused_field(tree)?;
        let text = self.editor.insert(&field.text, &letter.to_string(), field.limits);
        edited(field, text)
    }

    /// Pastes into the field that has the keyboard, or else into the screen's first.
    pub fn paste<M>(&mut self, tree: &Tree<'_, M>, pasted: &str) -> Option<M> {
        if !self.is_typing(tree) {
            let first = tree.reachable().find(|node| matches!(node.content, Content::Field(_)))?;
            let id = first.id()?;
            self.focus_on(tree, id);
        }
        let field = self.focused_field(tree)?;
        if field.limits.is_replaced_by_paste {
            self.editor.select_all(&field.text);
        }
        let text = self.editor.insert(&field.text, pasted.trim(), field.limits);
        edited(field, text)
    }

    /// Shows an input method's unfinished text at the caret. `caret` is a byte offset into that text.
    pub fn compose(&mut self, text: &str, caret: Option<usize>) {
        self.editor.compose(text, caret);
    }

    /// Returns where the caret is, if a text field has the keyboard, so that an input method can open beside it.
    pub fn caret_rect<M>(&self, tree: &Tree<'_, M>) -> Option<Rect> {
        let field = self.focused_field(tree)?;
        let node = self.focused(tree)?;
        Some(field::caret_rect(&field.text, &self.editor, node.rect))
    }

    fn focused_field<'t, 'a, M>(&self, tree: &'t Tree<'a, M>) -> Option<&'t FieldContent<'a, M>> {
        match &self.focused(tree)?.content {
            Content::Field(field) => Some(field),
            _ => None,
        }
    }

    fn key_in_field<M>(&mut self, field: &FieldContent<'_, M>, key: Key) -> KeyResponse<M> {
        let copied = match key {
            Key::Copy | Key::Cut => self.editor.selected_text(&field.text),
            _ => None,
        };
        let text = self.editor.key(&field.text, key, self.modifiers);
        KeyResponse { message: edited(field, text), copied }
    }

    /// Presses a button, and returns its message, or moves the focus. A key with no control to go to may scroll.
    fn key_in_menu<M: Clone>(&mut self, tree: &Tree<'_, M>, key: Key) -> Option<M> {
        let focused = self.focused(tree);
        let target = match (key, focused) {
            (Key::Enter | Key::Space, _) => return pressed_by_enter(tree, focused),
            (Key::Arrow(_) | Key::Tab | Key::BackTab, None) => starting_control(tree).and_then(Node::id),
            (Key::Tab, Some(node)) => node.id().and_then(|id| tab_order_after(tree, id).first().copied()),
            (Key::BackTab, Some(node)) => node.id().and_then(|id| tab_order_after(tree, id).last().copied()),
            (Key::Arrow(dir), Some(node)) => nearest(tree, node.rect, dir),
            _ => None,
        };
        if let Some(id) = target {
            self.focus_on(tree, id);
        } else {
            self.scroll_by_key(tree, key);
        }
        None
    }

    fn scroll_by_key<M>(&mut self, tree: &Tree<'_, M>, key: Key) {
        let Some(scroller) = main_scroller(tree) else {
            return;
        };
        let page = PAGE_SCROLL * scroller.rect.size.y;
        match key {
            Key::PageUp => self.scroll_by(scroller, -page),
            Key::PageDown => self.scroll_by(scroller, page),
            Key::Arrow(dir) => self.scroll_by(scroller, heading(dir).y * ARROW_SCROLL),
            _ => {}
        }
    }
}

/// Returns the message of the button that has the keyboard. In a text field Enter presses its own button or the
/// main one, and with no focus it presses the one on which the keyboard would start.
fn pressed_by_enter<'a, M: Clone>(tree: &Tree<'a, M>, focused: Option<&Node<'a, M>>) -> Option<M> {
    let pressed = match focused {
        Some(node) if matches!(node.content, Content::Button(_)) => node,
        Some(field) => match field.properties.enter_presses {
            Some(id) => tree.find(id)?,
            None => tree.reachable().find(|node| node.properties.is_main)?,
        },
        None => starting_control(tree)?,
    };
    match &pressed.content {
        Content::Button(message) => message.clone(),
        _ => None,
    }
}

fn main_scroller<'t, 'a, M>(tree: &'t Tree<'a, M>) -> Option<&'t Node<'a, M>> {
    tree.reachable().find(|node| node.scroll.is_some())
}

/// Returns a field's message for its new text, if that differs.
fn edited<M>(field: &FieldContent<'_, M>, text: String) -> Option<M> {
    (text != field.text).then(|| (field.on_edit)(text))
}
